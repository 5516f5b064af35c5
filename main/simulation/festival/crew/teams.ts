/** The roster: how many teams there are, and which job each has at this hour. */

import { dayAt, timeOn } from '#shared/clock';
import { MOST_TEAMS, NIGHT_SHIFT_FROM, type Shift, teamsAt } from '#shared/content/crew';
import type { Team } from '#shared/festival/state';
import { centreOfTile } from '#shared/grid';
import { layTolls } from '../grounds/wear';
import type { FestivalWorld } from '../world';
import { markCover } from './cover';
import { ownChoiceOf, postAtGate, standingOrder } from './posts';

const shiftAt = (time: number): Shift =>
  time >= timeOn(dayAt(time), NIGHT_SHIFT_FROM.hour, NIGHT_SHIFT_FROM.minute) ? 'night' : 'day';

/** To be called whenever a team has started or stopped work. */
export function noteCover(world: FestivalWorld): void {
  markCover(world);
  layTolls(world);
}

function muster(world: FestivalWorld): void {
  const { teams, maxAttendeesEver } = world.festival;
  const { crew, teams: given = teamsAt(maxAttendeesEver) } = world.terms;
  const due = crew?.length ?? Math.min(MOST_TEAMS, given + world.perks.teams);
  if (crew && teams.splice(due).length > 0) noteCover(world);
  if (teams.length >= due) return;
  if (teams.length > 0) world.events.push({ type: 'teamJoined' });
  // A new team comes in by the oldest gate.
  const post = postAtGate(world, world.venues.gates[0]);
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
      rescues: 0,
    });
  }
}

/** Says whether that has changed what it covers. With nobody about, a team is at its post at once. */
function takeUpPost(world: FestivalWorld, team: Team, rank: number): boolean {
  const { job, post } =
    standingOrder(world, team, shiftAt(world.time)) ?? standingOrder(world, team, 'day') ?? ownChoiceOf(world, rank);
  const isThereAtOnce = world.crowd.people.count === 0 && team.calledTo === null;
  if (job === team.job && post === team.post && (team.isAtWork || !isThereAtOnce)) return false;
  Object.assign(team, { job, post, isAtWork: isThereAtOnce }, isThereAtOnce && { ...centreOfTile(post), path: [] });
  return true;
}

/** Says whether any team's cover has changed. */
const takeUpPosts = (world: FestivalWorld): boolean =>
  world.festival.teams.map((team, rank) => takeUpPost(world, team, rank)).includes(true);

/** Brings the roster up to date with the record, the hour and the player's orders. */
export function postTeams(world: FestivalWorld): void {
  muster(world);
  if (takeUpPosts(world)) noteCover(world);
}

/** After an edit, which may have moved a post or blocked the way to one. */
export function reviewOrders(world: FestivalWorld): void {
  for (const team of world.festival.teams) team.path = [];
  takeUpPosts(world);
  noteCover(world);
}
