/** What can be wrong with a plan whose every field is sound by itself. The editor may save such a plan, but nobody can play it. */

import { TICKS_PER_MINUTE, timeOfReading, timeOn } from '../clock';
import { isGate, standsInFence } from '../content/facilities';
import { MEASURES, STARS } from '../content/goals';
import { warningMinutesOf } from '../content/incidents';
import { Terrain } from '../content/terrain';
import { LINEUP } from '../festival/timetable';
import { type Cell, cellsOf, inWorld, isOnePiece, tileAt } from '../grid';
import { footprintOf, type Site } from '../grounds/buildings';
import { checkGateway, checkTerrain } from '../grounds/grounds';
import { gateFits, groundsPlots, inInterior } from '../grounds/plots';
import { type Message, message } from '../text/message';
import { refuse } from '../text/refusals';
import { bare } from '../typed';
import { LEGENDS, tilesOf, valueOfLetter } from './charts';
import { buildingOf, ownersOf } from './layout';
import { stopsOf } from './parade';
import { type Goal, type Plan, type PlannedDay, SHOWTIME_READINGS } from './plan';

type Path = (string | number)[];

export interface PlanProblem {
  /** The field at fault. */
  path: Path;
  /** A sentence that makes sense without the field's name. */
  said: Message;
  /** Where on the map to look. */
  cell?: Cell;
}

type Problems = Generator<PlanProblem>;

/** The words that a file uses for something, whatever their capitals. */
const wordAmong = (words: readonly string[] | undefined, written = ''): string | undefined =>
  words?.find((word) => bare(word) === bare(written));

/** What a goal is about, in the game's own spelling; or '' if it is about nothing in particular. */
export const subjectOf = ({ measure, of }: Goal): string => wordAmong(MEASURES[measure].of, of) ?? '';

/** A goal with no id is named for its measure, with its subject and its day if it has them. */
export const idOfGoal = (goal: Goal): string =>
  goal.id || [goal.measure, subjectOf(goal), goal.day].filter(Boolean).join('-');

/** These make a map unreadable, so even a draft must be free of them. */
export function* chartProblems(plan: Plan): Problems {
  for (const name of ['terrain', 'heights'] as const) {
    const { rows } = plan[name];
    for (const [index, row] of rows.entries()) {
      const path = [name, 'rows', index];
      const letter = [...new Set(row)].find((each) => valueOfLetter(LEGENDS[name], each) < 0);
      const letters = LEGENDS[name].filter((each) => each !== null).join(' ');
      if (letter)
        yield { path, said: message('planProblem.letter', { letter, column: row.indexOf(letter) + 1, letters }) };
      if (row.length !== rows[0].length)
        yield { path, said: message('planProblem.ragged', { length: row.length, first: rows[0].length }) };
    }
  }
}

function faultOfSite(site: Site, owners: Uint8Array, terrain: Uint8Array, taken: Set<number>): Message | undefined {
  const isInFence = standsInFence(site.kind);
  if (isInFence && !gateFits(owners, site)) return refuse('gateOffPerimeter').message;
  for (const { x, z } of cellsOf(footprintOf(site))) {
    if (!isInFence && !inInterior(owners, x, z)) return refuse('outsideGrounds').message;
    const refusal = isInFence ? checkGateway(terrain, site) : checkTerrain(terrain, { x, z }, site.kind);
    if (refusal) return refusal.message;
    if (taken.has(tileAt(x, z))) return refuse('occupied').message;
    taken.add(tileAt(x, z));
  }
  return undefined;
}

function* paradeProblems({ parade }: Plan, owners: Uint8Array, terrain: Uint8Array, taken: Set<number>): Problems {
  if (!parade) return;
  const path = ['parade', 'route'];
  if (parade.route.length < 2) yield { path, said: message('planProblem.shortRoute') };
  if (timeOfReading(1, parade.until) <= timeOfReading(1, parade.from))
    yield { path: ['parade', 'until'], said: message('planProblem.endsFirst') };
  const isRoad = ({ x, z }: Cell): boolean =>
    inWorld(x, z) && inInterior(owners, x, z) && terrain[tileAt(x, z)] === Terrain.road && !taken.has(tileAt(x, z));
  const cell = stopsOf(parade)
    .flatMap((stop) => [...cellsOf(footprintOf(stop))])
    .find((each) => !isRoad(each));
  if (cell) yield { path, cell, said: message('planProblem.offRoad', { x: cell.x, z: cell.z }) };
}

function* mapProblems(plan: Plan): Problems {
  const [owners, terrain, taken] = [ownersOf(plan), tilesOf(plan.terrain, LEGENDS.terrain), new Set<number>()];
  if (plan.grounds.length === 0) return yield { path: ['grounds'], said: message('planProblem.noGrounds') };
  if (!isOnePiece(groundsPlots(owners))) yield { path: ['grounds'], said: message('planProblem.groundsInPieces') };
  for (const [index, thing] of plan.things.entries()) {
    const site = buildingOf(thing, owners);
    const why = faultOfSite(site, owners, terrain, taken);
    const [facility, { x, z }] = [message(`facility.${site.kind}.name`), site];
    if (why)
      yield { path: ['things', index], cell: { x, z }, said: message('planProblem.thing', { facility, x, z, why }) };
  }
  if (!plan.things.some(({ kind }) => isGate(kind))) yield { path: ['things'], said: message('planProblem.noGate') };
  yield* paradeProblems(plan, owners, terrain, taken);
}

function* lineupProblems({ lineup }: PlannedDay, day: number): Problems {
  const path = ['days', day - 1, 'lineup'];
  const billed = lineup.filter(({ showtime }) => showtime);
  if (lineup.length < 2) yield { path, said: message('planProblem.fewArtists', { day }) };
  if (!billed.some(({ showtime }) => showtime === SHOWTIME_READINGS.at(-1)))
    yield { path, said: message('planProblem.noHeadliner', { day, time: SHOWTIME_READINGS.at(-1) ?? '' }) };
  if (billed.length > LINEUP.mostBilled)
    yield { path, said: message('planProblem.manyBilled', { day, most: LINEUP.mostBilled }) };
  for (const [index, { name, showtime, contracted, demand, rival }] of lineup.entries()) {
    const at = (field: string, said: Message): PlanProblem => ({ path: [...path, index, field], said });
    if (!name || lineup.findIndex((other) => other.name === name) < index)
      yield at('name', message('planProblem.artistName', { day }));
    if (showtime ? !SHOWTIME_READINGS.includes(showtime) : contracted)
      yield at('showtime', message('planProblem.showtime', { name, times: SHOWTIME_READINGS.join(', ') }));
    if (demand === 'noRival' && (rival === name || !lineup.some((other) => other.name === rival)))
      yield at('rival', message('planProblem.rival', { name, day }));
  }
}

function* dayProblems({ weather, incidents }: PlannedDay, day: number): Problems {
  const timeOf = (reading: string): number => timeOfReading(1, reading);
  for (const [index, { from, until }] of weather.entries()) {
    if (timeOf(until) <= timeOf(from))
      yield { path: ['days', day - 1, 'weather', index, 'until'], said: message('planProblem.endsFirst') };
  }
  for (const [index, { kind, time }] of incidents.entries()) {
    const path = ['days', day - 1, 'incidents', index];
    // Its warning may not come in the first hour after opening.
    const minutes = 60 + warningMinutesOf(kind);
    const isTooEarly = timeOf(time) < minutes * TICKS_PER_MINUTE;
    if (isTooEarly || timeOf(time) >= timeOn(1, 0))
      yield { path: [...path, 'time'], said: message('planProblem.incidentTime', { day, minutes }) };
    if (incidents.findIndex((other) => other.kind === kind) < index)
      yield { path: [...path, 'kind'], said: message('planProblem.incidentTwice', { day }) };
  }
}

function* goalProblems({ goals, days }: Plan): Problems {
  for (const [index, goal] of goals.entries()) {
    const words = MEASURES[goal.measure].of;
    if (words && !subjectOf(goal))
      yield { path: ['goals', index, 'of'], said: message('planProblem.subject', { words: words.join(', ') }) };
    if (goal.day && goal.day > days.length)
      yield { path: ['goals', index, 'day'], said: message('planProblem.goalDay', { day: goal.day }) };
    if (goals.findIndex((other) => idOfGoal(other) === idOfGoal(goal)) < index)
      yield { path: ['goals', index], said: message('planProblem.goalTwice', { id: idOfGoal(goal) }) };
  }
  for (const star of STARS) {
    if (!goals.some((goal) => goal.star === star))
      yield { path: ['goals'], said: message('planProblem.noGoal', { star }) };
  }
}

/** Everything that keeps a plan from being played. It works each one out only when asked for it. */
export function* planProblems(plan: Plan): Problems {
  yield* chartProblems(plan);
  yield* mapProblems(plan);
  if (plan.days.length === 0) yield { path: ['days'], said: message('planProblem.noDays') };
  for (const [index, day] of plan.days.entries()) {
    yield* lineupProblems(day, index + 1);
    yield* dayProblems(day, index + 1);
  }
  yield* goalProblems(plan);
  const twice = plan.cards.findIndex((card, index) => plan.cards.indexOf(card) < index);
  if (twice >= 0) yield { path: ['cards', twice], said: message('planProblem.cardTwice') };
}
