import { PRESSURE_NEWTONS } from '#shared/content/danger';
import { underRandomEdits } from './edits';
import { metresOfShove, newtonsAtTheFront, swaySpeed } from './force';
import {
  atGates,
  atStage,
  atTheEntrance,
  LANES_INSTEAD,
  BARRIERS,
  BARRIERS_WITHIN_SLOTS,
  onARealNight,
  secondsToGetOut,
  THREE_MORE_GATES,
} from './pressure';
import { asRecorded, recordedMeasures } from './recorded/check';
import { CROSSING } from './recorded/figures';
import {
  bottleneckFlow,
  corridorSpeed,
  counterflowSpeed,
  denseCounterflowSpeed,
  eager,
  evacuationSeconds,
  gridBias,
  PACKED_COUNTERFLOW,
  roundTheCorner,
  secondsToClear,
} from './walking';

const within = (low, high) => ({ expected: `${low} to ${high}`, holds: (value) => value >= low && value <= high });
const over = (low) => ({ expected: `over ${low}`, holds: (value) => value > low });
const atMost = (high) => ({ expected: high === 0 ? '0' : `at most ${high}`, holds: (value) => value <= high });
const A_CRUSH = { expected: 'a crush', holds: (value) => value !== null };
const NO_CRUSH = { expected: 'under 36', holds: (value) => value < 36 };
const UNCRUSHED = atMost(PRESSURE_NEWTONS.crush);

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
  const heldGate = shared((seed) => atTheEntrance(seed, true));
  const unlessQuick = (...measures) => (isQuick ? [] : measures);
  return [
    [0.5, 1, 2, 3].map((density) => [
      `m/s in a corridor at ${density} per m²`,
      (seed) => corridorSpeed(seed, density),
      asRecorded(`m/s one way at ${density} per m²`),
    ]),
    [2, 4, 8].map((width) => [
      `people/m/s through ${width} m`,
      (seed) => bottleneckFlow(seed, width),
      within(1.2, 2.14),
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
      ['share by which one direction is slower', gridBias, atMost(0.02)],
      ...unlessQuick(
        ['s to clear an eager crossing', (seed) => secondsToClear(eager(CROSSING), seed), atMost(600)],
        ['s to clear a calm counterflow at 3 per m²', (seed) => secondsToClear(PACKED_COUNTERFLOW, seed), atMost(600)],
        ['s to clear an eager one', (seed) => secondsToClear(eager(PACKED_COUNTERFLOW), seed), atMost(600)],
      ),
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
    recordedMeasures(),
    [
      ['m that a shove travels at 6.5 per m²', (seed) => metresOfShove(seed, 6.5), over(3)],
      ['m that it travels at 3 per m²', (seed) => metresOfShove(seed, 3), atMost(2)],
      ['m/s of sway at 7 per m²', (seed) => swaySpeed(seed, 7), within(0.05, 0.4)],
      ['m/s of sway at 4 per m²', (seed) => swaySpeed(seed, 4), atMost(0.01)],
      ['N at the front of a pushing crowd', (seed) => newtonsAtTheFront(seed, false), over(PRESSURE_NEWTONS.dangerous)],
      ['N there, with a barrier between', (seed) => newtonsAtTheFront(seed, true), atMost(300)],
      ['N outside a held gate', (seed) => heldGate(seed).newtons, over(PRESSURE_NEWTONS.crush)],
      ['real s from its alert to a death', (seed) => heldGate(seed).realSecondsOfWarning, within(20, 120)],
      ['N outside it with lanes', (seed) => atTheEntrance(seed, true, LANES_INSTEAD).newtons, UNCRUSHED],
      ...unlessQuick(
        ['N outside one open gate', (seed) => atTheEntrance(seed, false).newtons, over(PRESSURE_NEWTONS.crush)],
        ['N outside four', (seed) => atTheEntrance(seed, false, THREE_MORE_GATES).newtons, UNCRUSHED],
      ),
    ],
  ];
}
