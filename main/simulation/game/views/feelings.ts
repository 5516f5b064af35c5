/** How the crowd feels, by thought and by tile. Both take a pass over everyone, so the caller decides how often. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { squareOf, SQUARES } from '#main/simulation/festival/joy/state';
import { THOUGHTS } from '#shared/content/joy';
import { TILE_COUNT } from '#shared/grid';
import { leastBy, sumOf } from '#shared/maths';
import { type FieldView, NO_MOOD, type ThoughtView } from '#shared/protocol/festival';
import type { World } from '../world';

/** A thought is listed once this share of the crowd has it. */
const LEAST_SHARE = 0.03;
const MOST_LISTED = 6;

/** The commonest first. */
export function thoughtsOf({ crowd: { people } }: World): ThoughtView[] {
  const { thought: thoughts, handle, moodWeight } = people.columns;
  const counts = new Uint32Array(THOUGHTS.length * SQUARES);
  const thinkers = new Uint32Array(counts.length);
  for (let person = 0; person < people.count; person++) {
    if (moodWeight[person] === 0) continue;
    const place = thoughts[person] * SQUARES + squareOf(tileOfPerson(people, person));
    counts[place]++;
    thinkers[place] = person;
  }
  const views = THOUGHTS.flatMap((thought, index): ThoughtView[] => {
    const bySquare = counts.subarray(index * SQUARES, (index + 1) * SQUARES);
    const count = sumOf([...bySquare], (each) => each);
    if (count === 0 || count < LEAST_SHARE * people.count) return [];
    const person = thinkers[index * SQUARES + (leastBy(bySquare.keys(), (square) => -bySquare[square]) ?? 0)];
    return [
      {
        thought,
        count,
        tile: tileOfPerson(people, person),
        person: { handle: handle[person], generation: people.generations[handle[person]] },
      },
    ];
  });
  return views.toSorted((a, b) => b.count - a.count).slice(0, MOST_LISTED);
}

export function fieldOf({ crowd: { people }, festival }: World): FieldView {
  const sums = new Uint32Array(TILE_COUNT);
  for (let person = 0; person < people.count; person++)
    sums[tileOfPerson(people, person)] += people.columns.mood[person];
  const moods = new Uint8Array(TILE_COUNT).fill(NO_MOOD);
  for (let tile = 0; tile < TILE_COUNT; tile++)
    if (people.occupancy[tile] > 0) moods[tile] = sums[tile] / people.occupancy[tile];
  return { mud: festival.mud, trodden: festival.trodden, litter: festival.litter, moods };
}
