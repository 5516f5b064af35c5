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
  Minus,
  Plus,
  RotateCcw,
  RotateCw,
} from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { KeyAction } from '#shared/player/keys';
import type { Cargo, Kind, Spot } from '#shared/supply/level';
import { Button, IconButton } from '../../hud/controls';
import { useEachFrame } from '../../hud/each-frame';
import { Toasts } from '../../hud/toasts';
import { useKey } from '../../input/prompts';
import { view } from '../../scene/camera';
import { openMenu } from '../../state/actions';
import { showToast } from '../../state/feed';
import { useStore } from '../../state/store';
import { CARGO_LOOKS } from '../cargo';
import { pointOf } from '../controls';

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

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** The key goes no further, or it would press a button of any dialog that the new value opens. */
function leaveOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget.blur();
}

/** A whole number. What is typed counts once the field is left, so that "12" is never "1" on the way. */
export function Stepper({ label, value, least, most, onChange }: StepperProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function commit(): void {
    if (typed === null) return;
    setTyped(null);
    const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (number >= least && number <= most) onChange(number);
    else showToast({ text: `${label}: use a whole number from ${least} to ${most}`, tone: 'bad' });
  }
  return (
    <div className="stepper">
      <IconButton icon={Minus} label={`${label}: less`} onClick={() => onChange(Math.max(least, value - 1))} />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        title={`From ${least} to ${most}`}
        value={typed ?? value}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={leaveOnEnter}
      />
      <IconButton icon={Plus} label={`${label}: more`} onClick={() => onChange(Math.min(most, value + 1))} />
    </div>
  );
}
