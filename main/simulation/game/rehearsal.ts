import { createRandom } from '#main/simulation/core/random';
import { verdictOf } from '#main/simulation/festival/joy/verdict';
import { timeOn } from '#shared/clock';
import { nextNightAt } from '#shared/festival/timetable';
import type { Forecast } from '#shared/protocol/notices';
import { tick } from './tick';
import { goalsOfToday } from './tour/goals';
import { nightReport } from './views/night-report';
import type { World } from './world';

const PROGRESS_EVERY_TICKS = 50;

/**
 * Plays a throwaway copy of the world to 03:00, and reports where danger built. A scenario's goes on until the last fan
 * has left, since its goals are judged then.
 * The copy draws other numbers than the real night will, so this is a forecast and not a promise. Nothing shuts it
 * down, so that one bad place does not hide the rest, and it gives away no incident that has not been foreseen.
 */
export function rehearse(copy: World, onProgress: (share: number) => void): Forecast {
  const { festival, crowd, time: start } = copy;
  const [end, latest] = [3, 9].map((hour) => timeOn(nextNightAt(start), hour));
  const isOver = (): boolean => copy.time >= (copy.tour && crowd.people.count > 0 ? latest : end);
  crowd.random = createRandom(copy.seed + copy.ticks, 'rehearsed crowd');
  copy.outside.random = createRandom(copy.seed + copy.ticks, 'rehearsed outside');
  festival.random.attendees = createRandom(copy.seed + copy.ticks, 'rehearsed attendees');
  Object.assign(festival, { gatesHeld: false, deaths: [], alertLog: [], alerts: [], pastDays: [] });
  festival.worstPressure.fill(0);
  copy.scenario = { ...copy.scenario, objectives: [] };

  // The clock of a festival that has already finished stands still.
  while (!isOver() && !festival.shutDown) {
    festival.omens = [];
    copy.events.length = 0;
    tick(copy);
    if (copy.ticks % PROGRESS_EVERY_TICKS === 0) onProgress(Math.min(1, (copy.time - start) / (end - start)));
  }
  festival.today.verdict = verdictOf(copy);
  return { ...nightReport(copy), goals: copy.tour ? goalsOfToday(copy.tour, copy) : [] };
}
