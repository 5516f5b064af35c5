import type { LevelEntry } from '#shared/supply/run';
import { takeFocus } from '../../../ui/controls';
import { playFromList } from '../visits';
import { LevelPlan, LevelRecord } from './level-card';
import { nameOfLevel } from './text';

/** The page of the game's own levels. The first that has not been won has the focus. */
export function BuiltInLevels({ entries }: { entries: readonly LevelEntry[] }) {
  const suggested = entries.find(({ best }) => !best) ?? entries[0];
  return (
    <div className="level-cards">
      {entries.map((entry) => (
        <button
          key={entry.id}
          type="button"
          ref={entry === suggested ? takeFocus : undefined}
          className={entry.best ? 'choice won' : 'choice'}
          onClick={() => void playFromList(entry.id)}
        >
          <LevelPlan level={entry.level} />
          <strong>{nameOfLevel(entry)}</strong>
          <LevelRecord entry={entry} />
        </button>
      ))}
    </div>
  );
}
