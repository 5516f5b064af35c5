/** The part of a finding that says what would help. */

import { staffOf } from '#main/simulation/town/lookups';
import { BLUEPRINTS, type CivicKind, type TownKind, TRADES } from '#shared/content/town-buildings';
import type { Finding } from '#shared/protocol/campaign';
import { message, type Message } from '#shared/text/message';
import { EDUCATION } from '#shared/town/people';
import { isBeingBuilt, isRuin } from '#shared/town/town';
import type { Evidence } from './reading';

export type Help = Pick<Finding, 'help' | 'build'>;

export const NO_HELP: Help = { help: null, build: null };

export const advise = (help: Message, build: TownKind | null = null): Help => ({ help, build });

/** How to get more of a civic service: build another, unless one is burnt, unfinished or short of staff. */
export function strengthen({ town }: Evidence, kind: CivicKind): Help {
  const { jobs } = BLUEPRINTS[kind];
  const building = message(`town.building.${kind}.name`);
  const standing = town.buildings.filter((each) => each.kind === kind);
  const staff = staffOf(town);
  if (standing.length === 0) return advise(message(`report.civic.build.${kind}`), kind);
  if (standing.some(isRuin)) return advise(message('report.civic.repair', { building }));
  if (standing.some(isBeingBuilt)) return advise(message('report.civic.beingBuilt', { building }));
  if (standing.some((each) => (staff.get(each)?.length ?? 0) < jobs.length)) {
    const level = EDUCATION[TRADES[jobs[0]].level].key;
    return advise(message('report.civic.shortOfStaff', { building, level }));
  }
  return advise(message('report.civic.buildAnother', { building }), kind);
}
