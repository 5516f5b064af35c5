import { Ban } from 'lucide-react';
import { useRef } from 'react';
import { t } from '#shared/text/translate';
import { useEachFrame } from '../ui/each-frame';
import { aim } from './aim';
import { hand } from './hand';
import { usePrompt } from './prompts';
import { useInput } from './store';
import { useHand } from './workspace';

const promptForOtherEnd = (hint: string | null, control: string): string =>
  hint === null ? t('prompt.otherEnd', { control }) : t('prompt.thenConfirm', { hint, control });

/** What the preview has to say, beside the mouse or the cursor. */
export function PointerHint() {
  const preview = useHand((store) => store.preview);
  const [hasCursor, confirm] = [useInput(({ cursor }) => cursor !== null), usePrompt('confirm', 'A')];
  const isRefused = preview?.isRefused;
  const awaitsOtherEnd = hasCursor && preview && !isRefused && hand.isDragging;
  const text = awaitsOtherEnd ? promptForOtherEnd(preview.hint, confirm) : preview?.hint;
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
