/** Which language the game is in. The main process decides, and the window follows. */

import { app } from 'electron';
import type { Settings } from '#shared/player/settings';
import { type Language, languageFor } from '#shared/text/languages';
import { setLanguage } from '#shared/text/translate';

export class LanguageChoice {
  /** Called after each change. */
  onChange = (): void => {};
  private setting: Settings['language'] | undefined;

  /** `fromFlag` outranks the setting, until the player changes that. */
  constructor(private fromFlag: Language | undefined) {}

  async follow(setting: Settings['language']): Promise<void> {
    if (setting === this.setting) return;
    if (this.setting !== undefined) this.fromFlag = undefined;
    this.setting = setting;
    const chosen = setting === 'system' ? languageFor(app.getPreferredSystemLanguages()) : setting;
    await setLanguage(this.fromFlag ?? chosen ?? 'en');
    this.onChange();
  }
}
