import { Import, Pencil, Play, Plus, Star, Trash2, Upload } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { type Level, MEASURES, nameOfLevel, type Spot } from '#shared/supply/level';
import type { LevelEntry, LevelList } from '#shared/supply/run';
import { counted } from '#shared/text/words';
import { exportLevel, lackOf, startEditing } from '../../features/editor/editing';
import { CARGO_LOOKS } from '../../features/supply/cargo';
import { playLevel } from '../../features/supply/visits';
import { closeMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { Button, Dialog, IconButton, takeFocus, useEscape } from '../../ui/controls';

/** The board from above, turned as it will be seen. */
function Plan({ level: { width, height, walls, productions, demands } }: { level: Level }) {
  const side = width + height;
  const cells = (spots: readonly Spot[]): string => spots.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('');
  return (
    <svg className="plan" viewBox={`0 0 ${side} ${side * 0.56}`} aria-hidden>
      <g transform={`matrix(1 -0.56 1 0.56 0 ${width * 0.56})`}>
        <rect width={width} height={height} fill="#f0e2c0" />
        <path d={cells(walls)} fill="#3f9a62" />
        {productions.map(({ at, cargo }) => (
          <path key={at.join()} d={cells([at])} fill={CARGO_LOOKS[cargo].colour} />
        ))}
        {demands.map(({ at: [x, y], cargo }) => (
          <circle key={`${x} ${y}`} cx={x + 0.5} cy={y + 0.5} r={0.5} fill={CARGO_LOOKS[cargo].colour} />
        ))}
      </g>
    </svg>
  );
}

function Record({ entry: { best, par, piecesPlaced, level } }: { entry: LevelEntry }) {
  if (!best)
    return (
      <small>
        {lackOf(level) ? 'Unfinished' : piecesPlaced > 0 ? `${counted(piecesPlaced, 'piece')} placed` : 'Not yet won'}
      </small>
    );
  return (
    <small className="record">
      {MEASURES.map((measure) => (
        <span key={measure} title={par ? `Par ${par[measure]}` : undefined}>
          {par && best[measure] <= par[measure] && <Star aria-label="At par" className="star" />}
          {counted(best[measure], measure.slice(0, -1))}
        </span>
      ))}
    </small>
  );
}

function OwnLevel({ entry, refresh }: { entry: LevelEntry; refresh: () => void }) {
  const { id, level } = entry;
  const [isDoomed, setDoomed] = useState(false);
  useEscape(isDoomed, () => setDoomed(false));
  const isFinished = lackOf(level) === null;
  return (
    <li className="save">
      <Plan level={level} />
      <div className="save-text">
        <strong>{nameOfLevel(level)}</strong>
        <Record entry={entry} />
      </div>
      {isDoomed ? (
        <>
          <Button
            look="danger"
            icon={Trash2}
            onClick={() => void request('deleteLevel', id).then(succeeded).then(refresh)}
          >
            Delete for good
          </Button>
          <Button onClick={() => setDoomed(false)}>Keep it</Button>
        </>
      ) : (
        <>
          <Button icon={Play} disabled={!isFinished} onClick={() => void playLevel(id)}>
            Play
          </Button>
          <IconButton icon={Pencil} label="Edit" onClick={() => startEditing(id, level)} />
          <IconButton icon={Upload} label="Export" disabled={!isFinished} onClick={() => void exportLevel(id)} />
          <IconButton icon={Trash2} label="Delete" onClick={() => setDoomed(true)} />
        </>
      )}
    </li>
  );
}

function OwnLevels({ list: { levels, problems }, refresh }: { list: LevelList; refresh: () => void }) {
  const own = levels.filter(({ isOwn }) => isOwn);
  return (
    <ul className="save-list own-levels">
      {own.map((entry) => (
        <OwnLevel key={entry.id} entry={entry} refresh={refresh} />
      ))}
      {problems.map((problem) => (
        <li key={problem} className="grave">
          {problem}.
        </li>
      ))}
      {own.length + problems.length === 0 && (
        <li className="empty">Make a level of your own, or import one from a friend.</li>
      )}
    </ul>
  );
}

/** Kept between visits, so that leaving a level comes back to the page that it was on. */
let wasOnOwn = false;
const rememberPage = (isOnOwn: boolean): void => void (wasOnOwn = isOnOwn);

export function LevelsScreen() {
  const [list, setList] = useState<LevelList>({ levels: [], problems: [] });
  const [isOnOwn, setOnOwn] = useState(wasOnOwn);
  const refresh = useCallback(
    () => void request('listLevels').then((outcome) => succeeded(outcome) && setList(outcome.value)),
    [],
  );
  useEffect(refresh, [refresh]);
  useEffect(() => rememberPage(isOnOwn), [isOnOwn]);
  const builtIn = list.levels.filter(({ isOwn }) => !isOwn);

  async function importLevel(): Promise<void> {
    const outcome = await request('importLevel');
    if (!succeeded(outcome) || !outcome.value) return;
    showToast({ text: 'Level imported', tone: 'plain' });
    setOnOwn(true);
    refresh();
  }
  function newLevel(): void {
    rememberPage(true);
    startEditing();
  }
  return (
    <Dialog title="Supply runs" className="levels" onClose={closeMenu}>
      <nav className="row tabs" aria-label="Pages">
        <Button look="quiet" aria-pressed={!isOnOwn} onClick={() => setOnOwn(false)}>
          The eight runs: {builtIn.filter(({ best }) => best).length} won
        </Button>
        <Button look="quiet" aria-pressed={isOnOwn} onClick={() => setOnOwn(true)}>
          Your levels
        </Button>
      </nav>
      {isOnOwn ? (
        <OwnLevels list={list} refresh={refresh} />
      ) : (
        <div className="level-cards">
          {builtIn.map((entry) => (
            <button
              key={entry.id}
              type="button"
              ref={entry === (builtIn.find(({ best }) => !best) ?? builtIn[0]) ? takeFocus : undefined}
              className={entry.best ? 'choice won' : 'choice'}
              onClick={() => void playLevel(entry.id)}
            >
              <Plan level={entry.level} />
              <strong>
                {entry.id}. {entry.level.name}
              </strong>
              <Record entry={entry} />
            </button>
          ))}
        </div>
      )}
      <nav className="row">
        <Button icon={Plus} onClick={newLevel}>
          New level
        </Button>
        <Button icon={Import} onClick={() => void importLevel()}>
          Import
        </Button>
        <Button className="last" onClick={closeMenu}>
          Back
        </Button>
      </nav>
    </Dialog>
  );
}
