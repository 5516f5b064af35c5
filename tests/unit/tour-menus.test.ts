import { expect, it } from 'vitest';
import { timeOn } from '#shared/clock';
import { LANDSCAPES } from '#shared/content/locations';
import { fixturesAt } from '#shared/hud/fixtures';
import { rewardsBetween, stylesFor } from '#shared/hud/rewards';
import { wordsOfStart } from '#shared/hud/starts';
import { PLAIN_VARIANT } from '#shared/player/set-up';
import { t } from '#shared/text/translate';

const linesAt = (time, landscape, parade = null) => fixturesAt(time, landscape, parade).map(({ text }) => t(text));

it('names the next ferry while the festival is open, and never the usual coaches', () => {
  const island = { scenery: 'island', arrivals: { by: 'ferry', everyMinutes: 40 } };
  expect(linesAt(timeOn(1, 10, 41), island)).toEqual(['Next ferry, 11:20']);
  expect(linesAt(timeOn(1, 23, 50), island)).toEqual([]);
  expect(linesAt(timeOn(1, 12), LANDSCAPES.meadow)).toEqual([]);
});

it('gives the tide and the parade until they are over, and then tomorrow’s', () => {
  const beach = { ...LANDSCAPES.meadow, tide: { high: '12:00', hours: 5 } };
  const parade = { route: [], from: '11:00', until: '13:00' };
  expect(linesAt(0, beach, parade)).toEqual(['Tide rises 07:00, high 12:00', 'Parade, 11:00–13:00']);
  expect(fixturesAt(timeOn(1, 12, 30), beach, parade).map(({ start }) => start)).toEqual([
    timeOn(2, 12),
    timeOn(1, 11),
  ]);
});

it('announces a reward once, on reaching its stars', () => {
  const between = (before, now) => rewardsBetween(before, now).map(({ name }) => t(name));
  expect([between(0, 3), between(2, 4), between(4, 5)]).toEqual([['Harvest', 'Village fête'], [], ['Seaside']]);
  expect([stylesFor(null, 0), stylesFor(null, 5)]).toEqual([[], ['harvest', 'seaside']]);
  expect(stylesFor({ tickets: 0, room: 0 }, 0)).toContain('starlight');
});

it('describes a start by what is unusual in it', () => {
  const variant = { difficulty: 'hard', twists: ['washout'], starterKit: 'arena' };
  expect(t(wordsOfStart({ location: 'farm', variant }))).toBe('Farm: Hard, Washout and Arena kit');
  expect(t(wordsOfStart({ location: 'farm', variant: PLAIN_VARIANT }))).toBe('Farm');
});
