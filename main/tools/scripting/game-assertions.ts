/** The script commands that check the game. */

import { tileOfPerson } from '#main/simulation/crowd/people';
import { scoreOf } from '#main/simulation/festival/day';
import { showOn, stateOf } from '#main/simulation/festival/lineup/programme';
import { Activity } from '#main/simulation/festival/people/columns';
import { isWeather } from '#main/simulation/festival/weather';
import type { World } from '#main/simulation/game/world';
import { dayAt, formatTime, minuteOfDayAt, phaseAt, PHASES, timeOn } from '#shared/clock';
import { FACILITY_KINDS, takesSlot } from '#shared/content/facilities';
import { slotsAt } from '#shared/content/progression';
import { Terrain } from '#shared/content/terrain';
import { meanJoyOf, STAGE_STATES, WEATHER_KINDS } from '#shared/festival/records';
import { cellOf, tileAt, WORLD_TILES } from '#shared/grid';
import { buildingAt, SURFACES, Tile } from '#shared/grounds/grounds';
import { lengthOf } from '#shared/maths';
import { inEnglish } from '#shared/text/translate';
import { StepFailure } from './errors';
import type { GameStep } from './scripted-session';
import { includesText, type Vocabulary, type Words } from './words';

const TILE_NAMES = [...SURFACES, ...FACILITY_KINDS];

/** Makes a word that compares a number in the world with `OP N`. */
export const counting =
  (subject: string, count: (world: World) => number) =>
  (words: Words): GameStep => {
    const check = words.comparison(subject);
    return ({ world }) => check(count(world));
  };

/** A step that fails unless what it reads from the world is the expected word. */
export function being(subject: string, expected: string, read: (world: World) => string): GameStep {
  return ({ world }) => {
    const actual = read(world);
    if (actual !== expected) throw new StepFailure(`expected ${subject} to be ${expected}, but it is ${actual}`);
  };
}

function weatherBeing(expected: 'active' | 'inactive', words: Words): GameStep {
  const kind = words.oneOf(WEATHER_KINDS);
  return being(kind, expected, (world) => (isWeather(world, kind) ? 'active' : 'inactive'));
}

function countActivity({ crowd: { people } }: World, activity: number): number {
  return people.columns.activity.subarray(0, people.count).filter((value) => value === activity).length;
}

/** What a script calls a tile. The simulation has meadow outside the grounds as `wild`, but to a script it is grass. */
function tileNameAt({ grounds }: World, tile: number): string {
  const name = buildingAt(grounds, cellOf(tile))?.kind ?? Object.keys(Tile)[grounds.tiles[tile]];
  return name === 'wild' && grounds.terrain[tile] === Terrain.meadow ? 'grass' : name;
}

function firstStageState(world: World): string {
  const stage = world.venues.billedStages.at(0);
  if (!stage) return 'gone';
  const show = showOn(world, stage.id);
  return show ? stateOf(show, world.time) : 'idle';
}

export const GAME_ASSERTIONS: Vocabulary<GameStep> = {
  assert_time_between(words) {
    const [from, to] = [words.clockReading(), words.clockReading()].map(({ hour, minute }) => timeOn(1, hour, minute));
    const minutesSinceFrom = (time: number): number => (minuteOfDayAt(time) - minuteOfDayAt(from) + 1440) % 1440;
    return ({ world: { time } }) => {
      if (minutesSinceFrom(time) <= minutesSinceFrom(to)) return;
      throw new StepFailure(
        `expected a time from ${formatTime(from)} to ${formatTime(to)}, but it is ${formatTime(time)}`,
      );
    };
  },
  assert_phase: (words) => being('the phase', words.oneOf(PHASES), ({ time }) => phaseAt(time)),
  assert_day_number: counting('the day number', ({ time }) => dayAt(time)),
  assert_max_attendees: counting('the peak', ({ festival }) => festival.maxAttendeesEver),
  assert_slots(words) {
    const kind = words.oneOf(FACILITY_KINDS.filter(takesSlot));
    return counting(`the number of ${kind} slots`, ({ festival }) => slotsAt(festival.maxAttendeesEver))(words);
  },
  assert_refused(words) {
    const text = words.text('the text of the reason');
    return ({ lastRefusal }) => {
      if (!lastRefusal) throw new StepFailure('expected the last player command to be refused, but it was not');
      if (includesText(inEnglish(lastRefusal), text)) return;
      throw new StepFailure(`expected a reason with "${text}", but it is "${inEnglish(lastRefusal)}"`);
    };
  },
  assert_tile_type(words) {
    const { x, z } = words.cell();
    const expected = words.oneOf(TILE_NAMES);
    return being('the tile', expected, (world) => tileNameAt(world, tileAt(x, z)));
  },
  assert_agent_count: counting('the head count', ({ crowd }) => crowd.people.count),
  assert_density(words) {
    const { x, z } = words.cell();
    return counting('the count on that tile', ({ crowd }) => crowd.people.occupancy[tileAt(x, z)])(words);
  },
  assert_agents_exited: counting('the number who have left', ({ festival }) => festival.exited),
  assert_agent_watching: counting('the number watching', (world) => countActivity(world, Activity.watching)),
  assert_agent_queueing: counting('the number queueing', (world) => countActivity(world, Activity.queueing)),
  assert_agent_near(words) {
    const centre = words.cell();
    const radius = words.number('the radius', 0, 2 * WORLD_TILES);
    return ({ world: { crowd } }) => {
      for (let person = 0; person < crowd.people.count; person++) {
        const { x, z } = cellOf(tileOfPerson(crowd.people, person));
        if (lengthOf(x - centre.x, z - centre.z) <= radius) return;
      }
      throw new StepFailure(`expected someone within ${radius} tiles, but there is nobody`);
    };
  },
  assert_stage_state: (words) => being('the first stage', words.oneOf(STAGE_STATES), firstStageState),
  assert_event_active: (words) => weatherBeing('active', words),
  assert_event_inactive: (words) => weatherBeing('inactive', words),
  assert_joy: counting('today’s joy', ({ festival }) => meanJoyOf(festival.today)),
  assert_score: counting('the score', ({ festival }) => scoreOf(festival)),
  assert_death_count: counting('the death count', ({ festival }) => festival.deathCount),
  assert_game_status: (words) =>
    being('the game', words.oneOf(['running', 'gameover']), ({ festival }) =>
      festival.shutDown ? 'gameover' : 'running',
    ),
};
