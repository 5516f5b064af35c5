/** How a settlement comes to be: staking it out, moving settlers in, and founding it. */

import { broodOf, youngCouples } from '#main/simulation/town/couples';
import { foundHousehold, moveInto, settleHouseholds, spareBeds } from '#main/simulation/town/households';
import { familiesOf, homeOfResident, householdOf, isAdult, partnerOf, tell } from '#main/simulation/town/lookups';
import { labour } from '#main/simulation/town/services/labour';
import type { Town } from '#main/simulation/town/state';
import { favours } from '#shared/campaign/districts';
import { isInOutpost } from '#shared/campaign/lots';
import { isByRiver } from '#shared/campaign/prospects';
import { buildingsOf, noGoods, type Realm, residentsOf, type Settlement, settlementAt } from '#shared/campaign/realm';
import { BLUEPRINTS, isHome } from '#shared/content/town-buildings';
import { leastBy, scramble } from '#shared/maths';
import type { GameEvent } from '#shared/protocol/events';
import { message } from '#shared/text/message';
import type { Resident } from '#shared/town/people';
import { isRuin, isWorking, type TownBuilding } from '#shared/town/town';
import type { Country } from '../country';

const NAMES = (
  'Larkfield Otterby Highfold Thistlewick Emberley Stonereach Mossgate Wrenhollow Farthing Brackenside Tansy ' +
  'Kettlewell Dunmere Hartsrest Coppergill Fiddlers Applegarth'
).split(' ');

export function addSettlement(realm: Realm, seed: number, plot: number): void {
  const id = realm.nextSettlementId++;
  const round = Math.floor((id - 1) / NAMES.length);
  realm.coveredSettlements.push({
    id,
    name: `${NAMES[(scramble(seed) + id * 5) % NAMES.length]}${round > 0 ? ` ${round + 1}` : ''}`,
    isFirstOutpost: realm.coveredSettlements.length === 0,
    foundingState: 'provisional',
    claimedTerritories: [plot],
    coreBuildingId: 0,
    stock: noGoods(),
    delivered: noGoods(),
    made: noGoods(),
    hasLandBoard: true,
    layout: [],
    wonLayout: [],
    run: null,
    crews: 0,
    districts: [],
    hasBanner: false,
    isCutOff: false,
  });
}

/** A vacant home for settlers. A lodge will do while it is still being built; any other home must be finished. */
export function homeForSettlers(town: Town, settlement: Settlement): TownBuilding | undefined {
  const taken = new Set(town.households.map(({ homeId }) => homeId));
  return buildingsOf(town, settlement).find(
    (each) => isHome(each.kind) && !taken.has(each.id) && (each.kind === 'lodge' ? !isRuin(each) : isWorking(each)),
  );
}

/**
 * Who would go from the town to settle in this home: the young couple who are shortest of room, with their children. If
 * there is no such couple, any adult goes, with their partner and children.
 */
export function settlersFor(town: Town, home: TownBuilding): Resident[] | undefined {
  const families = familiesOf(town);
  const adults = town.residents.filter(isAdult).map((one) => [one, partnerOf(town, one) ?? one]);
  for (const couples of [youngCouples(town), adults]) {
    const parties = couples
      .filter((couple) => couple.every((each) => !isInOutpost(homeOfResident(town, each))))
      .map((couple) => broodOf(town, families, couple))
      .filter((party) => party.length <= BLUEPRINTS[home.kind].beds);
    const party = leastBy(parties, ([first]) => spareBeds(town, families, householdOf(town, first)) * 100 + first.age);
    if (party) return party;
  }
  return undefined;
}

export function moveSettlersIn(town: Town, settlement: Settlement): void {
  const home = homeForSettlers(town, settlement);
  const party = home && settlersFor(town, home);
  if (!party) return;
  const household = foundHousehold(town, party[0].familyName, home);
  const families = familiesOf(town);
  for (const settler of party) {
    moveInto(town, families, settler, household);
    tell(town, settler, message('story.settled', { settlement: settlement.name }));
  }
  settleHouseholds(town);
}

/**
 * Updates what follows from where buildings and people are. A settlement is founded once it has a lodge and a resident,
 * and a building is favoured while it stands in a district of its kind. `cutOff` lists the settlements with no road to town.
 */
export function reconcile(lands: Country, cutOff: readonly number[]): GameEvent[] {
  const { town, realm } = lands;
  const events: GameEvent[] = [];
  const settlements = realm.coveredSettlements;
  for (const settlement of settlements.filter(({ foundingState }) => foundingState === 'provisional')) {
    settlement.coreBuildingId = buildingsOf(town, settlement).find(({ kind }) => kind === 'lodge')?.id ?? 0;
    if (!settlement.coreBuildingId || residentsOf(town, settlement).length === 0) continue;
    if (settlements.every(({ foundingState }) => foundingState === 'provisional')) {
      for (const each of settlements) each.isFirstOutpost = each === settlement;
    }
    settlement.foundingState = 'founded';
    events.push({ type: 'settlementFounded', name: settlement.name, plot: settlement.claimedTerritories[0] });
  }
  for (const settlement of settlements) settlement.isCutOff = cutOff.includes(settlement.id);
  let hasWayChanged = false;
  for (const building of town.buildings) {
    const settlement = settlementAt(realm, building);
    const cutOffIn = settlement?.isCutOff ? settlement.id : 0;
    hasWayChanged ||= cutOffIn !== building.cutOffIn;
    building.cutOffIn = cutOffIn;
    building.isByRiver = isByRiver(lands, building);
    building.isFavoured = settlement?.districts.some((district) => favours(district, building)) ?? false;
  }
  if (hasWayChanged) labour(town);
  return events;
}
