/** Check 10: how force passes through a crowd. */

import { Pushing, Steering } from '#main/simulation/crowd/people';
import { mean } from '../figures';
import { Hall, metres } from './hall';

/** A walled room, evenly filled with people who only stand, and given 20 s to settle. */
function packedRoom(seed, width, depth, density) {
  const room = metres(2, 2, width, depth);
  const hall = new Hall(seed, [room], [[room]]).add(room, width * depth * density);
  const { steering, targetX, targetZ, x, z } = hall.columns;
  steering.fill(Steering.spot);
  const stand = (ticks) => {
    for (let done = 0; done < ticks; done++) {
      targetX.set(x.subarray(0, hall.count));
      targetZ.set(z.subarray(0, hall.count));
      hall.step();
    }
  };
  stand(200);
  return { hall, stand };
}

/** The first metre of a crowd is shoved for 0.7 s. This is how far on people are still moved by 10 cm within 4 s. */
export function metresOfShove(seed, density) {
  const [shoved, calm] = [true, false].map((isShoved) => {
    const { hall, stand } = packedRoom(seed, 20, 4, density);
    const { x, velocityX } = hall.columns;
    const before = Array.from(x.subarray(0, hall.count));
    const frames = Array.from({ length: 40 }, (_, frame) => {
      for (const person of hall.everyone()) if (isShoved && frame < 7 && before[person] < 3) velocityX[person] = 1.5;
      stand(1);
      return x.slice(0, hall.count);
    });
    return { before, frames };
  });
  function movedAt(metre) {
    const there = [...calm.before.keys()].filter((person) => Math.floor(calm.before[person]) === 3 + metre);
    return Math.max(
      ...shoved.frames.map((x, frame) => mean(there.map((person) => x[person] - calm.frames[frame][person]))),
    );
  }
  let reach = 0;
  while (reach < 18 && movedAt(reach) > 0.1) reach++;
  return reach;
}

/** The speed at which the middle 4 m of a standing crowd moves as one, over a minute. */
export function swaySpeed(seed, density) {
  const { hall, stand } = packedRoom(seed, 16, 16, density);
  const { x, z, velocityX, velocityZ } = hall.columns;
  const speeds = Array.from({ length: 60 }, () => {
    stand(10);
    const middle = hall.everyone().filter((person) => Math.hypot(x[person] - 10, z[person] - 10) < 2);
    return Math.hypot(...[velocityX, velocityZ].map((velocity) => mean(middle.map((person) => velocity[person]))));
  });
  return mean(speeds);
}

/**
 * The pressure on the front metre of a 4 m corridor when only those beyond its first 12 m push. Any barrier is 4 m from
 * the front, too far from the pushers to calm them, so all that it does is take their force.
 */
export function newtonsAtTheFront(seed, hasBarrier) {
  const hall = new Hall(seed, [metres(2, 2, 40, 4)], [[metres(2, 2, 2, 4)]], hasBarrier ? [metres(6, 2, 2, 4)] : []);
  hall.add(metres(2, 2, 4, 4), 64).add(metres(8, 2, 30, 4), 600);
  const { x, z, steering, pushing, targetX, targetZ, tolerance, pressure } = hall.columns;
  while (hall.seconds < 60) {
    for (const person of hall.everyone()) {
      [steering[person], targetX[person], targetZ[person], tolerance[person]] = [Steering.watch, 2, z[person], 0];
      pushing[person] = x[person] > 14 ? Pushing.surging : Pushing.no;
    }
    hall.step();
  }
  return mean(hall.everyone().flatMap((person) => (x[person] < 3 ? [pressure[person]] : [])));
}
