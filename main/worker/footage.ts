/** A time-lapse is the day played again, from its morning and the player's commands. Nothing is recorded as it happens. */

import type { RecordedCommand } from '#main/simulation/core/commands';
import type { Command } from '#main/simulation/game/commands';
import { dayAt, TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOn } from '#shared/clock';

/** A state that a day can be played from: that at the end of the day before, or that which was loaded. */
export interface Morning {
  time: number;
  state: Uint8Array;
  /** How many commands had been given by then. */
  commandsBefore: number;
}

export interface Footage {
  state: Uint8Array;
  commands: RecordedCommand<Command>[];
  /** The time of each frame. */
  times: number[];
}

/** A film has a frame every two minutes from opening until 02:00, and covers at least an hour. */
const FILMING = { everyTicks: 2 * TICKS_PER_MINUTE, untilHour: 2, leastTicks: TICKS_PER_HOUR };

/** Of the latest day of which an hour has been played, if there is one. */
export function footageOf(
  mornings: readonly Morning[],
  record: RecordedCommand<Command>[],
  now: number,
): Footage | null {
  for (const { time, state, commandsBefore } of mornings.toReversed()) {
    // A state from the small hours has nothing left to film, so it serves the day after.
    const day = dayAt(time) + Number(time >= timeOn(dayAt(time), FILMING.untilHour));
    const [from, to] = [Math.max(time, timeOn(day, 10)), Math.min(now, timeOn(day, FILMING.untilHour))];
    if (to - from < FILMING.leastTicks) continue;
    const times = Array.from(
      { length: (to - from) / FILMING.everyTicks },
      (_, frame) => from + frame * FILMING.everyTicks,
    );
    return { state, commands: record.slice(commandsBefore), times };
  }
  return null;
}
