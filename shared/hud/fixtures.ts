/** What the timeline shows besides sets and weather: the next train or ferry, high tide, and the parade. */

import { dayAt, formatTime, isOpenAt, TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOfReading } from '../clock';
import { type Arrivals, BY_COACH, type Landscape } from '../content/landscape';
import type { Parade } from '../scenario/plan';
import { message, type Message } from '../text/message';

export interface Fixture {
  kind: Arrivals['by'] | 'tide' | 'parade';
  start: number;
  text: Message;
  tip: Message;
}

/** The usual coaches come too often to be worth a line. */
function nextArrival({ by, everyMinutes }: Arrivals, time: number): Fixture[] {
  const everyTicks = everyMinutes * TICKS_PER_MINUTE;
  const start = Math.ceil(time / everyTicks) * everyTicks;
  if (!isOpenAt(start) || (by === BY_COACH.by && everyMinutes === BY_COACH.everyMinutes)) return [];
  const text = message(`timeline.${by}`, { time: formatTime(start) });
  return [{ kind: by, start, text, tip: message('timeline.arrivalTip', { minutes: everyMinutes }) }];
}

/** The day on which something daily that ends at this reading is next to come, or is still going on. */
const dayOfNext = (end: string, time: number): number => dayAt(time) + (timeOfReading(dayAt(time), end) < time ? 1 : 0);

export function fixturesAt(time: number, { arrivals, tide }: Landscape, parade: Parade | null): Fixture[] {
  const fixtures = nextArrival(arrivals, time);
  if (tide) {
    const start = timeOfReading(dayOfNext(tide.high, time), tide.high);
    // A day is added so that a flood which begins before the first opening still has a reading.
    const rising = formatTime(start + (24 - tide.hours) * TICKS_PER_HOUR);
    const text = message('timeline.highTide', { time: tide.high, rising });
    fixtures.push({ kind: 'tide', start, text, tip: message('timeline.tideTip') });
  }
  if (parade) {
    const start = timeOfReading(dayOfNext(parade.until, time), parade.from);
    const text = message('timeline.parade', { start: parade.from, end: parade.until });
    fixtures.push({ kind: 'parade', start, text, tip: message('timeline.paradeTip') });
  }
  return fixtures;
}
