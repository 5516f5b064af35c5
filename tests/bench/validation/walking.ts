/** Checks 1 to 4: how calm people walk. */

import { relocatePerson } from '#main/simulation/crowd/people';
import { sceneSchema } from '#main/tools/walking/scene';
import { FRAMES_PER_SECOND, walk } from '#main/tools/walking/walk';
import { mean } from '../figures';
import { Hall, metres } from './hall';

/** Measured in the middle of a corridor so long that neither end is felt there. */
export function corridorSpeed(seed, density) {
  const hall = new Hall(seed, [metres(2, 2, 220, 6)], [[metres(220, 2, 2, 6)]]).add(
    metres(2, 2, 160, 6),
    160 * 6 * density,
  );
  const speeds = [];
  while (hall.seconds < 30) {
    hall.step();
    if (hall.seconds > 10 && hall.ticks % 5 === 0) speeds.push(hall.progress((x) => x > 55 && x < 115));
  }
  return mean(speeds);
}

/** People per metre per second, over the middle three fifths of the crowd. */
export function bottleneckFlow(seed, width) {
  const count = 100 * width;
  const floor = [metres(2, 2, 24, 24), metres(26, 14 - 2 * Math.floor(width / 4), 2, width), metres(28, 2, 8, 24)];
  const secondsAt = new Hall(seed, floor, [[metres(32, 2, 4, 24)]]).add(floor[0], count).drain(count / 5);
  return (0.6 * count) / (secondsAt[count / 5] - secondsAt[0.8 * count]) / width;
}

export function evacuationSeconds(seed, exits) {
  const room = metres(2, 6, 30, 20);
  const doors = [
    [8, 2],
    [24, 2],
    [8, 26],
    [24, 26],
  ].slice(0, exits);
  const passages = doors.map(([x, z]) => metres(x, z, 2, 4));
  const outside = doors.map(([x, z]) => metres(x, z === 2 ? 2 : 28, 2, 2));
  return new Hall(seed, [room, ...passages], [outside]).add(room, 1000).drain()[0] ?? Infinity;
}

/** The mean speed towards their own end, in the fifth minute. */
export function counterflowSpeed(seed, density) {
  const stretch = metres(10, 2, 60, 4);
  const hall = new Hall(seed, [metres(2, 2, 76, 4)], [[metres(76, 2, 2, 4)], [metres(2, 2, 2, 4)]]);
  for (const route of [0, 1]) hall.add(stretch, 120 * density, route);
  const speeds = [];
  while (hall.seconds < 300) {
    hall.stepAndWrap(10, 70);
    if (hall.seconds > 240) speeds.push(hall.progress());
  }
  return mean(speeds);
}

/**
 * The same in the third minute, for a dense crowd. That would jam at the join of a looped corridor, where the
 * two streams meet unsorted, so this one is simply too long for its ends to be felt in the middle.
 */
export function denseCounterflowSpeed(seed, density) {
  const hall = new Hall(seed, [metres(2, 2, 500, 4)], [[metres(500, 2, 2, 4)], [metres(2, 2, 2, 4)]]);
  for (const route of [0, 1]) hall.add(metres(50, 2, 400, 4), 800 * density, route);
  const speeds = [];
  while (hall.seconds < 180) {
    hall.step();
    if (hall.seconds > 120 && hall.ticks % 10 === 0) speeds.push(hall.progress((x) => Math.abs(x - 250) < 70));
  }
  return mean(speeds);
}

export function roundTheCorner(seed) {
  const hall = new Hall(seed, [metres(2, 2, 12, 2), metres(12, 2, 2, 14)], [[metres(12, 14, 2, 2)]]).add(
    metres(2, 2, 6, 2),
    20,
  );
  hall.drain(0, 60);
  return 20 - hall.count;
}

/** Two streams of 240, already mixed, that fill 40 m of a 4 m corridor. */
export const PACKED_COUNTERFLOW = {
  seconds: 600,
  floor: [[2, 2, 60, 4]],
  groups: [
    { start: [12, 2, 40, 4], goal: [60, 2, 2, 4], count: 240 },
    { start: [12, 2, 40, 4], goal: [2, 2, 2, 4], count: 240 },
  ],
};

export const eager = (scene) => ({ ...scene, groups: scene.groups.map((group) => ({ ...group, mood: 'eager' })) });

/** Infinity if it has locked, and anyone is left when its time is up. */
export function secondsToClear(scene, seed) {
  let lastFrame = 0;
  for (const [frame] of walk(sceneSchema.parse(scene), seed)) lastFrame = frame;
  const seconds = lastFrame / FRAMES_PER_SECOND;
  return seconds < scene.seconds ? seconds : Infinity;
}

/** How much longer the slowest of several directions takes than the quickest, over 60 m of open ground, as a share. */
export function gridBias(seed) {
  const seconds = [0, 10, 22, 35, 45].map((degrees) => {
    const hall = new Hall(seed, [metres(2, 2, 80, 80)], [[metres(10, 10, 2, 2)]]).add(metres(40, 40, 2, 2), 1);
    const { x, z } = hall.columns;
    const angle = (degrees * Math.PI) / 180;
    relocatePerson(hall.crowd.people, 0, 11 + 63 * Math.cos(angle), 11 + 63 * Math.sin(angle));
    while (Math.hypot(x[0] - 11, z[0] - 11) > 3 && hall.seconds < 200) hall.step();
    return hall.seconds;
  });
  return Math.max(...seconds) / Math.min(...seconds) - 1;
}
