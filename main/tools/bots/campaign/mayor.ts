/** The bot that runs the town: each morning it repairs, builds, and sets the tax and the basic income. */

import type { Campaign } from '#main/simulation/campaign/state';
import { licenceOf } from '#main/simulation/campaign/terms';
import { runCommand } from '#main/simulation/game/commands';
import { outlookOf } from '#main/simulation/game/views/outlook';
import { ticketsFor } from '#main/simulation/game/views/tickets';
import type { World } from '#main/simulation/game/world';
import { type Conditions, conditionsOf } from '#main/simulation/town/conditions';
import { isOfWorkingAge, staffOf } from '#main/simulation/town/lookups';
import { coverOf, type Institution } from '#main/simulation/town/rates';
import { BUSINESS } from '#main/simulation/town/services/business';
import { PUPILS_PER_TEACHER } from '#main/simulation/town/services/education';
import type { Town } from '#main/simulation/town/state';
import { vacantHomes } from '#shared/campaign/lots';
import { linkedStores } from '#shared/campaign/realm';
import { BLUEPRINTS, isCivic, isHome, type TownKind } from '#shared/content/town-buildings';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { clamp, countOf, leastBy } from '#shared/maths';
import { levelOf, stageAt } from '#shared/town/people';
import { isBeingBuilt, POLICY_LIMITS } from '#shared/town/town';
import { findClearLot } from './lots';

const POLICY = {
  /** The coins that it keeps back when it builds. */
  reserve: 100,
  /** It sets the lowest tax that leaves the treasury this much better off each year: for each ticket and act, or at least in all. */
  surplusPerTicket: 0.6,
  surplus: 450,
  taxPercent: { least: 25, most: 40 },
  basicIncome: { least: 4, most: 16 },
  /** It wants another institution when the staff can look after less than this share of the town. */
  cover: 0.55,
  /**
   * While a year would leave less than this, it adds no civic building, and cuts the basic income towards its least.
   */
  surplusToHire: 150,
  /** From Act 3 until the town is Flourishing, it offers this share of the treasury as a family grant. */
  grantShare: 0.06,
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

function buildOn(world: World, campaign: Campaign, plots: readonly number[], kind: TownKind): boolean {
  if (campaign.town.treasury.coins < BLUEPRINTS[kind].price + POLICY.reserve) return false;
  const site = findClearLot(world, campaign, plots, kind);
  return site !== undefined && !runCommand(world, { type: 'buildInTown', site });
}

/** Once the town is full, buildings go to the outposts that have a road to it. */
function build(world: World, campaign: Campaign, kind: TownKind): boolean {
  const outposts = linkedStores(campaign.realm).flatMap(({ claimedTerritories }) => claimedTerritories);
  return buildOn(world, campaign, TOWN_PLOTS, kind) || buildOn(world, campaign, outposts, kind);
}

/** Adds a hospital or a police station, whichever there are fewer of, if the licence is too small for these tickets. */
export function widenLicence(world: World, campaign: Campaign, tickets: number): void {
  const { town } = campaign;
  if (licenceOf(campaign).value >= tickets) return;
  const kinds = (['police', 'hospital'] as const).filter((kind) => isFullyStaffed(town, kind));
  const kind = leastBy(kinds, (each) => standing(town, each).length);
  if (kind) build(world, campaign, kind);
}

export function offerFamilyGrant(world: World, { town, actState, config }: Campaign): void {
  const isWanted = actState.currentAct >= 3 && town.residents.length < config.finale.minPopulation;
  const coins = isWanted ? clamp(Math.round(town.treasury.coins * POLICY.grantShare), 0, POLICY_LIMITS.familyGrant) : 0;
  if (coins !== town.familyGrant) runCommand(world, { type: 'setFamilyGrant', coins });
}

function setPolicies(world: World, campaign: Campaign): void {
  const { town } = campaign;
  const { taxPercent, basicIncome, surplusToHire } = POLICY;
  const surplus = Math.max(
    POLICY.surplus,
    POLICY.surplusPerTicket * ticketsFor(world).tickets * campaign.actState.currentAct,
  );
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
  while (wishesOf(town).some((kind) => canKeep(kind) && build(world, campaign, kind)));
  setPolicies(world, campaign);
}
