/** Works out the valley's ways from what is built: where fans can walk, how many at once, and which outposts are cut off. */

import type { Approach } from '#main/simulation/festival/entry/forecourts';
import { groundOf, isOpenOn, type Land, lanesFrom, type Stop, streetsOf, vergeOf } from '#shared/campaign/network';
import type { Realm } from '#shared/campaign/realm';
import { HIGH_STREET, isStop } from '#shared/campaign/ways';
import { Terrain } from '#shared/content/terrain';
import { neighboursOf } from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
import { groundsPlots } from '#shared/grounds/plots';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { scramble, sumOf } from '#shared/maths';
import { isWorking } from '#shared/town/town';
import { isFlooding } from '../acts/pressures';
import type { Campaign } from '../state';

export interface Survey extends Approach {
  stops: Stop[];
  /** The ids of the settlements that no way joins to town. A flood does not count, since it is soon over. */
  cutOff: number[];
  /** Differs between any two sets of ways that would bring a crowd differently. */
  print: number;
}

function cutOffIn({ realm }: Campaign, land: Land, ground: Uint8Array): number[] {
  const reached = new Set(streetsOf(TOWN_PLOTS, land));
  for (const tile of reached) for (const next of neighboursOf(tile)) if (isOpenOn(ground, next)) reached.add(next);
  return realm.coveredSettlements
    .filter(({ claimedTerritories }) => !streetsOf(claimedTerritories, land).some((tile) => reached.has(tile)))
    .map(({ id }) => id);
}

function surveyAfresh(campaign: Campaign, land: Land): Survey {
  const verge = vergeOf(land);
  const ground = groundOf(campaign, land, verge);
  const cutOff = cutOffIn(campaign, land, ground);
  if (isFlooding(campaign)) {
    for (const tile of campaign.realm.roads) if (land.terrain[tile] === Terrain.water) ground[tile] = Ground.closed;
  }
  const stops = lanesFrom(campaign, ground, new Set(verge));
  const print = stops.reduce((sum, { lanes, lanesInTown }) => scramble(sum + 100 * lanes.length + lanesInTown), 0);
  return { ground, stops, town: HIGH_STREET, cutOff, print };
}

/** A survey takes some milliseconds, so each realm's last one is kept for as long as what it read stays the same. */
const latest = new WeakMap<Realm, { roads: readonly number[]; rest: string; survey: Survey }>();

export function surveyOf(campaign: Campaign, land: Land): Survey {
  const { realm, town } = campaign;
  const rest = JSON.stringify([
    realm.coveredSettlements.map(({ id, claimedTerritories }) => [id, claimedTerritories]),
    town.buildings.map((each) => (isStop(each.kind) && isWorking(each) ? -each.id : each.id)),
    groundsPlots(land.owners),
    isFlooding(campaign),
  ]);
  const known = latest.get(realm);
  if (known?.roads === realm.roads && known.rest === rest) return known.survey;
  const survey = surveyAfresh(campaign, land);
  latest.set(realm, { roads: realm.roads, rest, survey });
  return survey;
}

export const laneCount = ({ stops }: Survey): number => sumOf(stops, ({ lanes }) => lanes.length);

/** The share of a crowd that can be expected to walk through town. */
export const townShareOf = (survey: Survey): number =>
  sumOf(survey.stops, ({ lanesInTown }) => lanesInTown) / Math.max(1, laneCount(survey));
