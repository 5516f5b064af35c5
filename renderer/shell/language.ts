/** Keeps the window in the language that the main process has settled on. */

import { create } from 'zustand';
import { type Language, localeOf } from '#shared/text/languages';
import { alphabet, currentLanguage, setLanguage } from '#shared/text/translate';
import { request } from '../link/requests';
import { loadFontsFor } from '../ui/lettering';

/** The root of the interface reads this, so that a change draws everything under it again. */
export const useLanguage = create<Language>(currentLanguage);

export async function showLanguage(language: Language): Promise<void> {
  await setLanguage(language);
  await loadFontsFor(alphabet());
  document.documentElement.lang = localeOf(currentLanguage()).tag;
  useLanguage.setState(currentLanguage(), true);
}

export async function followLanguage(): Promise<void> {
  window.encore.onNotice((notice) => notice.type === 'language' && void showLanguage(notice.language));
  const first = await request('getLanguage');
  if (first.ok) await showLanguage(first.value);
}
