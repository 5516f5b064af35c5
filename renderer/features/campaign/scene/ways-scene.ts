import { Group } from 'three';
import { groundOf, isOpenOn, type Land, vergeOf } from '#shared/campaign/network';
import { settledPlots } from '#shared/campaign/realm';
import { STATION_HOUSE } from '#shared/campaign/ways';
import { isOpenAt } from '#shared/clock';
import { Terrain } from '#shared/content/terrain';
import {
  areaOfCell,
  cellOf,
  cellsOf,
  centreOf,
  centreOfTile,
  inWorld,
  plotAt,
  type Point,
  STEPS,
  TILE_METRES,
  tileAt,
} from '#shared/grid';
import { Ground } from '#shared/grounds/approach-ground';
import { groundsPlots } from '#shared/grounds/plots';
import { valleyArea } from '#shared/grounds/valley';
import type { CampaignView } from '#shared/protocol/campaign';
import { Assortment, type Item } from '../../../engine/assortment';
import { Changes } from '../../../engine/changes';
import { environment } from '../../../engine/light/environment';
import { Markers } from '../../../engine/markers';
import type { Frame } from '../../../engine/painter';
import { PAINT } from '../../../engine/palette';
import { Patches } from '../../../engine/patches';
import { Coats, type Placement, Props } from '../../../engine/props';
import { useHand } from '../../../input/workspace';
import type { Shown } from '../../../link/store';
import { ballastModel, deckModel, type Earthworks, NO_EARTHWORKS, railingModel, trackModel } from '../../festival';
import { lampModel } from '../models';
import { roadblockModel, sandbagsModel } from '../models/riverside';
import { shelterModel, stationModel } from '../models/stops';
import { showsLanes } from '../tools/table';
import { bridgesOf, sandbagsIn } from './crossings';
import { COACH_PARK, earthworksOf, PLATFORM, roadsInSight } from './earthworks';
import { lanePatches } from './lane-lines';
import { driveOf, LINE, parkedCoaches, shuttleAt, trainAt } from './services';

const LAMP_EVERY_TILES = 9;
const PINCH_RING_METRES = 4;
const BRIDGE_TIMBER = '#d2a56f';

const itemsOf = (name: string, model: Item['model'], placements: readonly Placement[]): Item[] =>
  placements.map((placement) => ({ ...placement, tint: BRIDGE_TIMBER, name, model }));

function railwayOver(isClear: (tile: number) => boolean): Item[] {
  const lengths = [...cellsOf({ ...LINE, depth: 1 })].filter(({ x, z }) => !inWorld(x, z) || isClear(tileAt(x, z)));
  return lengths.flatMap((cell) => {
    const [{ x }, { z }] = [centreOf(areaOfCell(cell)), centreOf(LINE)];
    const beds = [-1, 1].map((side) => ({ x, z: z + side, facing: STEPS.east, name: 'ballast', model: ballastModel }));
    return [...beds, { x, z, facing: STEPS.east, name: 'track', model: trackModel }];
  });
}

/** On the grass by the north or west kerb of a road, every so often along it. */
function lampsBeside(roads: readonly number[], isGrass: (tile: number) => boolean): Point[] {
  const paved = new Set(roads);
  return roads.flatMap((tile) => {
    const [{ x, z }, at] = [cellOf(tile), centreOfTile(tile)];
    if (x % LAMP_EVERY_TILES === 0 && paved.has(tileAt(x + 1, z)) && isGrass(tileAt(x, z - 1)))
      return [{ ...at, z: at.z - 1.3 }];
    if (z % LAMP_EVERY_TILES === 0 && paved.has(tileAt(x, z + 1)) && isGrass(tileAt(x - 1, z)))
      return [{ ...at, x: at.x - 1.3 }];
    return [];
  });
}

const hasSandbags = ({ pressure, areBridgesClosed }: CampaignView): boolean =>
  pressure.kind === 'flood' && pressure.isOn && !areBridgesClosed;

/** Differs between any two campaigns whose ways look different. */
const printOf = (campaign: CampaignView, land: Land): string =>
  JSON.stringify([
    roadsInSight(campaign, land),
    groundsPlots(land.owners),
    settledPlots(campaign.realm),
    campaign.areBridgesClosed,
    hasSandbags(campaign),
  ]);

/** The roads, bridges and stops by which a campaign's crowd comes, and its lanes while a tool for them is in hand. */
export class WaysScene extends Group {
  earthworks: Earthworks = NO_EARTHWORKS;
  /** Where lamplight falls. */
  lights: Point[] = [];
  private readonly changes = new Changes();
  private readonly parts = {
    flats: new Assortment(Coats.flat),
    things: new Assortment(),
    vehicles: new Assortment(),
    lamps: new Props(lampModel, Coats.shadowless),
    lanes: new Patches(),
    pinches: new Markers(),
  };

  constructor() {
    super();
    this.add(...Object.values(this.parts));
  }

  update({ campaign, grounds, hud, worldId }: Shown, { take }: Frame): void {
    const { changes, parts } = this;
    // Each view of the campaign is a fresh copy, and the land is slow to paint, so this goes by what the view says.
    if (
      changes.since('view', campaign, grounds) &&
      changes.since('ways', worldId, campaign && printOf(campaign, grounds))
    ) {
      this.showWays(campaign, grounds);
    }
    const stops = showsLanes(useHand.getState().toolId) && !take.hidesMarks ? campaign?.stops : undefined;
    if (changes.since('stops', stops)) {
      parts.lanes.show(lanePatches(stops ?? []));
      const pinches = stops?.flatMap(({ pinch }) => pinch ?? []) ?? [];
      parts.pinches.show(
        pinches.map((tile) => ({ ...centreOfTile(tile), metres: PINCH_RING_METRES, colour: PAINT.coral })),
      );
    }
    const isRunning = campaign && !hud.shutDown && (isOpenAt(hud.time) || hud.attendees > 0);
    const seconds = isRunning ? environment.uShowSeconds.value * environment.uMotion.value : null;
    if (changes.since('vehicles', seconds, this.earthworks)) {
      const isOn = campaign && seconds !== null;
      parts.vehicles.show(
        isOn
          ? [...shuttleAt(seconds, driveOf(campaign.size)), ...(campaign.areBridgesClosed ? [] : trainAt(seconds))]
          : [],
      );
    }
  }

  private showWays(campaign: CampaignView | null, land: Land): void {
    const { flats, things, lamps } = this.parts;
    if (!campaign) {
      [this.earthworks, this.lights] = [NO_EARTHWORKS, []];
      for (const part of [flats, things, lamps]) part.show([]);
      return;
    }
    const { areBridgesClosed, size } = campaign;
    const [ground, roads] = [groundOf(campaign, land, vergeOf(land)), roadsInSight(campaign, land)];
    const isWay = (tile: number): boolean => isOpenOn(ground, tile);
    const bridges = bridgesOf(roads, land.terrain, isWay);
    // Settled land has street lamps of its own.
    const settled = settledPlots(campaign.realm);
    const inCountry = roads.filter((tile) => !settled.includes(plotAt(cellOf(tile).x, cellOf(tile).z)));
    const posts = lampsBeside(
      inCountry,
      (tile) => ground[tile] === Ground.country && land.terrain[tile] !== Terrain.water,
    );
    const shelter = { x: centreOf(COACH_PARK).x - 4, z: COACH_PARK.z * TILE_METRES - 1.3 };
    this.earthworks = earthworksOf(campaign, land, driveOf(size));
    this.lights = [
      ...posts,
      ...bridges.piers,
      shelter,
      ...[-14, 0, 14].map((aside) => ({ ...centreOf(PLATFORM), x: centreOf(PLATFORM).x + aside })),
    ];
    lamps.show(posts.map((at) => ({ ...at, facing: STEPS.south })));
    // In a flood the decks are under water, and only their railings show.
    flats.show([
      ...railwayOver((tile) => ground[tile] !== Ground.closed),
      ...(areBridgesClosed ? [] : itemsOf('deck', deckModel, bridges.decks)),
    ]);
    things.show([
      ...itemsOf('railing', () => railingModel(false), bridges.railings),
      ...itemsOf('pier', () => railingModel(true), bridges.piers),
      ...itemsOf('roadblock', roadblockModel, areBridgesClosed ? bridges.ends : []),
      ...itemsOf(
        'sandbags',
        sandbagsModel,
        hasSandbags(campaign) ? sandbagsIn(valleyArea(size), land.terrain, isWay) : [],
      ),
      ...parkedCoaches(),
      { ...shelter, facing: STEPS.south, name: 'shelter', model: shelterModel },
      { ...centreOf(STATION_HOUSE), facing: STEPS.south, name: 'station', model: stationModel },
    ]);
  }
}
