import { expect, it } from 'vitest';
import { liveToasts, opacityOf, toastsAfter } from '#shared/hud/toasts';

const UNLOCK = { type: 'slotsUnlocked', slots: 2 } as const;

it('lives three seconds, fading in and out over half a second each', () => {
  const toasts = toastsAfter([], UNLOCK, 1000);
  expect(toasts[0].text).toBe('New facility slots unlocked!');
  expect([1000, 1250, 1500, 3500, 3750, 4000].map((ms) => opacityOf(toasts[0], ms))).toEqual([0, 0.5, 1, 1, 0.5, 0]);
  expect([3999, 4000].map((ms) => liveToasts(toasts, ms).length)).toEqual([1, 0]);
});

it('is renewed by a repeat, with no second toast and no blink', () => {
  const renewed = toastsAfter(toastsAfter([], UNLOCK, 0), UNLOCK, 2750);
  expect(renewed).toHaveLength(1);
  expect([2750, 3000, 5250, 5750].map((ms) => opacityOf(renewed[0], ms))).toEqual([0.5, 1, 1, 0]);
});
