/** Where a parade's float is. That follows from the clock alone. */

import { dayAt, timeOfReading } from '../clock';
import { PARADE_KIND } from '../content/facilities';
import type { Facing } from '../grid';
import type { Site } from '../grounds/buildings';
import { clamp } from '../maths';
import type { Parade } from './plan';

/** Every place that it passes, a tile apart. Each leg runs along x and then along z. It faces the way that it has come. */
export function stopsOf({ route }: Parade): Site[] {
  if (route.length === 0) return [];
  let [x, z] = route[0];
  const stops: Site[] = [];
  const stop = (facing: Facing): void => void stops.push({ kind: PARADE_KIND, x, z, facing });
  stop('west');
  for (const [toX, toZ] of route) {
    while (x !== toX) {
      const step = Math.sign(toX - x);
      x += step;
      stop(step > 0 ? 'west' : 'east');
    }
    while (z !== toZ) {
      const step = Math.sign(toZ - z);
      z += step;
      stop(step > 0 ? 'north' : 'south');
    }
  }
  stops[0].facing = stops.at(1)?.facing ?? 'west';
  return stops;
}

/** How far along its route it is, from 0 to 1. It goes back to its start at each opening. */
export function progressAt({ from, until }: Parade, time: number): number {
  const [start, end] = [from, until].map((reading) => timeOfReading(dayAt(time), reading));
  return clamp((time - start) / (end - start), 0, 1);
}
