import { Ban } from 'lucide-react';
import { useRef } from 'react';
import { aim } from '../input/aim';
import { hand } from '../input/hand';
import { confirmLabel } from '../input/prompts';
import { type Store, useStore } from '../state/store';
import { useEachFrame } from './each-frame';

function textOf(store: Store): string | null | undefined {
  const { preview, cursor } = store;
  const isUnfinished = cursor && preview && !preview.isRefused && hand.isDragging;
  return isUnfinished ? `${preview.hint ?? 'Move to the other end'}, then ${confirmLabel(store)}` : preview?.hint;
}

/** What the preview has to say, beside the mouse or the cursor. */
export const ToolHint = () => (
  <PointerHint text={useStore(textOf)} isRefused={useStore(({ preview }) => preview?.isRefused)} />
);

export function PointerHint({ text, isRefused }: { text?: string | null; isRefused?: boolean }) {
  const anchor = useRef<HTMLDivElement>(null);
  useEachFrame(() => {
    const at = aim.screenPoint;
    if (!at) return;
    anchor.current?.style.setProperty('translate', `${Math.round(at.x)}px ${Math.round(at.y)}px`);
    anchor.current?.classList.toggle('flipped', at.x > window.innerWidth * 0.6);
  });
  return (
    <div ref={anchor} className="pointer-anchor">
      {text && (
        <p className={isRefused ? 'pointer-hint refused' : 'pointer-hint'}>
          {isRefused && <Ban aria-hidden />}
          {text}
        </p>
      )}
    </div>
  );
}
