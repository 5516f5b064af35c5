/** One year in town. It passes all at once, at the dawn after each festival. */

import { milestoneAt } from '#shared/content/milestones';
import type { GameEvent } from '#shared/protocol/events';
import { stageAt } from '#shared/town/people';
import { blankYear, type FestivalSummary } from '#shared/town/records';
import { aging } from './services/aging';
import { business } from './services/business';
import { crime } from './services/crime';
import { economy } from './services/economy';
import { education } from './services/education';
import { fire } from './services/fire';
import { health } from './services/health';
import { labour } from './services/labour';
import type { Town } from './state';

/** What happens in a year, in order. Each service sees the town as the one before left it. */
const SERVICES: readonly ((town: Town, festival: FestivalSummary) => void)[] = [
  aging,
  education,
  labour,
  business,
  economy,
  crime,
  health,
  fire,
];

/** Takes the census, files this year's record, and starts a blank one. */
export function closeBooks(town: Town): void {
  const record = town.thisYear;
  for (const { age } of town.residents) record.census[stageAt(age)]++;
  record.treasury = town.treasury.coins;
  town.pastYears.push(record);
  town.thisYear = blankYear(town.year + 1);
}

/** Reads nothing but its two arguments, and changes nothing but the town. */
export function passYear(town: Town, festival: FestivalSummary): GameEvent[] {
  const from = milestoneAt(town.residents.length);
  town.year++;
  town.thisYear.festival = festival;
  for (const service of SERVICES) service(town, festival);
  closeBooks(town);
  const to = milestoneAt(town.residents.length);
  const passed: GameEvent = { type: 'yearPassed', year: town.year };
  return to === from ? [passed] : [passed, { type: 'milestoneChanged', from, to }];
}
