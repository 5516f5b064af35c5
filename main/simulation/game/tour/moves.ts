/** A scenario's solution is a list of *moves*: commands, each with the time on the clock at which it is given. */

import type { RecordedCommand } from '#main/simulation/core/commands';
import { dayAt, formatTime, TICKS_PER_MINUTE, timeOfReading, timeOn } from '#shared/clock';
import type { Move } from '#shared/scenario/plan';
import type { Command } from '../commands';

export const timeOfMove = ({ day, time, tick }: Move): number => timeOfReading(day, time) + tick;

/** From the record of a game since its first tick. The clock runs ahead of the ticks by each night that was skipped. */
export function movesFrom(record: readonly RecordedCommand<Command>[]): Move[] {
  let skipped = 0;
  return record.map(({ ticks, command }) => {
    const time = ticks + skipped;
    if (command.type === 'skipToMorning') skipped = timeOn(dayAt(time) + 1, 10) - ticks;
    return { day: dayAt(time), time: formatTime(time), tick: time % TICKS_PER_MINUTE, command };
  });
}
