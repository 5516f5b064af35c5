/** Enters a judged moment in someone's night, and in the day's accounts. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { FAN_KINDS } from '#shared/content/fans';
import { DELIGHTS, MOST_JOY } from '#shared/content/joy';
import { setById } from '../lineup/programme';
import { Activity, hasSeenTheirAct, Role } from '../people/columns';
import { FAN_TRAITS } from '../people/fans';
import type { FestivalWorld } from '../world';
import { moment } from './moment';
import { squareOf, SQUARES } from './state';
import { COMFORT, KEPT, LOSSES } from './tuning';

/** Only a ticket holder's joy is scored. A ticket runs out when the day does. */
function isScored({ crowd }: FestivalWorld, person: number): boolean {
  const { setId, role } = crowd.people.columns;
  return setId[person] !== 0 && role[person] === Role.fan;
}

/** Joy that has been gained since it was last banked. Adding to a typed array allocates nothing. */
const unbanked = new Float64Array(1);

/** To be called after entering any moments, so that the score moves as the day goes on. */
export function bankJoy({ festival }: FestivalWorld): void {
  festival.today.joy += unbanked[0];
  unbanked[0] = 0;
}

function settleJoy(world: FestivalWorld, person: number): void {
  const { columns } = world.crowd.people;
  const { joy, moodSum, moodWeight, isCutShort } = columns;
  if (moodWeight[person] === 0 || !isScored(world, person)) return;
  const kept = (hasSeenTheirAct(columns, person) ? 1 : KEPT.unseen) * (isCutShort[person] ? KEPT.cutShort : 1);
  const before = joy[person];
  joy[person] = Math.min(1, (kept * moodSum[person]) / moodWeight[person]);
  unbanked[0] += joy[person] - before;
}

/** For someone who is leaving the grounds. */
export function closeAccount(world: FestivalWorld, person: number): void {
  const { identity, joy } = world.crowd.people.columns;
  const { witnesses } = world.festival.ledger;
  settleJoy(world, person);
  bankJoy(world);
  for (let index = 0; index < witnesses.length; index++) {
    if (witnesses[index].identity === identity[person]) witnesses[index].joy = joy[person];
  }
}

function bearWitness(world: FestivalWorld, person: number, strength: number): void {
  const { people } = world.crowd;
  const { thought, identity, fan, joy, activity, placeId, setId } = people.columns;
  const witness = world.festival.ledger.witnesses[thought[person]];
  if (strength <= witness.strength) return;
  const watched =
    activity[person] === Activity.watching ? world.venues.stageById.get(placeId[person])?.show : undefined;
  witness.identity = identity[person];
  witness.fan = FAN_KINDS[fan[person]];
  witness.strength = strength;
  witness.tile = tileOfPerson(people, person);
  witness.time = world.time;
  witness.artist = (watched ?? setById(world.festival, setId[person]))?.artist.name ?? '';
  witness.joy = joy[person];
}

/** Turns the moment into a mood and a thought. What it lost is shared among its causes by their size. */
export function enterMoment(world: FestivalWorld, person: number, tile: number): void {
  const { fan, mood, thought, moodSum, moodWeight } = world.crowd.people.columns;
  const { ledger } = world.festival;
  const { losses, weight } = moment;
  const { minds } = FAN_TRAITS[fan[person]];

  let left = 1;
  let total = 0;
  let worst = 0;
  for (let cause = 0; cause < losses.length; cause++) {
    if (losses[cause] === 0) continue;
    losses[cause] = Math.min(LOSSES.most, losses[cause] * minds[cause]);
    left *= 1 - losses[cause];
    total += losses[cause];
    if (losses[cause] > losses[worst]) worst = cause;
  }
  const isPleased = left >= COMFORT.pleasedFrom;
  mood[person] = Math.round(MOST_JOY * left);
  thought[person] = isPleased ? moment.delight : DELIGHTS.length + worst;
  if (!isScored(world, person)) return;

  const square = squareOf(tile);
  for (let cause = 0; cause < losses.length; cause++) {
    if (losses[cause] === 0) continue;
    const lost = (weight * (1 - left) * losses[cause]) / total;
    ledger.lost[cause] += lost;
    ledger.lostInSquare[cause * SQUARES + square] += lost;
    if (cause === worst || ledger.tileInSquare[cause * SQUARES + square] === 0)
      ledger.tileInSquare[cause * SQUARES + square] = tile;
  }
  if (moodWeight[person] === 0) ledger.heads[fan[person]]++;
  else ledger.moods[fan[person]] -= moodSum[person] / moodWeight[person];
  moodSum[person] += weight * left;
  moodWeight[person] += weight;
  ledger.moods[fan[person]] += moodSum[person] / moodWeight[person];
  settleJoy(world, person);
  bearWitness(world, person, Math.round(1000 * (isPleased ? left : losses[worst])));
}
