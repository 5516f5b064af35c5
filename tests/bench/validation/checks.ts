import { underRandomEdits } from './edits';
import {
  atGates,
  atStage,
  BARRIERS,
  BARRIERS_WITHIN_SLOTS,
  onARealNight,
  secondsToGetOut,
  THREE_MORE_GATES,
} from './pressure';
import {
  bottleneckFlow,
  corridorSpeed,
  counterflowSpeed,
  denseCounterflowSpeed,
  evacuationSeconds,
  roundTheCorner,
  weidmann,
} from './walking';

const within = (low, high) => ({ expected: `${low} to ${high}`, holds: (value) => value >= low && value <= high });
const over = (low) => ({ expected: `over ${low}`, holds: (value) => value > low });
const atMost = (high) => ({ expected: high === 0 ? '0' : `at most ${high}`, holds: (value) => value <= high });
const near = (target) => ({
  expected: `${target.toFixed(2)} ± 10%`,
  holds: (value) => Math.abs(value / target - 1) <= 0.1,
});
const A_CRUSH = { expected: 'a crush', holds: (value) => value !== null };
const NO_CRUSH = { expected: 'under 36', holds: (value) => value < 36 };

/** Runs a scene once for each seed, however many measures read it. */
function shared(scene) {
  const results = new Map();
  return (seed) => results.get(seed) ?? results.set(seed, scene(seed)).get(seed);
}

/** Each measure is `[name, measure(seed), target]`. The quick form runs for less time, and leaves out the real nights. */
export function checks(isQuick) {
  const long = isQuick ? 150 : 900;
  const barriers = shared((seed) => atStage(seed, 2000, 1, long, BARRIERS));
  const guardedNight = shared((seed) => onARealNight(seed, BARRIERS_WITHIN_SLOTS));
  const edited = shared((seed) => underRandomEdits(seed, isQuick ? 4 : 9));
  const unlessQuick = (...measures) => (isQuick ? [] : measures);
  return [
    [0.5, 1, 2, 3].map((density) => [
      `m/s in a corridor at ${density} per m²`,
      (seed) => corridorSpeed(seed, density),
      near(weidmann(density)),
    ]),
    [2, 4, 8].map((width) => [
      `people/m/s through ${width} m`,
      (seed) => bottleneckFlow(seed, width),
      within(1.2, 1.9),
    ]),
    [
      [
        'time with two exits over four',
        (seed) => evacuationSeconds(seed, 2) / evacuationSeconds(seed, 4),
        within(1.7, 2.2),
      ],
    ],
    [
      ['m/s in counterflow at 1 per m²', (seed) => counterflowSpeed(seed, 1), over(0.8)],
      ['m/s in counterflow at 2 per m²', (seed) => denseCounterflowSpeed(seed, 2), over(0.45)],
      ['of 20 round a corner', roundTheCorner, over(19)],
    ],
    [
      ['s to a crush, 2,000 eager at a stage', (seed) => atStage(seed, 2000, 1, 300).crushAfterSeconds, A_CRUSH],
      ['s to a crush, 2,000 eager at one gate', (seed) => atGates(seed, 2000, 300).crushAfterSeconds, A_CRUSH],
      ...unlessQuick([
        's from 10:00 to a crush, a real headliner',
        (seed) => onARealNight(seed, []).crushAfterSeconds,
        A_CRUSH,
      ]),
    ],
    [
      ['fullest tile, 200 eager', (seed) => atStage(seed, 200, 1, long).worstTile, NO_CRUSH],
      ['fullest tile, 3,000 calm', (seed) => atStage(seed, 3000, 0, long).worstTile, NO_CRUSH],
      [
        'fullest tile, 2,000 eager over four gates',
        (seed) => atGates(seed, 2000, long, THREE_MORE_GATES).worstTile,
        NO_CRUSH,
      ],
      ['fullest tile, 2,000 eager behind barriers', (seed) => barriers(seed).worstTile, NO_CRUSH],
      ['thinnest front tile behind barriers', (seed) => barriers(seed).frontRow, over(11)],
      ...unlessQuick(
        ['fullest tile, a real headliner behind barriers', (seed) => guardedNight(seed).worstTile, NO_CRUSH],
        ['thinnest front tile on that night', (seed) => guardedNight(seed).frontRow, over(11)],
      ),
    ],
    [
      ['s for 50 to leave a packed stage', (seed) => secondsToGetOut(seed, 0.3), atMost(120)],
      ['s for 50 to leave an all-eager one', (seed) => secondsToGetOut(seed, 1), atMost(120)],
    ],
    [
      ['random live edits', (seed) => edited(seed).edits, over(30)],
      ['steps into or through a wall', (seed) => edited(seed).throughWalls, atMost(0)],
      ['ticks with someone lost or doubled', (seed) => edited(seed).lostOrDoubled, atMost(0)],
      ['s for all routes to answer an edit', (seed) => edited(seed).slowestRoutesSeconds, atMost(3)],
      ['left at 10:00 with a way out', (seed) => edited(seed).leftBehind, atMost(0)],
    ],
  ];
}
