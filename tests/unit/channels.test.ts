import { expect, it } from 'vitest';
import {
  base,
  override,
  percent,
  plus,
  resolve,
  times,
  UnresolvableError,
  within,
} from '#main/simulation/core/channels';

/** A channel only carries its messages along, so these need not be in the catalogue. */
const named = (id) => ({ id });

const MODIFIERS = [
  times(named('Double'), 2),
  percent(named('Half'), 50),
  plus(named('Five'), 5),
  percent(named('Half again'), 50),
  base(named('Ten'), 10),
];

it('applies the six phases in order, however they are given, and keeps its working', () => {
  const { value, working } = resolve(named('Test'), 'number', MODIFIERS);
  expect(value).toBe((10 + 5) * 2 * 2);
  expect(working.map(({ cause }) => cause.id)).toEqual(['Ten', 'Five', 'Half', 'Half again', 'Double']);

  const overridden = [override(named('First'), 1), ...MODIFIERS, override(named('Last'), 99)];
  expect(resolve(named('Test'), 'number', overridden).value).toBe(99);
  const clamped = resolve(named('Test'), 'number', [within(named('Limit'), 0, 70), ...overridden]);
  expect(clamped.working.slice(-2)).toEqual([
    { phase: 'override', cause: named('Last'), amount: 99 },
    { phase: 'clamp', cause: named('Limit'), amount: 70 },
  ]);
  expect(clamped.value).toBe(70);
});

it('leaves out of its working whatever has no effect', () => {
  const idle = [
    base(named('Zero'), 0),
    false,
    plus(named('None'), 0),
    percent(named('None'), 0),
    times(named('Same'), 1),
    within(named('Wide'), 0, 9),
  ];
  expect(resolve(named('Test'), 'number', idle).working).toEqual([{ phase: 'base', cause: named('Zero'), amount: 0 }]);
});

it.each([
  ['no base', [plus(named('Five'), 5), override(named('One'), 1)]],
  ['two bases', [base(named('One'), 1), base(named('Two'), 2)]],
  ['no value for “Lost”', [base(named('Lost'), undefined)]],
])('cannot be resolved with %s', (message, modifiers) => {
  expect(() => resolve(named('Test'), 'number', modifiers)).toThrow(new UnresolvableError(`Test has ${message}`));
});
