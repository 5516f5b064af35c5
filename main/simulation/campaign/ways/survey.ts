/** Works out the valley's ways from what is built: where fans can walk, how many at once, and which outposts are cut off. */

import { type Approach, Ground } from '#main/simulation/festival/entry/forecourts';
import { isStreet } from '#shared/campaign/lots';
import { type Realm, settledPlots } from '#shared/campaign/realm';
import { FIXED_STOPS, HIGH_STREET, STOP_KINDS, STOP_LANES, type StopKind, WAYS } from '#shared/campaign/ways';
import { Terrain } from '#shared/content/terrain';
import { lotOf } from '#shared/content/town-buildings';
import {
  type Area,
  areaOfCell,
  areaOfPlot,
  cellOf,
  grown,
  neighboursOf,
  overlaps,
  TILE_COUNT,
  tilesIn,
} from '#shared/grid';
import type { Layout } from '#shared/grounds/grounds';
import { groundsPlots } from '#shared/grounds/plots';
import { TOWN_PLOTS } from '#shared/grounds/valley';
import { countOf, scramble, sumOf } from '#shared/maths';
import type { StopView } from '#shared/protocol/campaign';
import { isWorking } from '#shared/town/town';
import { isFlooding } from '../acts/pressures';
import type { Campaign } from '../state';
import { Lanes } from './lanes';

export interface Survey extends Approach {
  stops: (StopView & { tiles: number[] })[];
  /** The ids of the settlements that no way joins to town. A flood does not count, since it is soon over. */
  cutOff: number[];
  /** Differs between any two sets of ways that would bring a crowd differently. */
  print: number;
}

type Land = Pick<Layout, 'terrain' | 'owners'>;

const isStop = (kind: string): kind is StopKind => STOP_KINDS.some((each) => each === kind);

/** People step down all round a stop that is a building. */
const stopsOf = ({ town }: Campaign): { kind: StopKind; area: Area }[] => [
  ...FIXED_STOPS,
  ...town.buildings.flatMap((each) =>
    isStop(each.kind) && isWorking(each) ? { kind: each.kind, area: grown(lotOf(each), 1) } : [],
  ),
];

const streetsOf = (plots: readonly number[], { terrain }: Land): number[] =>
  plots
    .flatMap((plot) => tilesIn(areaOfPlot(plot)))
    .filter((tile) => isStreet(cellOf(tile)) && terrain[tile] === Terrain.meadow);

const vergeOf = ({ terrain, owners }: Land): number[] =>
  groundsPlots(owners)
    .flatMap((plot) => tilesIn(grown(areaOfPlot(plot), WAYS.vergeTiles)))
    .filter((tile) => terrain[tile] === Terrain.meadow);

/** A building, or the grounds, close any way that they stand on. */
function groundOf(campaign: Campaign, land: Land, verge: readonly number[]): Uint8Array {
  const { realm, town } = campaign;
  const ground = new Uint8Array(TILE_COUNT);
  const mark = (tiles: readonly number[], as: number): void => tiles.forEach((tile) => (ground[tile] = as));
  mark([...realm.roads, ...streetsOf(settledPlots(realm), land), ...verge], Ground.way);
  for (const { area } of stopsOf(campaign)) mark(tilesIn(area), Ground.stop);
  const covered = [...town.buildings.map(lotOf), ...groundsPlots(land.owners).map(areaOfPlot)];
  for (const area of covered) mark(tilesIn(area), Ground.closed);
  return ground;
}

const isOpenOn = (ground: Uint8Array, tile: number): boolean =>
  ground[tile] === Ground.way || ground[tile] === Ground.stop;

function cutOffIn({ realm }: Campaign, land: Land, ground: Uint8Array): number[] {
  const reached = new Set(streetsOf(TOWN_PLOTS, land));
  for (const tile of reached) for (const next of neighboursOf(tile)) if (isOpenOn(ground, next)) reached.add(next);
  return realm.coveredSettlements
    .filter(({ claimedTerritories }) => !streetsOf(claimedTerritories, land).some((tile) => reached.has(tile)))
    .map(({ id }) => id);
}

/** The stops take turns to add a lane, so that those which share a road share it evenly. */
function lanesFrom(campaign: Campaign, ground: Uint8Array, verge: ReadonlySet<number>): Survey['stops'] {
  const lanes = new Lanes(
    (tile) => isOpenOn(ground, tile),
    (tile) => verge.has(tile),
  );
  const stops = stopsOf(campaign).map((stop) => ({
    ...stop,
    tiles: tilesIn(stop.area).filter((tile) => ground[tile] === Ground.stop),
    pinch: null as number | null,
  }));
  for (let round = 0, open = stops; open.length > 0; round++) {
    open = open.filter((stop) => {
      if (round >= STOP_LANES[stop.kind]) return false;
      if (lanes.add(stop.tiles)) return true;
      stop.pinch = lanes.pinch;
      return false;
    });
  }
  const isInTown = (tile: number): boolean => overlaps(areaOfCell(cellOf(tile)), HIGH_STREET);
  return stops.map((stop, index) => {
    // Where two stops touch, the tiles that they share belong to the first.
    const own = lanes.from(
      stop.tiles.filter((tile) => !stops.slice(0, index).some(({ tiles }) => tiles.includes(tile))),
    );
    return { ...stop, lanes: own, lanesInTown: countOf(own, (lane) => lane.some(isInTown)) };
  });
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
