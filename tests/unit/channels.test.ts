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

const MODIFIERS = [
  times('Double', 2),
  percent('Half', 50),
  plus('Five', 5),
  percent('Half again', 50),
  base('Ten', 10),
];

it('applies the six phases in order, however they are given, and keeps its working', () => {
  const { value, working } = resolve('Test', 'number', MODIFIERS);
  expect(value).toBe((10 + 5) * 2 * 2);
  expect(working.map(({ cause }) => cause)).toEqual(['Ten', 'Five', 'Half', 'Half again', 'Double']);

  const overridden = [override('First', 1), ...MODIFIERS, override('Last', 99)];
  expect(resolve('Test', 'number', overridden).value).toBe(99);
  const clamped = resolve('Test', 'number', [within('Limit', 0, 70), ...overridden]);
  expect(clamped.working.slice(-2)).toEqual([
    { phase: 'override', cause: 'Last', amount: 99 },
    { phase: 'clamp', cause: 'Limit', amount: 70 },
  ]);
  expect(clamped.value).toBe(70);
});

it('leaves out of its working whatever has no effect', () => {
  const idle = [base('Zero', 0), false, plus('None', 0), percent('None', 0), times('Same', 1), within('Wide', 0, 9)];
  expect(resolve('Test', 'number', idle).working).toEqual([{ phase: 'base', cause: 'Zero', amount: 0 }]);
});

it.each([
  ['no base', [plus('Five', 5), override('One', 1)]],
  ['two bases', [base('One', 1), base('Two', 2)]],
  ['no value for “Lost”', [base('Lost', undefined)]],
])('cannot be resolved with %s', (message, modifiers) => {
  expect(() => resolve('Test', 'number', modifiers)).toThrow(new UnresolvableError(`Test has ${message}`));
});
