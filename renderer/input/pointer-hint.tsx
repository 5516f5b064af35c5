import { computePosition, offset, type Placement, shift } from '@floating-ui/dom';
import { Ban } from 'lucide-react';
import { useRef } from 'react';
import { sumOf } from '#shared/maths';
import { t } from '#shared/text/translate';
import type { ScreenPoint } from '../engine/camera';
import { overlapOf } from '../ui/boxes';
import { useEachFrame } from '../ui/each-frame';
import { aim } from './aim';
import { hand } from './hand';
import { usePrompt } from './prompts';
import { useInput } from './store';
import { useHand } from './workspace';

/** The best first. */
const PLACEMENTS: Placement[] = ['bottom-start', 'bottom-end', 'top-start', 'top-end', 'right', 'left'];
/** The pointer counts as a square this far each way, and the hint stays outside it. */
const POINTER_PIXELS = 16;
const EDGE_PIXELS = 6;

/** Beside the pointer or at its corner if there is room, and further off if it is in a gap between panels. */
const GAPS_PIXELS = [2, 60, 120];
const CHOICES = GAPS_PIXELS.flatMap((gap) =>
  PLACEMENTS.flatMap((placement) =>
    [0, 2 * POINTER_PIXELS].map((alignmentAxis) => ({
      placement,
      strategy: 'fixed' as const,
      middleware: [offset({ mainAxis: gap, alignmentAxis }), shift({ padding: EDGE_PIXELS, crossAxis: true })],
    })),
  ),
);

/** Puts the hint wholly in the window, at the first place that covers no panel, or else the one that covers least. */
async function placeBeside({ x, y }: ScreenPoint, hint: HTMLElement): Promise<void> {
  const pointer = new DOMRect(x - POINTER_PIXELS, y - POINTER_PIXELS, 2 * POINTER_PIXELS, 2 * POINTER_PIXELS);
  const panels = document.querySelectorAll('.hud :is(.panel, .hint, .legend, .button)');
  const inTheWay = [pointer, ...[...panels].map((panel) => panel.getBoundingClientRect())];
  const size = { width: hint.offsetWidth, height: hint.offsetHeight };

  let best = { x, y, covered: Infinity };
  for (const choice of CHOICES) {
    const place = await computePosition({ getBoundingClientRect: () => pointer }, hint, choice);
    const covered = sumOf(inTheWay, (box) => overlapOf({ ...place, ...size }, box));
    if (covered < best.covered) best = { ...place, covered };
    if (covered === 0) break;
  }
  hint.style.translate = `${Math.round(best.x)}px ${Math.round(best.y)}px`;
}

const promptForOtherEnd = (hint: string | null, control: string): string =>
  hint === null ? t('prompt.otherEnd', { control }) : t('prompt.thenConfirm', { hint, control });

function Hint({ text, isRefused }: { text: string; isRefused: boolean }) {
  const hint = useRef<HTMLParagraphElement>(null);
  useEachFrame(() => {
    const at = aim.screenPoint;
    if (at && hint.current) void placeBeside(at, hint.current);
  });
  return (
    <p ref={hint} className={isRefused ? 'pointer-hint refused' : 'pointer-hint'}>
      {isRefused && <Ban aria-hidden />}
      {text}
    </p>
  );
}

/** What the preview has to say, beside the mouse or the cursor. */
export function PointerHint() {
  const preview = useHand((store) => store.preview);
  const [hasCursor, confirm] = [useInput(({ cursor }) => cursor !== null), usePrompt('confirm', 'A')];
  if (!preview) return null;
  const { hint, isRefused } = preview;
  const text = hasCursor && !isRefused && hand.isDragging ? promptForOtherEnd(hint, confirm) : hint;
  return text && <Hint text={text} isRefused={isRefused} />;
}
