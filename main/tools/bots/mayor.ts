/** The bot that runs the town: each morning it repairs, builds, and sets the tax and the basic income. */

import type { Campaign } from '#main/simulation/campaign/state';
import { checkCommand, runCommand } from '#main/simulation/game/commands';
import { outlookOf } from '#main/simulation/game/views/outlook';
import type { World } from '#main/simulation/game/world';
import { type Conditions, conditionsOf } from '#main/simulation/town/conditions';
import { isOfWorkingAge, staffOf } from '#main/simulation/town/lookups';
import { coverOf, type Institution } from '#main/simulation/town/rates';
import { BUSINESS } from '#main/simulation/town/services/business';
import { PUPILS_PER_TEACHER } from '#main/simulation/town/services/education';
import type { Town } from '#main/simulation/town/state';
import { vacantHomes } from '#shared/campaign/lots';
import { BLUEPRINTS, isCivic, isHome, type TownKind } from '#shared/content/town-buildings';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { clamp, countOf } from '#shared/maths';
import { levelOf, stageAt } from '#shared/town/people';
import { isBeingBuilt } from '#shared/town/town';
import { findLot } from './lots';

const POLICY = {
  /** The coins that it keeps back when it builds. */
  reserve: 100,
  /** It sets the lowest tax that leaves the treasury this much better off each year. */
  surplus: 450,
  taxPercent: { least: 25, most: 40 },
  basicIncome: { least: 4, most: 16 },
  /** It wants another institution when the staff can look after less than this share of the town. */
  cover: 0.55,
  /**
   * While a year would leave less than this, it adds no civic building, and cuts the basic income towards its least.
   */
  surplusToHire: 150,
};

const standing = (town: Town, kind: TownKind) => town.buildings.filter((building) => building.kind === kind);

function isFullyStaffed(town: Town, kind: TownKind): boolean {
  const staff = staffOf(town);
  return standing(town, kind).every((building) => staff.get(building)?.length === BLUEPRINTS[kind].jobs.length);
}

function businessWanted(town: Town, { jobless, population }: Conditions): TownKind | false {
  const schooled = countOf(town.residents, (each) => isOfWorkingAge(each) && levelOf(each) >= 2);
  if (schooled >= 6 + 3 * standing(town, 'works').length && isFullyStaffed(town, 'works')) return 'works';
  if (jobless < 2 || town.buildings.some(({ isClosed }) => isClosed)) return false;
  return standing(town, 'shop').length * 3 * BUSINESS.residentsPerShopkeeper < population ? 'shop' : 'inn';
}

function homeWanted(town: Town): TownKind | false {
  const { livingApart, noRoom } = town.pastYears[town.year].tally;
  const vacant = [
    ...vacantHomes(town),
    ...town.buildings.filter((each) => isHome(each.kind) && each.kind !== 'lodge' && isBeingBuilt(each)),
  ];
  if (vacant.length >= Math.max(1, Math.min(3, livingApart + noRoom))) return false;
  return noRoom > 1 && !vacant.some(({ kind }) => kind === 'house') ? 'house' : 'cottage';
}

/** What the town needs built, the most pressing first. */
function wishesOf(town: Town): TownKind[] {
  const now = conditionsOf(town);
  const students = countOf(town.residents, ({ age }) => stageAt(age) === 'student');
  const lacks = (kind: Institution) => coverOf(now, kind) < POLICY.cover && isFullyStaffed(town, kind) && kind;
  const wishes: (TownKind | false)[] = [
    students > 1.3 * now.staff.school * PUPILS_PER_TEACHER && isFullyStaffed(town, 'school') && 'school',
    homeWanted(town),
    businessWanted(town, now),
    lacks('police'),
    lacks('hospital'),
    lacks('fireStation'),
  ];
  return wishes.filter((kind) => kind !== false);
}

function buildOn(world: World, town: Town, plots: readonly number[], kind: TownKind): boolean {
  if (town.treasury.coins < BLUEPRINTS[kind].price + POLICY.reserve) return false;
  const site = findLot(town, plots, kind, (each) => !checkCommand(world, { type: 'buildInTown', site: each }));
  return site !== undefined && !runCommand(world, { type: 'buildInTown', site });
}

function setPolicies(world: World, campaign: Campaign): void {
  const { town } = campaign;
  const { taxPercent, basicIncome, surplus, surplusToHire } = POLICY;
  const isNeedy = town.pastYears[town.year].tally.notGettingBy > 0 && town.treasury.coins > 0;
  const coins = clamp(town.basicIncome + (isNeedy ? 2 : -1), basicIncome.least, basicIncome.most);
  runCommand(world, { type: 'setBasicIncome', coins });
  for (let percent = taxPercent.least; percent <= taxPercent.most; percent += 5) {
    runCommand(world, { type: 'setTax', percent });
    if (town.treasury.coins >= 0 && outlookOf(world, campaign) >= surplus) return;
  }
  while (town.basicIncome > basicIncome.least && outlookOf(world, campaign) < surplusToHire) {
    runCommand(world, { type: 'setBasicIncome', coins: town.basicIncome - 1 });
  }
}

/** Repairs, then builds what is most needed for as long as the money lasts, then balances the books. */
export function manageTown(world: World, campaign: Campaign, buildsInstitutions: boolean): void {
  const { town } = campaign;
  for (const { id } of town.buildings) runCommand(world, { type: 'repair', buildingId: id });
  const canKeep = (kind: TownKind): boolean =>
    !isCivic(kind) || (buildsInstitutions && outlookOf(world, campaign) >= POLICY.surplusToHire);
  // Once the town is full, homes go to the outposts.
  const outposts = campaign.realm.coveredSettlements.flatMap(({ claimedTerritories }) => claimedTerritories);
  const build = (kind: TownKind): boolean =>
    buildOn(world, town, TOWN_PLOTS, kind) || (isHome(kind) && buildOn(world, town, outposts, kind));
  while (wishesOf(town).some((kind) => canKeep(kind) && build(kind)));
  setPolicies(world, campaign);
}
