/** The roster: how many teams there are, and which job each has at this hour. */

import { dayAt, timeOn } from '#shared/clock';
import { MOST_TEAMS, NIGHT_SHIFT_FROM, type Shift, SHIFTS, teamsAt } from '#shared/content/crew';
import type { Team } from '#shared/festival/state';
import { centreOfTile } from '#shared/grid';
import { layTolls } from '../grounds/wear';
import type { FestivalWorld } from '../world';
import { markCover } from './cover';
import { ownChoiceOf, postFor } from './posts';

export const shiftAt = (time: number): Shift =>
  time >= timeOn(dayAt(time), NIGHT_SHIFT_FROM.hour, NIGHT_SHIFT_FROM.minute) ? 'night' : 'day';

/** To be called whenever a team has started or stopped work. */
export function noteCover(world: FestivalWorld): void {
  markCover(world);
  layTolls(world);
}

function muster(world: FestivalWorld): void {
  const { teams, maxAttendeesEver } = world.festival;
  const due = Math.min(MOST_TEAMS, teamsAt(maxAttendeesEver) + world.perks.teams);
  if (teams.length >= due) return;
  if (teams.length > 0) world.events.push({ type: 'teamJoined' });
  // A new team comes in by the oldest gate.
  const { post } = ownChoiceOf(world, 0);
  while (teams.length < due) {
    teams.push({
      job: 'medics',
      post,
      orders: { day: null, night: null },
      ...centreOfTile(post),
      path: [],
      isAtWork: false,
      calledTo: null,
      workSeconds: 0,
    });
  }
}

/** Says whether that has changed what it covers. With nobody about, a team is at its post at once. */
function takeUpPost(world: FestivalWorld, team: Team, rank: number): boolean {
  const { job, post } = team.orders[shiftAt(world.time)] ?? team.orders.day ?? ownChoiceOf(world, rank);
  const isThereAtOnce = world.crowd.people.count === 0 && team.calledTo === null;
  if (job === team.job && post === team.post && (team.isAtWork || !isThereAtOnce)) return false;
  Object.assign(team, { job, post, isAtWork: isThereAtOnce }, isThereAtOnce && { ...centreOfTile(post), path: [] });
  return true;
}

/** Brings the roster up to date with the record, the hour and the player's orders. */
export function postTeams(world: FestivalWorld): void {
  muster(world);
  const changes = world.festival.teams.map((team, rank) => takeUpPost(world, team, rank));
  if (changes.includes(true)) noteCover(world);
}

/** After an edit. An order lapses if its gate or stage has gone, and every walk is thought out again. */
export function reviewOrders(world: FestivalWorld): void {
  const { teams } = world.festival;
  for (const team of teams) {
    team.path = [];
    for (const shift of SHIFTS) {
      const order = team.orders[shift];
      const post = order ? postFor(world, order.job, order.post) : undefined;
      team.orders[shift] = order && post !== undefined ? { job: order.job, post } : null;
    }
  }
  postTeams(world);
  noteCover(world);
}
