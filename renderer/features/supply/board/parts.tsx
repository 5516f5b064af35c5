/** The parts that the HUDs on a board have in common. */

import {
  ArrowLeft,
  ChessBishop,
  ChessKnight,
  ChessPawn,
  ChessQueen,
  ChessRook,
  type LucideIcon,
  Menu,
  RotateCcw,
  RotateCw,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Cargo, Kind, Spot } from '#shared/supply/level';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { SceneLabel, useFirstInView } from '../../../engine/scene-label';
import { useKeyNamer } from '../../../input/prompts';
import { openMenu } from '../../../link/actions';
import { Button, IconButton } from '../../../ui/controls';
import { Toasts } from '../../../ui/toasts';
import { CARGO_LOOKS } from '../cargo';
import { pointOf } from './spots';
import type { WayBack } from './way-back';

export const KIND_ICONS: Record<Kind, LucideIcon> = {
  pawn: ChessPawn,
  knight: ChessKnight,
  bishop: ChessBishop,
  rook: ChessRook,
  queen: ChessQueen,
};

export function CargoIcon({ cargo }: { cargo: Cargo }) {
  const { Icon, colour } = CARGO_LOOKS[cargo];
  return <Icon aria-hidden color={`color-mix(in srgb, ${colour} 70%, white)`} />;
}

interface BoardBarProps {
  title: string;
  wayBack: WayBack;
  onLeave: () => void;
  children: ReactNode;
}

export function BoardBar({ title, wayBack, onLeave, children }: BoardBarProps) {
  const key = useKeyNamer();
  return (
    <header className="top-bar">
      <div className="panel">
        <Button look="quiet" icon={ArrowLeft} onClick={onLeave}>
          {t(wayBack.name)}
        </Button>
        <h1 className="board-title">{title}</h1>
      </div>
      <Toasts />
      <div className="panel">
        {children}
        <div className="row turning">
          <IconButton
            icon={RotateCcw}
            label={t('supply.bar.turnLeft', { key: key('turnLeft') })}
            onClick={() => view.rotate(1)}
          />
          <IconButton
            icon={RotateCw}
            label={t('supply.bar.turnRight', { key: key('turnRight') })}
            onClick={() => view.rotate(-1)}
          />
          <IconButton icon={Menu} label={t('supply.bar.menu')} onClick={() => openMenu('pause')} />
        </div>
      </div>
    </header>
  );
}

/** No more than this many tags of one sort are shown at once, or they would hide the board. */
const MOST_TAGS = 24;

/** Those of a list that get a tag for now, each with its place in the list. Closing in shows the others. */
export const useTagged = <Item extends { at: Spot }>(items: readonly Item[]): [number, Item][] =>
  useFirstInView([...items.entries()], MOST_TAGS, ([, { at }]) => pointOf(at));

interface TagProps {
  at: Spot;
  isBad?: boolean;
  heightMetres?: number;
  children: ReactNode;
}

/** Text that hangs over a cell. */
export function Tag({ at, isBad = false, heightMetres = 2, children }: TagProps) {
  return (
    <SceneLabel at={pointOf(at)} heightMetres={heightMetres} className={isBad ? 'tag bad' : 'tag'}>
      {children}
    </SceneLabel>
  );
}
