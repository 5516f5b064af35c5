/** What the devices do on a board, in play and in the editor. */

import { areaOfCell, centreOf, type Point } from '#shared/grid';
import { lerp } from '#shared/maths';
import type { KeyAction } from '#shared/player/keys';
import { Board, isOnBoard, isSame } from '#shared/supply/board';
import { type Kind, KINDS, type Spot } from '#shared/supply/level';
import type { PieceView } from '#shared/supply/run';
import { view } from '../../engine/camera';
import { aim } from '../../input/aim';
import { topDialog } from '../../input/focus';
import type { Controls } from '../../input/workspace';
import { openMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { useStore } from '../../link/store';
import { brushOf, edit, painted, testPlay, travel } from '../editor/editing';
import { command, stepOnce, stepRunSpeed, stop, toggleRunning } from './playing';
import { type Brush, BRUSHES, changeDraft, changePlay, isLayingOut, levelOnShow, type Play, useSupply } from './store';

/** The festival's bindings for 1 to 5 and 9, so that a player who has moved those finds these moved too. */
export const SLOT_KEYS = ['path', 'fence', 'gate', 'barrier', 'stage'] as const satisfies KeyAction[];
export const REMOVE_KEY = 'demolish' satisfies KeyAction;

/** How much of a piece can be clicked, above its own cell. */
const BODY = { heightsMetres: [0.5, 0.9, 1.3], radiusMetres: 0.42 };

export const pointOf = ([x, z]: Spot): Point => centreOf(areaOfCell({ x, z }));

export const kindsIn = ({ entry }: Play): Kind[] => KINDS.filter((kind) => entry.level.stock[kind]);

export const pieceOn = ({ view: { pieces } }: Play, spot: Spot | null): PieceView | undefined =>
  pieces.find(({ at, isDestroyed }) => spot && !isDestroyed && isSame(at, spot));

function spotAimedAt(play: Play | null): Spot | null {
  const { cell, mouse } = aim;
  const isByBody = play && !play.start && mouse && !useStore.getState().cursor;
  const isUnderMouse = ({ at, isDestroyed }: PieceView): boolean =>
    !isDestroyed &&
    BODY.heightsMetres.some((height) => {
      const { x, y } = view.screenAt(pointOf(at), height);
      return mouse && Math.hypot(x - mouse.x, y - mouse.y) < BODY.radiusMetres * view.pixelsPerMetre;
    });
  return (isByBody && play.view.pieces.find(isUnderMouse)?.at) || (cell && [cell.x, cell.z]);
}

/** A stroke of the editor's brush, and whether it has changed anything yet. */
let stroke: { brush: Brush; hasPainted: boolean } | null = null;

function paint(spot: Spot, isFirst: boolean): void {
  const { draft } = useSupply.getState();
  if (!draft || !stroke) return;
  // A wall that is dragged across a building goes round it.
  if (!isFirst && stroke.brush === 'wall' && brushOf(draft.level, spot) !== 'erase') return;
  edit(painted(draft.level, stroke.brush, spot), stroke.hasPainted);
  stroke.hasPainted ||= useSupply.getState().draft?.level !== draft.level;
}

/** A quick hand crosses several cells in one frame. */
function paintAlong(from: Spot, to: Spot): void {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 1; step <= steps; step++) {
    paint([Math.round(lerp(from[0], to[0], step / steps)), Math.round(lerp(from[1], to[1], step / steps))], false);
  }
}

/** Once a frame, and before acting on the aim. */
export function followAim(): void {
  const store = useSupply.getState();
  const level = levelOnShow(store);
  if (!level) return;
  const spot = topDialog() ? null : spotAimedAt(store.play);
  const aimed = spot && isOnBoard(level, spot) ? spot : null;
  if (aimed?.join() === store.aimed?.join()) return;
  useSupply.setState({ aimed });
  if (aimed && (stroke?.brush === 'wall' || stroke?.brush === 'erase')) paintAlong(store.aimed ?? aimed, aimed);
}

export const chooseTool = (tool: Play['tool']): void => changePlay({ tool, start: null });

export function remove({ start }: PieceView): void {
  changePlay({ selected: null });
  void command({ type: 'remove', start });
}

function withAim(use: (play: Play, aimed: Spot | null) => void): () => void {
  return () => {
    followAim();
    const { play, aimed } = useSupply.getState();
    if (play) use(play, aimed);
  };
}

const click = withAim((play, aimed) => {
  const { tool, start, entry } = play;
  const piece = pieceOn(play, aimed);
  if (start && tool !== 'remove') {
    if (!aimed || isSame(aimed, start)) changePlay({ start: null });
    else void command({ type: 'place', piece: { kind: tool, start, end: aimed } });
  } else if (piece && tool === 'remove') {
    remove(piece);
  } else if (piece || !aimed || tool === 'remove') {
    changePlay({ selected: piece?.start ?? null });
  } else {
    const problem = isLayingOut(play)
      ? new Board(entry.level).startProblem(play.view.pieces, tool, aimed)
      : 'Stop the run to change the layout';
    if (problem) showToast({ text: problem, tone: 'bad' });
    else changePlay({ start: aimed, selected: null });
  }
});

function stepped<T>(items: readonly T[], now: T, steps: number): T {
  return items[(items.indexOf(now) + steps + items.length) % items.length];
}

function centreOnAim(): void {
  const { aimed } = useSupply.getState();
  if (aimed) view.lookAt(pointOf(aimed));
}

const ON_ANY_BOARD = { isActive: () => !topDialog(), openMenu: () => openMenu('boardMenu') };

export const playControls: Controls = {
  ...ON_ANY_BOARD,
  effects() {
    const { play } = useSupply.getState();
    return {
      ...Object.fromEntries((play ? kindsIn(play) : []).map((kind, slot) => [SLOT_KEYS[slot], () => chooseTool(kind)])),
      [REMOVE_KEY]: () => chooseTool('remove'),
      confirm: click,
      pause: toggleRunning,
      step: stepOnce,
      stop: () => void stop(),
      slower: () => stepRunSpeed(-1),
      faster: () => stepRunSpeed(1),
    };
  },
  shortcuts: (withShift) => ({
    z: () => void command({ type: withShift ? 'redo' : 'undo' }),
    y: () => void command({ type: 'redo' }),
  }),

  beginDrag: () => false,
  endDrag() {},
  cancelDrag() {},
  click,
  rightClick: withAim((play, aimed) => {
    const piece = pieceOn(play, aimed);
    if (play.start || !piece) changePlay({ start: null, selected: null });
    else remove(piece);
  }),
  doubleClick: withAim((play, aimed) => pieceOn(play, aimed) && centreOnAim()),

  releaseConfirm() {},
  stepTool(steps) {
    const { play } = useSupply.getState();
    if (play) chooseTool(stepped([...kindsIn(play), 'remove'], play.tool, steps));
  },
  secondary: toggleRunning,
  stepBack() {
    const { play } = useSupply.getState();
    if (play?.start || play?.selected) changePlay({ start: null, selected: null });
    else return false;
    return true;
  },
};

function beginStroke(brush = useSupply.getState().draft?.brush): boolean {
  followAim();
  const { aimed } = useSupply.getState();
  stroke = brush && aimed ? { brush, hasPainted: false } : null;
  if (aimed) paint(aimed, true);
  return stroke !== null;
}

function endStroke(): void {
  followAim();
  stroke = null;
}

export const keyOfBrush = (brush: Brush): KeyAction => SLOT_KEYS[BRUSHES.indexOf(brush)] ?? REMOVE_KEY;

export const editorControls: Controls = {
  ...ON_ANY_BOARD,
  effects: () => ({
    ...Object.fromEntries(BRUSHES.map((brush) => [keyOfBrush(brush), () => changeDraft({ brush })])),
    confirm: () => void beginStroke(),
    pause: () => void testPlay(),
  }),
  shortcuts: (withShift) => ({ z: () => travel(withShift ? 'redo' : 'undo'), y: () => travel('redo') }),

  beginDrag: () => beginStroke(),
  endDrag: endStroke,
  cancelDrag: endStroke,
  click() {},
  rightClick() {
    beginStroke('erase');
    endStroke();
  },
  doubleClick() {},

  releaseConfirm: endStroke,
  stepTool: (steps) => changeDraft({ brush: stepped(BRUSHES, useSupply.getState().draft?.brush ?? 'wall', steps) }),
  secondary: () => void testPlay(),
  stepBack: () => false,
};
