/** Checks 5 to 7: pushing, in whole worlds. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { addAttendee } from '#main/simulation/festival/people/attendee';
import { Activity, Goal, Plan } from '#main/simulation/festival/people/columns';
import { runCommand } from '#main/simulation/game/commands';
import { tick } from '#main/simulation/game/tick';
import { createWorld } from '#main/simulation/game/world';
import { runGameLine } from '#main/tools/scripting/game-steps';
import { ScriptedSession } from '#main/tools/scripting/scripted-session';
import { forceArtist, giveNeed } from '#main/tools/scripting/set-up';
import { TICKS_PER_REAL_SECOND, timeOn } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { at, tileOf } from '../../support/cells';

const row = (kind, x, from, to) => ({ type: 'place', kind, facing: 'west', from: at(x, from), to: at(x, to) });

/** Two rows of 39 tiles, five tiles apart. */
export const BARRIERS = [row('barrier', 27, 7, 43), row('barrier', 22, 7, 43)];
/** Three rows, from the 28 sections that the real night's record allows. */
export const BARRIERS_WITHIN_SLOTS = [
  row('barrier', 27, 9, 42),
  row('barrier', 22, 13, 37),
  row('barrier', 17, 18, 33),
];
export const THREE_MORE_GATES = [8, 17, 38].map((z) => row('gate', 0, z, z));

function worldAfter(seed, lines, commands) {
  const session = new ScriptedSession(createWorld(seed));
  for (const line of lines) runGameLine(session, line);
  for (const command of commands) runCommand(session.world, command);
  return session.world;
}

const OPEN_FIELD = [
  'set_spawn_enabled 0',
  'set_max_attendees 9000',
  'demolish_at 20 30',
  'demolish_at 15 25',
  'demolish_at 20 20',
];

/** They have no needs, so that nothing but the geometry relieves the pressure. */
function addFans(world, count, setId, eagerShare, plan, fromX) {
  const { columns } = world.crowd.people;
  for (let made = 0; made < count; made++) {
    const person = addAttendee(world, tileOf(fromX + (Math.floor(made / 40) % 12), 6 + (made % 40)), setId, eagerShare);
    columns.plan[person] = plan;
    for (const { inSeconds } of world.needClocks) inSeconds[person] = 1e6;
  }
}

function worstTile({ crowd: { people } }) {
  let worst = 0;
  for (let person = 0; person < people.count; person++)
    worst = Math.max(worst, people.occupancy[tileOfPerson(people, person)]);
  return worst;
}

/** Runs until the first crush, or for so long. With `holdsClock`, the set or the exodus never ends. */
function watch(world, seconds, holdsClock = true) {
  const { time } = world;
  const result = { crushAfterSeconds: null, worstTile: 0, frontRow: 0 };
  for (let second = 1; second <= seconds && result.crushAfterSeconds === null; second++) {
    if (holdsClock) world.time = time;
    for (let step = 0; step < 10; step++) tick(world);
    result.worstTile = Math.max(result.worstTile, worstTile(world));
    if (result.worstTile >= PEOPLE_PER_TILE.crush) result.crushAfterSeconds = second;
  }
  result.frontRow = Math.min(...[25, 26, 27, 28].map((z) => world.crowd.people.occupancy[tileOf(29, z)]));
  return result;
}

function stageWorld(seed, count, eagerShare, commands) {
  const world = worldAfter(seed, OPEN_FIELD, commands);
  const set = forceArtist(world, { name: 'Check', crowd: count, start: 0, minutes: 600 });
  addFans(world, count, set.id, eagerShare, Plan.attendingSet, 2);
  return world;
}

export const atStage = (seed, count, eagerShare, seconds, commands = []) =>
  watch(stageWorld(seed, count, eagerShare, commands), seconds);

/** Everyone is already out of patience. */
export function atGates(seed, count, seconds, commands = []) {
  const world = worldAfter(seed, [...OPEN_FIELD, 'set_time 0 0'], commands);
  addFans(world, count, 0, 1, Plan.goingHome, 4);
  world.crowd.people.columns.heldUpSeconds.fill(500);
  return watch(world, seconds);
}

/** A whole day as booked and played, with needs, queues and gates, up to the end of a headliner of about 2,000. */
export function onARealNight(seed, commands) {
  const lines = ['set_max_attendees 2700', 'set_time 3 0', 'skip_to_morning'];
  const facilities = [
    row('bathroom', 8, 2, 16),
    row('food', 8, 36, 50),
    row('gate', 0, 18, 22),
    row('gate', 0, 30, 34),
  ];
  const world = worldAfter(seed, lines, [...facilities, ...commands]);
  return watch(world, (timeOn(2, 23, 55) - world.time) / 10, false);
}

/** How long the 50 nearest the stage take to get clear of its crowd, once they need a bathroom. */
export function secondsToGetOut(seed, eagerShare) {
  const world = stageWorld(seed, eagerShare === 1 ? 700 : 1500, eagerShare, []);
  runCommand(world, row('bathroom', 8, 10, 42));
  watch(world, 150);
  const { people } = world.crowd;
  const { x, z, handle, goal, activity } = people.columns;
  const metresFromStage = (person) => Math.hypot(x[person] - 2 * at(30, 27).x, z[person] - 2 * at(30, 27).z);
  const nearest = Array.from({ length: people.count }, (_, person) => person).toSorted(
    (a, b) => metresFromStage(a) - metresFromStage(b),
  );
  const edgeMetres = metresFromStage(nearest[Math.floor(0.95 * people.count)]);
  let inside = nearest.slice(0, 50).map((person) => (giveNeed(world, person, 'toilet'), handle[person]));

  for (let second = 1; second <= 300; second++) {
    watch(world, 1);
    inside = inside.filter((each) => {
      const person = people.personByHandle[each];
      const isClear = metresFromStage(person) > edgeMetres || people.occupancy[tileOfPerson(people, person)] < 6;
      return !(isClear && goal[person] === Goal.errand) && activity[person] < Activity.queueing;
    });
    if (inside.length === 0) return second;
  }
  return Infinity;
}

export const LANES_INSTEAD = [row('lanes', 0, 22, 22), { type: 'demolish', from: at(0, 26), to: at(0, 26) }];

/** 1,200 fans come within the hour before their set, with the gates held for its first hour or not at all. */
export function atTheEntrance(seed, isHeld, commands = []) {
  const world = worldAfter(seed, OPEN_FIELD.slice(1), commands);
  const { festival, outside } = world;
  const set = forceArtist(world, { name: 'Check', crowd: 1200, start: timeOn(1, 11, 30), minutes: 180 });
  for (const other of festival.sets) if (other !== set) other.arrived = other.crowd;
  festival.gatesHeld = isHeld;
  let newtons = 0;
  while (world.time < timeOn(1, 12, 30) && festival.deaths.length === 0) {
    tick(world);
    if (world.ticks % 10 === 0)
      newtons = Math.max(newtons, ...outside.people.columns.pressure.subarray(0, outside.people.count));
  }
  const [alert, death] = [festival.alertLog.find(({ isOutside }) => isOutside), festival.deaths[0]];
  return { newtons, realSecondsOfWarning: alert && death ? (death.time - alert.time) / TICKS_PER_REAL_SECOND : null };
}
