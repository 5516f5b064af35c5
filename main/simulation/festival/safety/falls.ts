/** Falling, fainting and being helped up. Someone who is down is an obstacle, and suffers more from any pressure. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { SWAYING } from '#main/simulation/crowd/tuning';
import { TICK_SECONDS } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { lengthOf } from '#shared/maths';
import type { FestivalCrowd, FestivalWorld } from '../world';

const FALLS = {
  /** Someone who is being carried along has one false step in this many ticks. */
  falseStepTicks: 400,
  /** There is room to help someone up on a tile that holds fewer than this, and under less pressure than this. */
  roomOnTile: 28,
  roomNewtons: 900,
  /** How long that takes. With nobody beside them it takes the last figure times as long. */
  afterFallSeconds: 4,
  afterFaintSeconds: 12,
  aloneFactor: 2,
} as const;

const SWELTERING = {
  /** It counts on a tile that holds this many, or in a heat wave this many. */
  fromTile: PEOPLE_PER_TILE.warning,
  fromTileInHeat: 16,
  heatFactor: 2,
  /** Out of the press, each second undoes this many. */
  relief: 2,
  /** Someone faints after this many times their stamina. */
  faintAfterStaminas: 14,
} as const;

function goDown({ people: { columns } }: FestivalCrowd, person: number, seconds: number): void {
  columns.isDown[person] = 1;
  columns.wantedSpeed[person] = 0;
  columns.risingSeconds[person] = seconds;
}

function tryToRise({ people }: FestivalCrowd, person: number): void {
  const { pressure, risingSeconds, isDown } = people.columns;
  const onTile = people.occupancy[tileOfPerson(people, person)];
  if (onTile >= FALLS.roomOnTile || pressure[person] >= FALLS.roomNewtons) return;
  risingSeconds[person] -= TICK_SECONDS / (onTile > 1 ? 1 : FALLS.aloneFactor);
  if (risingSeconds[person] <= 0) isDown[person] = risingSeconds[person] = 0;
}

/** One tick for someone who is down, or is squeezed and may be being carried faster than they can step. */
export function keepOrLoseFooting({ festival, ticks }: FestivalWorld, crowd: FestivalCrowd, person: number): void {
  const { isDown, handle, pressure, driftX, driftZ, wantedSpeed } = crowd.people.columns;
  if (isDown[person]) return tryToRise(crowd, person);
  if ((ticks + handle[person] * 7) % FALLS.falseStepTicks !== 0 || pressure[person] <= SWAYING.toNewtons) return;
  const speed = lengthOf(driftX[person], driftZ[person]);
  if (speed <= SWAYING.stumbleMetresPerSecond || speed <= wantedSpeed[person] * 1.5) return;
  goDown(crowd, person, FALLS.afterFallSeconds);
  festival.today.falls++;
}

/** One second of standing in a crowd, or out of one. Someone who faints needs first aid afterwards. */
export function swelter({ festival }: FestivalWorld, crowd: FestivalCrowd, person: number, isHot: boolean): void {
  const { people } = crowd;
  const { swelterSeconds, staminaSeconds, isDown, hurt, injured } = people.columns;
  if (people.occupancy[tileOfPerson(people, person)] < (isHot ? SWELTERING.fromTileInHeat : SWELTERING.fromTile)) {
    swelterSeconds[person] = Math.max(0, swelterSeconds[person] - SWELTERING.relief);
    return;
  }
  if (isDown[person]) return;
  swelterSeconds[person] += isHot ? SWELTERING.heatFactor : 1;
  if (swelterSeconds[person] < staminaSeconds[person] * SWELTERING.faintAfterStaminas) return;
  swelterSeconds[person] = 0;
  hurt[person] = injured[person] = 1;
  goDown(crowd, person, FALLS.afterFaintSeconds);
  festival.today.faints++;
}
