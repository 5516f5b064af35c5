import {
  Check,
  Eraser,
  Lightbulb,
  Pause,
  Play as PlayIcon,
  Redo2,
  Shovel,
  Square,
  StepForward,
  Undo2,
  X,
} from 'lucide-react';
import { isSame, PIECES, spareOf } from '#shared/supply/board';
import { MEASURES, nameOfLevel } from '#shared/supply/level';
import { capitalised } from '#shared/text/words';
import { view as camera } from '../../../engine/camera';
import { PointerHint } from '../../../input/pointer-hint';
import { confirmLabel, keyFor, useKey } from '../../../input/prompts';
import { useStore } from '../../../link/store';
import { Button, IconButton, Meter, WithKeys } from '../../../ui/controls';
import { CARGO_LOOKS } from '../cargo';
import { intentOf } from '../intent';
import { command, stepOnce, stop, toggleRunning } from '../playing';
import { changePlay, isLayingOut, type Play, RUN_SPEEDS, useSupply } from '../store';
import { chooseTool, kindsIn, pointOf, remove, REMOVE_KEY, SLOT_KEYS } from '../tools';
import { teachingFor } from '../tutorial';
import { goBack, wayBack } from '../visits';
import { BoardBar, BoardTool, CargoIcon, KIND_ICONS, Tag } from './parts';

/** On a board with more than this, the tags would hide it. */
const MOST_TAGS = 24;

function Tags({ play: { entry, view } }: { play: Play }) {
  const { productions, demands } = entry.level;
  const troubles = view.pieces.flatMap(({ at, end, isDoomed, isJammed }) =>
    isJammed && !view.outcome
      ? [{ at, text: 'Jammed' }]
      : isDoomed && view.turn === 0
        ? [{ at: end, text: 'Collision' }]
        : [],
  );
  return [
    ...productions.slice(0, MOST_TAGS).map(({ at, cargo }) => (
      <Tag key={`production ${at.join()}`} at={at}>
        <CargoIcon cargo={cargo} />
        {CARGO_LOOKS[cargo].production}
      </Tag>
    )),
    ...demands.slice(0, MOST_TAGS).map(({ at, cargo, amount }, index) => (
      <Tag key={`demand ${at.join()}`} at={at}>
        <CargoIcon cargo={cargo} />
        Camp {index + 1}: {view.delivered[index]}/{amount}
      </Tag>
    )),
    ...[
      ...troubles,
      ...view.shortfalls
        .filter(({ cause }) => cause !== 'tooSlow')
        .map(({ at, demand }) => ({ at, text: `Camp ${demand + 1}’s chain broke` })),
    ]
      .slice(0, MOST_TAGS)
      .map(({ at, text }, index) => (
        <Tag key={index} at={at} tone="bad" heightMetres={text === 'Jammed' ? 2 : 0.6}>
          {text}
        </Tag>
      )),
  ];
}

function Demands({ play: { entry, view } }: { play: Play }) {
  return (
    <ul className="panel demands scrolling" aria-label="Demands">
      {entry.level.demands.map(({ at, cargo, amount, deadline }, index) => (
        <li key={at.join()}>
          <button type="button" title="Go there" onClick={() => camera.lookAt(pointOf(at))}>
            {view.delivered[index] === amount ? (
              <Check aria-label="Met" className="live" />
            ) : (
              <CargoIcon cargo={cargo} />
            )}
            <span>
              Camp {index + 1}: {view.delivered[index]} of {amount} {cargo}
              <small>by turn {deadline}</small>
              <Meter label={`Camp ${index + 1}`} share={view.delivered[index] / amount} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Inspector({ play }: { play: Play }) {
  const order = play.view.pieces.findIndex(({ start }) => play.selected && isSame(start, play.selected));
  if (order < 0) return null;
  const piece = play.view.pieces[order];
  const { kind, start, end, filter, crate, isDoomed, isDestroyed, isJammed } = piece;
  return (
    <section className="panel inspector" aria-label="Selection">
      <h2>
        {capitalised(kind)}
        <IconButton icon={X} label="Close" onClick={() => changePlay({ selected: null })} />
      </h2>
      <p>{filter ? `Takes only ${filter}` : 'Takes any cargo'}</p>
      <small>
        Runs from [{start.join(', ')}] to [{end.join(', ')}]. Status {PIECES[kind].status}, piece {order + 1}.
      </small>
      {crate && <small>{isJammed ? `Jammed with ${crate}: nothing will take it` : `Carrying ${crate}`}</small>}
      {isDoomed && (
        <small className="grave">{isDestroyed ? 'Destroyed' : 'Will be destroyed'} by another that ends there</small>
      )}
      <div className="row">
        <Button icon={Shovel} disabled={!isLayingOut(play)} onClick={() => remove(piece)}>
          Remove
        </Button>
      </div>
    </section>
  );
}

function Lesson({ play }: { play: Play }) {
  const teaching = teachingFor(play);
  const how = useStore((store) => {
    if (!teaching?.target)
      return `Press Run${store.device === 'gamepad' ? ' [X]' : ` [${keyFor(store, 'pause')}]`} when you are ready.`;
    return store.device === 'mouse'
      ? 'Click the orange cell.'
      : `Aim at the orange cell, and press [${confirmLabel(store)}].`;
  });
  return (
    <div className="hint-slot" aria-live="polite">
      {teaching && (
        <section key={teaching.title} className="hint" aria-label="Hint">
          <h2>
            <Lightbulb aria-hidden />
            {teaching.title}
          </h2>
          <p>{teaching.why}</p>
          <p className="how">
            <WithKeys text={how} />
          </p>
        </section>
      )}
    </div>
  );
}

function Tools({ play }: { play: Play }) {
  const { entry, view, tool } = play;
  const isFree = isLayingOut(play);
  return (
    <nav className="panel tool-bar" aria-label="Pieces">
      {kindsIn(play).map((kind, slot) => (
        <BoardTool
          key={kind}
          name={capitalised(kind)}
          icon={KIND_ICONS[kind]}
          action={SLOT_KEYS[slot]}
          isChosen={tool === kind}
          spare={spareOf(entry.level, view.pieces, kind)}
          onChoose={() => chooseTool(kind)}
        />
      ))}
      <BoardTool
        name="Remove"
        icon={Shovel}
        action={REMOVE_KEY}
        isChosen={tool === 'remove'}
        onChoose={() => chooseTool('remove')}
      />
      <div className="history">
        <IconButton
          icon={Undo2}
          label="Undo (Ctrl+Z)"
          disabled={!isFree || !view.canUndo}
          onClick={() => void command({ type: 'undo' })}
        />
        <IconButton
          icon={Redo2}
          label="Redo (Ctrl+Y)"
          disabled={!isFree || !view.canRedo}
          onClick={() => void command({ type: 'redo' })}
        />
      </div>
      <IconButton
        icon={Eraser}
        label="Clear the board"
        disabled={!isFree || view.pieces.length === 0}
        onClick={() => void command({ type: 'clear' })}
      />
    </nav>
  );
}

function Transport({ play }: { play: Play }) {
  const { isRunning, view } = play;
  return (
    <nav className="panel transport" aria-label="The run">
      <div className="row">
        <Button look="primary" icon={isRunning ? Pause : PlayIcon} title={useKey('pause')} onClick={toggleRunning}>
          {isRunning ? 'Pause' : 'Run'}
        </Button>
        <Button icon={StepForward} title={useKey('step')} disabled={view.outcome !== null} onClick={stepOnce}>
          Step
        </Button>
        <Button
          icon={Square}
          title={`Restores the layout (${useKey('stop')})`}
          disabled={isLayingOut(play)}
          onClick={() => void stop()}
        >
          Stop
        </Button>
      </div>
      <fieldset className="speeds" aria-label="Speed">
        {RUN_SPEEDS.map((speed) => (
          <Button key={speed} look="quiet" aria-pressed={speed === play.speed} onClick={() => changePlay({ speed })}>
            {speed}×
          </Button>
        ))}
      </fieldset>
    </nav>
  );
}

function Intention({ play }: { play: Play }) {
  const { text, isRefused } = intentOf(
    play,
    useSupply((store) => store.aimed),
  );
  return <PointerHint text={text} isRefused={isRefused} />;
}

export function PlayHud({ play }: { play: Play }) {
  const { entry, view, tool } = play;
  const score = { ...view.score, turns: play.coming?.view.turn ?? view.turn };
  return (
    <main className="hud board-hud">
      <Tags play={play} />
      <BoardBar
        back={useSupply(wayBack)}
        onBack={goBack}
        title={`${entry.isOwn || entry.settlementId ? '' : `${entry.id}. `}${nameOfLevel(entry.level)}`}
      >
        <div className="stats">
          {MEASURES.map((measure) => (
            <div key={measure} className={`stat ${measure}`}>
              <strong>
                {measure === 'turns'
                  ? `Turn ${score.turns}`
                  : `${score[measure]} ${score[measure] === 1 ? measure.slice(0, -1) : measure}`}
              </strong>
              {entry.par && <small>par {entry.par[measure]}</small>}
            </div>
          ))}
        </div>
      </BoardBar>
      <div className="hud-left">
        {entry.level.brief && <p className="panel brief">{entry.level.brief}</p>}
        <Demands play={play} />
        <Inspector play={play} />
      </div>
      <div className="hud-middle">
        <Lesson play={play} />
      </div>
      <div className="hud-bottom">
        <div className="board-tools">
          {tool !== 'remove' && isLayingOut(play) && (
            <p className="panel tool-use">
              A {tool} moves {PIECES[tool].move}. Its status is {PIECES[tool].status}: where two end on one cell, the
              higher survives.
            </p>
          )}
          <Tools play={play} />
        </div>
        <Transport play={play} />
      </div>
      <Intention play={play} />
    </main>
  );
}
