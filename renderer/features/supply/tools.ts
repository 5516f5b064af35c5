/** The tools of a supply run: one for each kind of piece in the level's stock, and one to remove a piece. */

import { Shovel } from 'lucide-react';
import type { Cell } from '#shared/grid';
import { COMMON_TOOL_KEYS, toolKey } from '#shared/player/keys';
import { Board, isSame } from '#shared/supply/board';
import { type Kind, KINDS, type Spot } from '#shared/supply/level';
import type { PieceView } from '#shared/supply/run';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { type ScreenPoint, view } from '../../engine/camera';
import { aim } from '../../input/aim';
import { useInput } from '../../input/store';
import type { Tool } from '../../input/tool';
import { showToast } from '../../link/feed';
import { KIND_ICONS } from './board/parts';
import { pointOf, spotOn } from './board/spots';
import { spareBadgeOf } from './hud/spare-badge';
import { intentOf } from './intent';
import { command } from './playing';
import { changePlay, isLayingOut, pieceOn, type Play, useSupply } from './store';

/** A piece can be clicked anywhere on its body, which is taken to be a stack of balls above its cell. */
const BODY = { heightsMetres: [0.5, 0.9, 1.3], radiusMetres: 0.42 };

function isUnder(mouse: ScreenPoint, { at }: PieceView): boolean {
  return BODY.heightsMetres.some((heightMetres) => {
    const { x, y } = view.screenAt(pointOf(at), heightMetres);
    return Math.hypot(x - mouse.x, y - mouse.y) < BODY.radiusMetres * view.pixelsPerMetre;
  });
}

/** The mouse on a piece's body means that piece's cell, except while the far end of a new piece is being chosen. */
function target(ground: Cell): Cell {
  const [{ play }, { mouse }] = [useSupply.getState(), aim];
  if (!play || play.start || !mouse || useInput.getState().cursor) return ground;
  const piece = play.view.pieces.find((each) => !each.isDestroyed && isUnder(mouse, each));
  return piece ? { x: piece.at[0], z: piece.at[1] } : ground;
}

export function removePiece({ start }: PieceView): void {
  changePlay({ selected: null });
  void command({ type: 'remove', start });
}

/** A piece takes two clicks: where it starts, and where it ends. A click on a placed piece selects it instead. */
function clickWithPiece(kind: Kind, play: Play, aimed: Spot | null): void {
  const { start, entry } = play;
  const piece = pieceOn(play, aimed);
  if (start) {
    if (!aimed || isSame(aimed, start)) changePlay({ start: null });
    else void command({ type: 'place', piece: { kind, start, end: aimed } });
  } else if (piece || !aimed) {
    changePlay({ selected: piece?.start ?? null });
  } else {
    const problem = isLayingOut(play)
      ? new Board(entry.level).startProblem(play.view.pieces, kind, aimed)
      : message('supply.refusal.running');
    if (problem) showToast({ text: t(problem), tone: 'bad' });
    else changePlay({ start: aimed, selected: null });
  }
}

function clickToRemove(play: Play, aimed: Spot | null): void {
  const piece = pieceOn(play, aimed);
  if (piece) removePiece(piece);
  else changePlay({ selected: null });
}

/** The parts of a tool that aim it and preview it, around what its click does. */
const clicking = (click: (play: Play, aimed: Spot | null) => void) =>
  ({
    gesture: 'click',
    target,
    preview({ to }) {
      const { play } = useSupply.getState();
      if (!play) return null;
      const { hint, isRefused } = intentOf(play, spotOn(play.entry.level, to));
      // The board's scene draws its own marks, since they include more than this one click.
      return hint ? { marks: [], hint: t(hint), isRefused } : null;
    },
    use({ to }) {
      const { play } = useSupply.getState();
      if (play) click(play, spotOn(play.entry.level, to));
    },
  }) satisfies Partial<Tool>;

const PIECE_TOOLS = KINDS.map((kind, index) => ({
  id: kind,
  key: toolKey(index + 1),
  icon: KIND_ICONS[kind],
  name: () => t(`supply.kind.${kind}`),
  tip: () => t('supply.rules.moves', { kind }),
  entry: `piece.${kind}`,
  Badge: spareBadgeOf(kind),
  ...clicking((play, aimed) => clickWithPiece(kind, play, aimed)),
}));

const REMOVE_TOOL: Tool = {
  id: 'remove',
  icon: Shovel,
  name: () => t('supply.remove'),
  tip: () => t('supply.removeTip'),
  key: COMMON_TOOL_KEYS.remove,
  ...clicking(clickToRemove),
};

/** Only the pieces that the level has in stock are offered, but each has the same key in every level. */
export function supplyTools(): Tool[] {
  const stock = useSupply.getState().play?.entry.level.stock;
  return [...PIECE_TOOLS.filter(({ id }) => stock?.[id]), REMOVE_TOOL];
}
