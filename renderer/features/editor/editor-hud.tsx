import {
  Eraser,
  type LucideIcon,
  Mountain,
  Play,
  Redo2,
  Shrub,
  Tent,
  TentTree,
  TreePine,
  Undo2,
  Upload,
} from 'lucide-react';
import { useRef } from 'react';
import type { Draft } from '#shared/grounds/building/draft';
import { KINDS, type Level, LIMITS } from '#shared/supply/level';
import type { Tag } from '#shared/text/translate';
import { capitalised, counted } from '#shared/text/words';
import { Button, Dialog, IconButton } from '../../ui/controls';
import { Stepper } from '../../ui/stepper';
import { BoardBar, BoardTool, CargoIcon } from '../supply/hud/parts';
import { type Brush, BRUSHES, changeDraft } from '../supply/store';
import { keyOfBrush } from '../supply/tools';
import { cutOffBy, edit, editDemand, exportDraft, lackOf, leaveEditor, resize, testPlay, travel } from './editing';

const BRUSH_GUIDE: Record<Brush, { name: string; icon: LucideIcon }> = {
  wall: { name: 'Wall', icon: Shrub },
  wood: { name: 'Sawmill', icon: TreePine },
  stone: { name: 'Quarry', icon: Mountain },
  woodDemand: { name: 'Wood camp', icon: TentTree },
  stoneDemand: { name: 'Stone camp', icon: Tent },
  erase: { name: 'Erase', icon: Eraser },
};

const SIDE = { least: LIMITS.leastSide, most: LIMITS.mostSide };

function Particulars({ level }: { level: Level }) {
  const { width, height, stock } = level;
  const hasTyped = useRef(false);
  return (
    <section className="panel form" aria-label="The level">
      <input
        type="text"
        aria-label="Name"
        maxLength={LIMITS.name}
        value={level.name}
        onFocus={() => (hasTyped.current = false)}
        onChange={({ target }) => {
          edit({ name: target.value }, hasTyped.current);
          hasTyped.current = true;
        }}
      />
      <span>Width</span>
      <Stepper label="Width" value={width} {...SIDE} onChange={(value) => resize(level, { width: value, height })} />
      <span>Height</span>
      <Stepper label="Height" value={height} {...SIDE} onChange={(value) => resize(level, { width, height: value })} />
      <h2>Stock</h2>
      {KINDS.flatMap((kind) => [
        <span key={kind}>{capitalised(kind)}s</span>,
        <Stepper
          key={`${kind} count`}
          label={`${capitalised(kind)}s`}
          value={stock[kind] ?? 0}
          least={0}
          most={LIMITS.count}
          onChange={(count) => edit({ stock: { ...stock, [kind]: count } })}
        />,
      ])}
    </section>
  );
}

function Demands({ level }: { level: Level }) {
  if (level.demands.length === 0) return null;
  return (
    <ul className="panel scrolling" aria-label="Demands">
      {level.demands.map(({ at, cargo, amount, deadline }, index) => (
        <li key={at.join()} className="form">
          <h2>
            Camp {index + 1} wants {cargo}
            <CargoIcon cargo={cargo} />
          </h2>
          <span>Crates</span>
          <Stepper
            label={`Camp ${index + 1} crates`}
            value={amount}
            least={1}
            most={LIMITS.count}
            onChange={(value) => editDemand(level, index, { amount: value })}
          />
          <span>By turn</span>
          <Stepper
            label={`Camp ${index + 1} deadline`}
            value={deadline}
            least={1}
            most={LIMITS.count}
            onChange={(value) => editDemand(level, index, { deadline: value })}
          />
        </li>
      ))}
    </ul>
  );
}

const keepSize = (): void => changeDraft({ resizing: null });

function ResizeWarning({ level, size }: { level: Level; size: { width: number; height: number } }) {
  const { walls, productions, demands } = cutOffBy(level, size);
  const losses = Object.entries({ wall: walls, production: productions, demand: demands }).filter(
    ([, { length }]) => length > 0,
  );
  return (
    <Dialog title="Cut the board down?" className="trouble" onClose={keepSize}>
      <p>
        At {size.width} × {size.height} it loses{' '}
        {new Intl.ListFormat('en-GB').format(losses.map(([name, { length }]) => counted(length, name)))}.
      </p>
      <nav className="row">
        <Button look="danger" onClick={() => resize(level, size, true)}>
          Cut it down
        </Button>
        <Button className="last" data-focus onClick={keepSize}>
          Keep the size
        </Button>
      </nav>
    </Dialog>
  );
}

export function EditorHud({ draft: { level, past, future, brush, resizing, saveProblem } }: { draft: Draft }) {
  const lack = lackOf(level);
  return (
    <>
      <main className="hud board-hud editor">
        {level.demands.slice(0, 24).map(({ at, cargo }, index) => (
          <Tag key={at.join()} at={at}>
            <CargoIcon cargo={cargo} />
            Camp {index + 1}
          </Tag>
        ))}
        <BoardBar back="Levels" onBack={() => void leaveEditor()} title="Level editor">
          <small className={saveProblem ? 'grave' : ''}>{saveProblem ?? 'Changes are saved as you go'}</small>
        </BoardBar>
        <div className="hud-left">
          <Particulars level={level} />
        </div>
        <div className="hud-right">
          <Demands level={level} />
        </div>
        <div className="hud-bottom">
          <div className="board-tools">
            {lack && <p className="panel tool-use">{lack} before it can be played.</p>}
            <nav className="panel tool-bar" aria-label="Brushes">
              {BRUSHES.map((each) => (
                <BoardTool
                  key={each}
                  {...BRUSH_GUIDE[each]}
                  action={keyOfBrush(each)}
                  isChosen={each === brush}
                  onChoose={() => changeDraft({ brush: each })}
                />
              ))}
              <div className="history">
                <IconButton
                  icon={Undo2}
                  label="Undo (Ctrl+Z)"
                  disabled={past.length === 0}
                  onClick={() => travel('undo')}
                />
                <IconButton
                  icon={Redo2}
                  label="Redo (Ctrl+Y)"
                  disabled={future.length === 0}
                  onClick={() => travel('redo')}
                />
              </div>
            </nav>
          </div>
          <nav className="panel transport row" aria-label="The level">
            <Button look="primary" icon={Play} onClick={() => void testPlay()}>
              Test play
            </Button>
            <Button icon={Upload} onClick={() => void exportDraft()}>
              Export
            </Button>
          </nav>
        </div>
      </main>
      {resizing && <ResizeWarning level={level} size={resizing} />}
    </>
  );
}
