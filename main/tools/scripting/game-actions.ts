/** The script commands that change the game. */

import { MAX_SEED } from '#main/simulation/core/random';
import { setRecord } from '#main/simulation/festival/grounds/progression';
import { judgeFestival, shutDown } from '#main/simulation/festival/safety/losing';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import type { Session } from '#main/worker/session';
import { dayAt, type Speed, TICKS_PER_DAY, TICKS_PER_MINUTE, TICKS_PER_REAL_SECOND, timeOn } from '#shared/clock';
import { FACILITY_KINDS, type FacilityKind } from '#shared/content/facilities';
import { LOCATIONS } from '#shared/content/locations';
import { MAX_ATTENDEES, MAX_RECORD } from '#shared/content/progression';
import { WEATHER_KINDS } from '#shared/festival/records';
import { FACINGS } from '#shared/grid';
import { SURFACES } from '#shared/grounds/grounds';
import { WORLD_SIZES } from '#shared/grounds/valley';
import { MODES } from '#shared/protocol/campaign';
import type { Command } from '#shared/protocol/commands';
import * as setUp from './set-up';
import type { Vocabulary, Words } from './words';

export type GameStep = (session: Session) => void;

const MAX_WAIT_TICKS = 100 * TICKS_PER_DAY;
const MAX_WAIT_SECONDS = MAX_WAIT_TICKS / TICKS_PER_REAL_SECOND;
const SPEED_WORDS = { paused: 0, '1x': 1, '2x': 2, '4x': 4, '8x': 8 } as const satisfies Record<string, Speed>;
const EAGER_SHARES = { calm: 0, mixed: 0.3, eager: 1 };

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

/** Runs ticks as the loop would at the session's speed, and moves the script's clock with them. */
function wait(session: Session, ticks: number): void {
  const startMs = session.scriptMs ?? 0;
  const msPerTick = 1000 / TICKS_PER_REAL_SECOND / Math.max(1, session.speed);
  for (let done = 1; done <= ticks && session.speed > 0; done++) {
    session.scriptMs = startMs + done * msPerTick;
    session.tick();
  }
  session.scriptMs = startMs + ticks * msPerTick;
}

export const playing =
  (command: Command): GameStep =>
  (session) => {
    session.command(command);
  };

function placing(kind: FacilityKind, words: Words): GameStep {
  const cell = words.cell();
  return playing({ type: 'place', kind, from: cell, to: cell, facing: words.maybe(FACINGS) ?? 'west' });
}

export const GAME_ACTIONS: Vocabulary<GameStep> = {
  reset_game(words) {
    const mode = words.maybe(MODES);
    const seed = words.hasMore ? words.whole('a mode or seed', 0, MAX_SEED) : 1;
    if (mode === 'campaign') {
      const size = words.maybe(WORLD_SIZES) ?? 'medium';
      return (session) => session.begin(createCampaign(seed, { size }), 1);
    }
    const location = words.maybe(LOCATIONS);
    return (session) => session.begin(createWorld(seed, location), 1);
  },
  wait(words) {
    const ticks = words.whole('the ticks', 0, MAX_WAIT_TICKS);
    return (session) => wait(session, ticks);
  },
  wait_seconds(words) {
    const seconds = words.number('the seconds', 0, MAX_WAIT_SECONDS);
    return (session) => wait(session, Math.round(seconds * TICKS_PER_REAL_SECOND * Math.max(1, session.speed)));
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

  place_building: (words) => placing(words.oneOf(FACILITY_KINDS), words),
  place_gate: (words) => placing('gate', words),
  draw_path_rect: (words) => playing({ type: 'drawPath', from: words.cell(), to: words.cell() }),
  draw_fence_line: (words) => playing({ type: 'drawFence', from: words.cell(), to: words.cell() }),
  demolish_at(words) {
    const cell = words.cell();
    return playing({ type: 'demolish', from: cell, to: cell });
  },
  annex_at: (words) => playing({ type: 'annex', at: words.cell() }),
  undo: () => playing({ type: 'undo' }),
  redo: () => playing({ type: 'redo' }),
  hold_gates: (words) => playing({ type: 'holdGates', held: words.oneOf(['0', '1']) === '1' }),
  stop_show: () => (session) => {
    session.command({ type: 'stopShow', stageId: session.world.venues.billedStages.at(0)?.id ?? 1 });
  },
  skip_to_morning: () => playing({ type: 'skipToMorning' }),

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
    const spawn = {
      cell: words.cell(),
      count: words.whole('the count', 0, MAX_ATTENDEES),
      goal: words.oneOf(setUp.SPAWN_GOALS),
      eagerShare: EAGER_SHARES[words.maybe(keysOf(EAGER_SHARES)) ?? 'mixed'],
    };
    return ({ world }) => setUp.spawnAgents(world, spawn);
  },
  clear_agents: () => (session) => setUp.clearAgents(session.world),
  force_need(words) {
    const need = words.oneOf(['bathroom', 'food']);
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
  set_death_count(words) {
    const count = words.whole('the count', 0, MAX_ATTENDEES);
    return ({ world }) => {
      world.festival.deathCount = count;
      judgeFestival(world);
    };
  },
  trigger_game_over: () => (session) => shutDown(session.world, 'deaths'),
};
