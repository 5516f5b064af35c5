/**
 * The bot that runs the realm. Each morning it works towards whatever the current act's threshold still asks for, and
 * unless it is doing the least, towards kit and more ways in.
 */

import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import type { Campaign } from '#main/simulation/campaign/state';
import { surveyOf } from '#main/simulation/campaign/ways/survey';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { MOST_GANGS } from '#shared/campaign/builders';
import { freePlots } from '#shared/campaign/claims';
import { blockAt, districtKindFor } from '#shared/campaign/districts';
import { OUTPOST_SHARE } from '#shared/campaign/lots';
import { type Prospect, prospectsOf } from '#shared/campaign/prospects';
import { buildingsOf, isSupplied, MOST_CREWS, type Settlement } from '#shared/campaign/realm';
import { STOP_LANES, WAYS } from '#shared/campaign/ways';
import { BLUEPRINTS, type TownKind, type TownSite } from '#shared/content/town-buildings';
import { areaOfPlot, centreOf, overlaps, plotsBeside, TILE_METRES } from '#shared/grid';
import { COMMON, TOWN_AREA } from '#shared/grounds/valley';
import { clamp, countOf, lengthOf, sumOf } from '#shared/maths';
import { solve } from '../haulage/solver';
import { mostTickets, ticketsDemanded } from './ambition';
import { findClearLot } from './lots';
import { linkSettlement } from './roadmender';

const SOLVER_NODES = 100;
/** With this much in the treasury, it builds what no threshold asks for. */
const RICH_COINS = 1500;
/** It hires a crew of haulers beside its runs, and a gang of builders, for each so many coins in the treasury. */
const COINS_PER_CREW = 700;
const COINS_PER_GANG = 1100;

/** The stops that it builds, the best first. A halt would need a bridge. */
const STOPS = ['coachYard', 'campground'] as const;
/** What it wants of the land of each settlement in turn. */
const SOUGHT: readonly (readonly Prospect[])[] = [['timber', 'campsite'], ['wayIn'], ['stone']];

/** Free plots, those with what is sought first and then the nearest. It keeps off the meadow that the grounds will want. */
function plotsToSettle(world: World, campaign: Campaign, sought: readonly Prospect[]): number[] {
  const lands = countryOf(world, campaign);
  const middle = centreOf(world.grounds.bounds);
  const worthOf = (plot: number): number => {
    const { x, z } = centreOf(areaOfPlot(plot));
    const found = countOf(prospectsOf(lands, plot), (prospect) => sought.includes(prospect));
    // Beyond the river it would take a bridge.
    const isAwkward = z < TOWN_AREA.z * TILE_METRES;
    return 1000 * found - lengthOf(x - middle.x, z - middle.z) - (isAwkward ? 2000 : 0);
  };
  return freePlots(lands)
    .filter((plot) => !overlaps(areaOfPlot(plot), COMMON))
    .map((plot) => ({ plot, worth: worthOf(plot) }))
    .toSorted((a, b) => b.worth - a.worth)
    .map(({ plot }) => plot);
}

/**
 * Builds one of a kind unless the settlement has one, and returns whether it has one now. It avoids blocks that hold
 * buildings of another district's kind, so that each block can be painted to suit.
 */
function ensureBuilt(world: World, campaign: Campaign, settlement: Settlement, kind: TownKind): boolean {
  const standing = buildingsOf(campaign.town, settlement);
  if (standing.some((building) => building.kind === kind)) return true;
  if (campaign.town.treasury.coins < BLUEPRINTS[kind].price * OUTPOST_SHARE) return false;
  const suits = (site: TownSite): boolean =>
    standing.every(
      (other) => blockAt(other) !== blockAt(site) || districtKindFor(other.kind) === districtKindFor(kind),
    );
  const site = findClearLot(world, campaign, settlement.claimedTerritories, kind, suits);
  return site !== undefined && !runCommand(world, { type: 'buildInTown', site });
}

/** Solves the supply board if it can, and otherwise hires haulers. */
function supply(world: World, campaign: Campaign, settlement: Settlement): void {
  const { id: settlementId } = settlement;
  const solved = solve({ ...boardOf(countryOf(world, campaign), settlement), solution: [] }, SOLVER_NODES);
  if (solved) runCommand(world, { type: 'layOutRun', settlementId, pieces: solved.solution });
  if (runCommand(world, { type: 'runSupplies', settlementId }))
    runCommand(world, { type: 'hireHaulers', settlementId, crews: 1 });
}

function establish(world: World, campaign: Campaign, settlement: Settlement, isLeast: boolean): void {
  const { id: settlementId } = settlement;
  if (!ensureBuilt(world, campaign, settlement, 'lodge')) return;
  if (settlement.foundingState === 'provisional') runCommand(world, { type: 'sendSettlers', settlementId });
  if (settlement.isCutOff) linkSettlement(world, campaign, settlement);
  if (!isSupplied(settlement) && !isLeast) supply(world, campaign, settlement);
  // Haulers are paid only for what a run cannot bring.
  const affordable = Math.min(MOST_CREWS, Math.floor(campaign.town.treasury.coins / COINS_PER_CREW));
  const crews = isLeast ? MOST_CREWS : Math.max(settlement.crews, affordable);
  if (crews !== settlement.crews) runCommand(world, { type: 'hireHaulers', settlementId, crews });
  runCommand(world, { type: 'raiseBanner', settlementId });
}

function claimEnough(
  world: World,
  campaign: Campaign,
  { id: settlementId, claimedTerritories: own }: Settlement,
): void {
  const claimNext = (): boolean =>
    plotsToSettle(world, campaign, ['stone', 'timber'])
      .filter((plot) => plotsBeside(plot).some((next) => own.includes(next)))
      .some((plot) => !runCommand(world, { type: 'claim', plot, settlementId }));
  while (own.length < campaign.config.act2.minClaimedTerritories && claimNext());
}

/**
 * Gives the first outpost the three districts that Act 3 asks for: craft around a workplace, market around a shop, and
 * homes around the lodge.
 */
function develop(world: World, campaign: Campaign, first: Settlement): void {
  const build = (kind: TownKind): boolean => ensureBuilt(world, campaign, first, kind);
  if (!build('sawmill') && !build('quarry') && build('farm')) build('kitchen');
  build('shop');
  if (campaign.town.priorities.chains !== 'high')
    runCommand(world, { type: 'setPriority', pursuit: 'chains', priority: 'high' });
  for (const { kind, x, z } of buildingsOf(campaign.town, first)) {
    const isPainted = first.districts.some(({ blocks }) => blocks.includes(blockAt({ x, z })));
    if (!isPainted) runCommand(world, { type: 'paintDistrict', at: { x, z }, kind: districtKindFor(kind) });
  }
}

/** Builds stops, one at a time, until those that stand or are going up could bring these tickets. */
function addStops(world: World, campaign: Campaign, tickets: number): void {
  const { town, realm } = campaign;
  const built = town.buildings.flatMap(({ kind }) => STOPS.filter((stop) => stop === kind));
  const station = surveyOf(campaign, world.grounds).stops.find(({ kind }) => kind === 'station')?.lanes.length ?? 0;
  const lanes = STOP_LANES.coachPark + station + sumOf(built, (kind) => STOP_LANES[kind]);
  if (lanes * WAYS.ticketsPerLane >= tickets) return;
  const isBegun = STOPS.some((kind) =>
    realm.coveredSettlements
      .filter((settlement) => !buildingsOf(town, settlement).some((each) => each.kind === kind))
      .some((settlement) => ensureBuilt(world, campaign, settlement, kind)),
  );
  const canSpare = campaign.actState.currentAct === 4 && town.treasury.coins > 2 * RICH_COINS;
  if (!isBegun && canSpare && !built.includes('coachYard')) claimWayIn(world, campaign);
}

/** For when no settlement has a lot at the valley's edge. */
function claimWayIn(world: World, campaign: Campaign): void {
  plotsToSettle(world, campaign, ['wayIn'])
    .filter((plot) => prospectsOf(countryOf(world, campaign), plot).includes('wayIn'))
    .some((plot) =>
      campaign.realm.coveredSettlements.some(({ id }) => !runCommand(world, { type: 'claim', plot, settlementId: id })),
    );
}

/** What no threshold asks for: a workshop, stone, and food for the stalls. */
function equip(world: World, campaign: Campaign): void {
  const { town, realm } = campaign;
  for (const kind of ['workshop', 'quarry', 'farm', 'kitchen'] as const) {
    if (town.buildings.some((each) => each.kind === kind)) continue;
    if (kind !== 'workshop' && (town.treasury.coins < RICH_COINS || campaign.actState.currentAct < 4)) return;
    realm.coveredSettlements.some((settlement) => ensureBuilt(world, campaign, settlement, kind));
  }
  if (town.priorities.workshops !== 'high')
    runCommand(world, { type: 'setPriority', pursuit: 'workshops', priority: 'high' });
}

/** With `isLeast`, it does only what the threshold demands, and leaves all supply to haulers. */
export function manageRealm(world: World, campaign: Campaign, isLeast: boolean): void {
  const { actState, realm, config, town } = campaign;
  const act = actState.currentAct;
  const demanded = { 1: 0, 2: 1, 3: config.act3.minSettlements, 4: config.finale.minBanners }[act];
  const wanted = !isLeast && act === 3 && town.treasury.coins > 2 * RICH_COINS ? config.finale.minBanners : demanded;
  const first = realm.coveredSettlements.find(({ isFirstOutpost }) => isFirstOutpost);
  if (first && act > 2) develop(world, campaign, first);
  if (realm.coveredSettlements.length < wanted) {
    const sought = SOUGHT[realm.coveredSettlements.length] ?? [];
    plotsToSettle(world, campaign, sought).some((plot) => !runCommand(world, { type: 'stakeOut', plot }));
  }
  for (const settlement of realm.coveredSettlements) {
    establish(world, campaign, settlement, isLeast);
    if (settlement.isFirstOutpost) claimEnough(world, campaign, settlement);
  }
  if (act < 2) return;
  const gangs = clamp(Math.floor(town.treasury.coins / COINS_PER_GANG), 0, MOST_GANGS);
  if (gangs !== realm.gangs) runCommand(world, { type: 'hireBuilders', gangs });
  if (!isLeast && act > 2) equip(world, campaign);
  addStops(world, campaign, isLeast ? ticketsDemanded(campaign) : mostTickets(campaign));
}
