/** The script words that move time on, or set a scene up outside the rules. */

import { MAX_SEED } from '#main/simulation/core/random';
import { setRecord } from '#main/simulation/festival/grounds/progression';
import { foresee } from '#main/simulation/festival/incidents/director';
import { giveCard } from '#main/simulation/festival/kit/deck';
import { removeEveryone } from '#main/simulation/festival/people/attendee';
import { shutDown, stayOpen } from '#main/simulation/festival/safety/losing';
import { startScare } from '#main/simulation/festival/safety/scares';
import { createCampaign, createSandbox, createTour, createWorld } from '#main/simulation/game/world';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { dayAt, type Speed, TICKS_PER_DAY, TICKS_PER_MINUTE, TICKS_PER_REAL_SECOND, timeOn } from '#shared/clock';
import { kindsServing } from '#shared/content/facilities';
import { INCIDENT_IDS } from '#shared/content/incidents';
import { CARD_IDS } from '#shared/content/kit';
import { LOCATIONS } from '#shared/content/locations';
import { PRESSING_NEEDS } from '#shared/content/needs';
import { MAX_ATTENDEES, MAX_RECORD } from '#shared/content/progression';
import { SCARE_KINDS, WEATHER_KINDS } from '#shared/festival/records';
import { centreOfTile, inWorld, tileAt } from '#shared/grid';
import { SURFACES } from '#shared/grounds/grounds';
import { WORLD_SIZES } from '#shared/grounds/valley';
import { MODES } from '#shared/player/set-up';
import { StepFailure } from './errors';
import type { GameStep } from './scripted-session';
import * as setUp from './set-up';
import type { Vocabulary } from './words';

const MAX_WAIT_TICKS = 100 * TICKS_PER_DAY;
const MAX_WAIT_SECONDS = MAX_WAIT_TICKS / TICKS_PER_REAL_SECOND;
const SPEED_WORDS = { paused: 0, '1x': 1, '2x': 2, '4x': 4, '8x': 8 } as const satisfies Record<string, Speed>;
const EAGER_SHARES = { calm: 0, mixed: 0.3, eager: 1 };

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

/** A need goes by its own name, or by that of the facility that serves it best. */
const NEED_WORDS = Object.fromEntries(
  PRESSING_NEEDS.flatMap((need) => [need, ...kindsServing(need).slice(0, 1)].map((word) => [word, need])),
);

export const GAME_ACTIONS: Vocabulary<GameStep> = {
  reset_game(words) {
    const mode = words.maybe(MODES);
    if (mode === 'scenario') {
      const id = words.oneOf([...BUILT_IN_SCENARIOS.keys()]);
      const plan = BUILT_IN_SCENARIOS.get(id)?.plan;
      return (session) => plan && session.begin(createTour(id, plan), 1);
    }
    const seed = words.hasMore ? words.whole('a mode or seed', 0, MAX_SEED) : 1;
    if (mode === 'campaign') {
      const size = words.maybe(WORLD_SIZES) ?? 'medium';
      return (session) => session.begin(createCampaign(seed, { size }), 1);
    }
    const location = words.maybe(LOCATIONS);
    if (mode === 'sandbox') return (session) => session.begin(createSandbox(seed, 0, location ?? 'meadow'), 1);
    return (session) => session.begin(createWorld(seed, location), 1);
  },
  wait(words) {
    const ticks = words.whole('the ticks', 0, MAX_WAIT_TICKS);
    return (session) => session.wait(ticks);
  },
  wait_seconds(words) {
    const seconds = words.number('the seconds', 0, MAX_WAIT_SECONDS);
    return (session) => session.wait(Math.round(seconds * TICKS_PER_REAL_SECOND * Math.max(1, session.speed)));
  },
  set_speed(words) {
    const speed = SPEED_WORDS[words.oneOf(keysOf(SPEED_WORDS))];
    return (session) => session.setSpeed(speed);
  },
  set_time(words) {
    const { hour, minute } = words.clockReading();
    return ({ world }) => setUp.setTime(world, timeOn(dayAt(world.time), hour, minute));
  },
  set_max_attendees(words) {
    const record = words.whole('the peak', 0, MAX_RECORD);
    return ({ world }) => setRecord(world, record);
  },

  set_tile(words) {
    const cell = words.cell();
    const surface = words.oneOf(SURFACES);
    return ({ world }) => setUp.setTile(world, cell, surface);
  },
  set_spawn_enabled(words) {
    const isOn = words.oneOf(['0', '1']) === '1';
    return ({ world }) => {
      world.festival.arrivalsOn = isOn;
    };
  },
  spawn_agents(words) {
    const [cell, count] = [words.cell(), words.whole('the count', 0, MAX_ATTENDEES)];
    const word = words.oneOf([...keysOf(setUp.SPAWN_GOALS), ...keysOf(NEED_WORDS)]);
    const spawn = {
      cell,
      count,
      goal: setUp.SPAWN_GOALS[word] ?? NEED_WORDS[word],
      eagerShare: EAGER_SHARES[words.maybe(keysOf(EAGER_SHARES)) ?? 'mixed'],
    };
    return ({ world }) => setUp.spawnAgents(world, spawn);
  },
  clear_agents: () => (session) => removeEveryone(session.world),
  force_need(words) {
    const need = NEED_WORDS[words.oneOf(keysOf(NEED_WORDS))];
    return ({ world }) => {
      for (let person = 0; person < world.crowd.people.count; person++) setUp.giveNeed(world, person, need);
    };
  },
  force_artist(words) {
    const name = words.text('the artist’s name').slice(0, 200);
    const crowd = words.whole('the crowd', 0, MAX_ATTENDEES);
    const minutes = words.whole('the minutes', 1, 24 * 60);
    const at = words.hasMore ? words.clockReading() : null;
    return ({ world }) => {
      const today = at ? timeOn(dayAt(world.time), at.hour, at.minute) : world.time + TICKS_PER_MINUTE;
      const isOver = today + minutes * TICKS_PER_MINUTE <= world.time;
      setUp.forceArtist(world, { name, crowd, minutes, start: today + (isOver ? TICKS_PER_DAY : 0) });
    };
  },
  trigger_event(words) {
    const kind = words.oneOf(WEATHER_KINDS);
    const ticks = Math.round(words.number('the seconds', 0, MAX_WAIT_SECONDS) * TICKS_PER_REAL_SECOND);
    return ({ world }) => setUp.startWeather(world, kind, ticks);
  },
  trigger_scare(words) {
    const [{ x, z }, kind] = [words.cell(), words.maybe(SCARE_KINDS) ?? 'bang'];
    return ({ world }) => {
      if (!inWorld(x, z)) throw new StepFailure('that tile is outside the valley');
      startScare(world, kind, centreOfTile(tileAt(x, z)));
    };
  },
  trigger_incident(words) {
    const [kind, minutes] = [words.oneOf(INCIDENT_IDS), words.whole('the minutes of warning', 0, 24 * 60)];
    return ({ world }) => {
      if (!foresee(world, kind, world.time + minutes * TICKS_PER_MINUTE))
        throw new StepFailure('there is nothing for it to happen to');
    };
  },
  give_kit(words) {
    const card = words.oneOf(CARD_IDS);
    return ({ world }) => giveCard(world, card);
  },
  set_death_count(words) {
    const count = words.whole('the count', 0, MAX_ATTENDEES);
    return ({ world }) => {
      world.festival.deathCount = count;
      stayOpen(world);
    };
  },
  trigger_game_over: () => (session) => shutDown(session.world, 'deaths'),
};
