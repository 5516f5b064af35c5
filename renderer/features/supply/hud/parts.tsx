/** What the boards' HUDs have in common. */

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
import { type ReactNode, useRef } from 'react';
import type { KeyAction } from '#shared/player/keys';
import type { Cargo, Kind, Spot } from '#shared/supply/level';
import { view } from '../../../engine/camera';
import { useKey } from '../../../input/prompts';
import { openMenu } from '../../../link/actions';
import { useStore } from '../../../link/store';
import { Button, IconButton } from '../../../ui/controls';
import { useEachFrame } from '../../../ui/each-frame';
import { Toasts } from '../../../ui/toasts';
import { CARGO_LOOKS } from '../cargo';
import { pointOf } from '../tools';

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

export function BoardBar({
  back,
  onBack,
  title,
  children,
}: {
  back: string;
  onBack: () => void;
  title: ReactNode;
  children: ReactNode;
}) {
  return (
    <header className="panel top-bar">
      <Button look="quiet" icon={ArrowLeft} onClick={onBack}>
        {back}
      </Button>
      <h1 className="board-title">{title}</h1>
      <Toasts />
      {children}
      <div className="row turning">
        <IconButton icon={RotateCcw} label={`Turn left (${useKey('turnLeft')})`} onClick={() => view.rotate(1)} />
        <IconButton icon={RotateCw} label={`Turn right (${useKey('turnRight')})`} onClick={() => view.rotate(-1)} />
        <IconButton icon={Menu} label="Menu" onClick={() => openMenu('boardMenu')} />
      </div>
    </header>
  );
}

interface BoardToolProps {
  name: string;
  icon: LucideIcon;
  action: KeyAction;
  isChosen: boolean;
  spare?: number;
  onChoose: () => void;
}

export function BoardTool({ name, icon: Icon, action, isChosen, spare, onChoose }: BoardToolProps) {
  const [key, device] = [useKey(action), useStore((store) => store.device)];
  return (
    <button type="button" className="tool" aria-pressed={isChosen} onClick={onChoose}>
      <Icon aria-hidden />
      <span>{name}</span>
      {spare !== undefined && <span className={spare > 0 ? 'stock spare' : 'stock'}>{spare} left</span>}
      {device !== 'gamepad' && <kbd>{key}</kbd>}
    </button>
  );
}

/** Text that hangs over a cell. */
export function Tag({
  at,
  tone = '',
  heightMetres = 2,
  children,
}: {
  at: Spot;
  tone?: string;
  heightMetres?: number;
  children: ReactNode;
}) {
  const tag = useRef<HTMLSpanElement>(null);
  useEachFrame(() => {
    const { x, y } = view.screenAt(pointOf(at), heightMetres);
    tag.current?.style.setProperty('translate', `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 100%)`);
  });
  return (
    <span ref={tag} className={`scene-label tag ${tone}`}>
      {children}
    </span>
  );
}
