/** Standing, sitting down and getting tired. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { Tile } from '#shared/grounds/grounds';
import { AuraBit, type Surroundings } from '#shared/grounds/surroundings';
import type { FestivalWorld } from '../world';
import { Activity, Goal, Haunt, Posture } from './columns';
import { FAN_TRAITS } from './fans';

export const RESTING = {
  /** People start to want a seat after this long on their feet, and want one most after this long. */
  tiredFromSeconds: 100,
  wornOutSeconds: 340,
  /** A second's sitting undoes this many. The grass rests nobody below the last figure. */
  reliefOnSeat: 8,
  reliefOnGrass: 3,
  leastOnGrassSeconds: 210,
  /** Nobody sits on a tile that holds more than this, or in more mud than this. */
  roomOnTile: 9,
  mostMud: 60,
  stillMetresPerSecond: 0.15,
} as const;

function wantsToSit(world: FestivalWorld, person: number): boolean {
  const { activity, goal, placeId, fan, tiredSeconds } = world.crowd.people.columns;
  if (activity[person] === Activity.lingering) return placeId[person] === Haunt.rest;
  if (goal[person] === Goal.roam) return tiredSeconds[person] > RESTING.tiredFromSeconds;
  if (activity[person] !== Activity.watching) return false;
  return FAN_TRAITS[fan[person]].likesToSit || world.venues.stageById.get(placeId[person])?.isSeated === true;
}

/** Called once a second, when someone has decided what to do. */
export function settlePosture(world: FestivalWorld, place: Surroundings, person: number): void {
  const { people } = world.crowd;
  const { posture, activity, placeId, wantedSpeed, tiredSeconds } = people.columns;
  const tile = tileOfPerson(people, person);
  const hasRoom = wantedSpeed[person] < RESTING.stillMetresPerSecond && people.occupancy[tile] <= RESTING.roomOnTile;
  if (hasRoom && wantsToSit(world, person)) {
    const hasSeat = (place.auras[tile] & AuraBit.seats) !== 0;
    if (hasSeat || (world.grounds.tiles[tile] === Tile.grass && world.festival.mud[tile] <= RESTING.mostMud)) {
      const least = hasSeat ? 0 : Math.min(tiredSeconds[person], RESTING.leastOnGrassSeconds);
      tiredSeconds[person] = Math.max(
        least,
        tiredSeconds[person] - (hasSeat ? RESTING.reliefOnSeat : RESTING.reliefOnGrass),
      );
      posture[person] = Posture.seated;
      return;
    }
  }
  const isDancing = activity[person] === Activity.lingering && placeId[person] === Haunt.disco;
  posture[person] = isDancing
    ? Posture.dancing
    : activity[person] === Activity.watching
      ? Posture.facingStage
      : Posture.standing;
  if (tiredSeconds[person] < RESTING.wornOutSeconds) tiredSeconds[person]++;
}
