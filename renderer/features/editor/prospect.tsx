/** Says whether a level can be won, as far as that is known. */

import { useEffect, useState } from 'react';
import type { Prospect } from '#shared/supply/run';
import { t } from '#shared/text/translate';
import { draftProspect } from './editing';
import { useEditor } from './store';

/** Judging a large board takes a moment, so it waits for a pause in the editing. */
const SETTLE_MS = 150;

export function ProspectNote({ prospect: { verdict, said } }: { prospect: Prospect }) {
  return <span className={verdict === 'unwinnable' ? 'prospect grave' : 'prospect'}>{t(said)}</span>;
}

/** The last answer stays up until the next has come, so that the note does not flicker during a brush stroke. */
export function DraftProspect() {
  const [prospect, setProspect] = useState<Prospect | null>(null);
  useEffect(() => {
    let timer = 0;
    function askSoon(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => void draftProspect().then(setProspect), SETTLE_MS);
    }
    askSoon();
    const unsubscribe = useEditor.subscribe(askSoon);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, []);
  return (
    prospect && (
      <output className="panel tool-use">
        <ProspectNote prospect={prospect} />
      </output>
    )
  );
}
