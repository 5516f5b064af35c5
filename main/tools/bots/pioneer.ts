/** The bot that runs the realm: each morning it works towards whatever the current act's threshold still asks for. */

import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import type { Campaign } from '#main/simulation/campaign/state';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { freePlots } from '#shared/campaign/claims';
import { blockAt, districtKindFor } from '#shared/campaign/districts';
import { checkLot } from '#shared/campaign/lots';
import { buildingsOf, isSupplied, type Settlement } from '#shared/campaign/realm';
import { Terrain } from '#shared/content/terrain';
import type { TownKind, TownSite } from '#shared/content/town-buildings';
import { areaOfPlot, cellsOf, overlaps, plotsBeside, tileAt } from '#shared/grid';
import { COMMON } from '#shared/grounds/valley';
import { countOf } from '#shared/maths';
import { solve } from './haulage/solver';
import { findLot } from './lots';

const SOLVER_NODES = 300;

/** Free plots, the most wooded first. It keeps off the meadow that the grounds will want to grow into. */
function plotsToSettle(world: World, campaign: Campaign): number[] {
  const treesOn = (plot: number): number =>
    countOf([...cellsOf(areaOfPlot(plot))], ({ x, z }) => world.grounds.terrain[tileAt(x, z)] === Terrain.trees);
  return freePlots(countryOf(world, campaign))
    .filter((plot) => !overlaps(areaOfPlot(plot), COMMON))
    .map((plot) => ({ plot, worth: Math.min(treesOn(plot), 100) }))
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
  const lands = countryOf(world, campaign);
  const suits = (site: TownSite): boolean =>
    standing.every(
      (other) => blockAt(other) !== blockAt(site) || districtKindFor(other.kind) === districtKindFor(kind),
    );
  const site = findLot(
    campaign.town,
    settlement.claimedTerritories,
    kind,
    (each) => suits(each) && !checkLot(lands, each),
  );
  return site !== undefined && !runCommand(world, { type: 'buildInTown', site });
}

/** Solves the supply board if it can, and otherwise hires haulers. */
function supply(world: World, settlement: Settlement): void {
  const { id: settlementId } = settlement;
  const solved = solve({ ...boardOf(world.seed, world.grounds.terrain, settlement), solution: [] }, SOLVER_NODES);
  if (solved) runCommand(world, { type: 'layOutRun', settlementId, pieces: solved.solution });
  if (runCommand(world, { type: 'runSupplies', settlementId }))
    runCommand(world, { type: 'hireHaulers', settlementId, crews: 1 });
}

function establish(world: World, campaign: Campaign, settlement: Settlement): void {
  const { id: settlementId } = settlement;
  if (!ensureBuilt(world, campaign, settlement, 'lodge')) return;
  if (settlement.foundingState === 'provisional') runCommand(world, { type: 'sendSettlers', settlementId });
  if (!isSupplied(settlement)) supply(world, settlement);
  runCommand(world, { type: 'raiseBanner', settlementId });
}

function claimEnough(
  world: World,
  campaign: Campaign,
  { id: settlementId, claimedTerritories: own }: Settlement,
): void {
  const claimNext = (): boolean =>
    plotsToSettle(world, campaign)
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

export function manageRealm(world: World, campaign: Campaign): void {
  const { actState, realm, config } = campaign;
  const wanted = { 1: 0, 2: 1, 3: config.act3.minSettlements, 4: config.finale.minBanners }[actState.currentAct];
  const first = realm.coveredSettlements.find(({ isFirstOutpost }) => isFirstOutpost);
  if (first && actState.currentAct > 2) develop(world, campaign, first);
  if (realm.coveredSettlements.length < wanted) {
    plotsToSettle(world, campaign).some((plot) => !runCommand(world, { type: 'stakeOut', plot }));
  }
  for (const settlement of realm.coveredSettlements) {
    establish(world, campaign, settlement);
    if (settlement.isFirstOutpost) claimEnough(world, campaign, settlement);
  }
}
