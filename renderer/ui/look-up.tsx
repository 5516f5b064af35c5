/**
 * The ways into the handbook. Whatever has a `data-entry` can be looked up with a right click, the handbook's key or the
 * gamepad's X; see `input/looking-up.ts`.
 */

import { BookOpen } from 'lucide-react';
import type { ComponentProps } from 'react';
import { create } from 'zustand';
import { t } from '#shared/text/translate';
import { openMenu } from '../link/actions';

/** The id of the entry at which the handbook is open, or was last. */
export const useBookmark = create<{ entry?: string }>(() => ({}));

/** With no entry, it opens where it was left. */
export function lookUp(entry = useBookmark.getState().entry): void {
  useBookmark.setState({ entry });
  openMenu('handbook');
}

/** A word or a figure that leads to its entry. */
export function Term({ entry, className = 'term', ...rest }: ComponentProps<'button'> & { entry: string }) {
  return <button type="button" className={className} data-entry={entry} onClick={() => lookUp(entry)} {...rest} />;
}

export function LookUpButton({ entry }: { entry: string }) {
  const label = t('handbook.lookUp');
  return (
    <Term entry={entry} className="button quiet icon-only look-up" title={label} aria-label={label}>
      <BookOpen aria-hidden />
    </Term>
  );
}
