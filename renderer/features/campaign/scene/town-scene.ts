import { Group } from 'three';
import { coreBuildingOf, settledPlots } from '#shared/campaign/realm';
import { dayAt, hourAt } from '#shared/clock';
import { ALL_KINDS, BLUEPRINTS, isHome, lotOf, type TownSite } from '#shared/content/town-buildings';
import { areaOfPlot, centreOf, plotAt, type Point, STEPS, TILE_METRES, tileUnder } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { isRuin, isWorking, type TownBuilding } from '#shared/town/town';
import { Assortment } from '../../../engine/assortment';
import { Changes } from '../../../engine/changes';
import type { Coat } from '../../../engine/instances';
import { environment } from '../../../engine/light/environment';
import { Markers } from '../../../engine/markers';
import { tentModel } from '../../../engine/models/scenery';
import type { Frame } from '../../../engine/painter';
import { colourOfBuilding, noise, oneOf } from '../../../engine/palette';
import { ALLOWED, Patches, REFUSED } from '../../../engine/patches';
import { Coats, type Placement, Props } from '../../../engine/props';
import { useHand } from '../../../input/workspace';
import type { Shown } from '../../../link/store';
import { Crowd, type Earthworks, type GroundsLayer } from '../../festival';
import { ArtCars } from '../../supply';
import { bannerModel, lampModel, ruinModel, scaffoldModel, stakesModel, TOWN_MODELS, wellModel } from '../models';
import { colourOfSettlement, CORE_COLOUR } from '../realm/colours';
import { isAtDesk, useTown } from '../store';
import { siteOf } from '../tools/intent';
import { realmPatches } from './borders';
import { districtSigns } from './districts';
import { Flames } from './flames';
import { bannersBeside, concertStageOf, haveGuestsCome, placesBeside, wingsOf } from './last-concert';
import { Streets } from './streets';
import { isOutAndAbout, strollers } from './strollers';
import { WaysScene } from './ways-scene';

const ROOFS = ['#e0705c', '#c95f52', '#6a74a8', '#d98a54', '#5f8f8a'];
/** The ruin, the stakes and the scaffold are modelled for a lot of this many tiles. */
const STAND_IN_TILES = 4;
const STROLL_STEP_SECONDS = 0.1;
const BLUEPRINT_BLUE = '#a9dcff';
/** Where lamps stand beside a plot's two streets, in metres from their crossing. */
const LAMPS = [-20, -9, 9, 20].flatMap((along) => [
  { x: along, z: Math.sign(along) * 1.8 },
  { x: Math.sign(along) * 1.8, z: along },
]);

/** The length of `facing` scales the model. */
function placementOfLot(site: TownSite, scale = 1): Placement {
  const { x, z } = STEPS[site.facing];
  return { ...centreOf(lotOf(site)), facing: { x: x * scale, z: z * scale } };
}

/** One set of props for each kind of town building. */
class Lots extends Group {
  private readonly byKind;

  constructor(coat: Coat = Coats.solid) {
    super();
    this.byKind = ALL_KINDS.map((kind) => [kind, new Props(TOWN_MODELS[kind].model, coat)] as const);
    this.add(...this.byKind.map(([, props]) => props));
  }

  show(sites: readonly (TownSite & Pick<Placement, 'tint' | 'bornAt'>)[]): void {
    for (const [kind, props] of this.byKind) {
      props.show(sites.filter((site) => site.kind === kind).map((site) => ({ ...site, ...placementOfLot(site) })));
    }
  }
}

function tintOf({ id, kind, isClosed }: TownBuilding): string {
  if (isClosed) return '#8b90ad';
  return isHome(kind) ? oneOf(ROOFS, noise(id)) : colourOfBuilding(id);
}

/**
 * How fiercely a building burns, from 0 to 1, or null if it does not. Fires break out at the new year and burn through
 * the morning, after which a ruin only smoulders.
 */
function blazeOf(building: TownBuilding, year: number, time: number): number | null {
  const isMorningAfter =
    building.burntInYear === year && (dayAt(time) === year || (hourAt(time) >= 10 && hourAt(time) < 15));
  if (isMorningAfter) return isRuin(building) ? 1 : 0.3;
  return isRuin(building) ? 0 : null;
}

/** The town's part of the scene. Outside a campaign it is empty. */
export class TownScene extends Group implements GroundsLayer {
  streets = new Streets([], new Uint8Array(), []);
  /** Where lamplight falls. */
  lights: Point[] = [];
  private streetLights: Point[] = [];
  private crossroads: Point[] = [];
  /** The ids of buildings that have just been put up, which spring out of the ground when first drawn. */
  readonly fresh = new Set<number>();
  private readonly changes = new Changes();
  private readonly parts = {
    lots: new Lots(),
    ghost: new Lots(Coats.ghost),
    blueprints: new Lots(Coats.ghost),
    ways: new WaysScene(),
    districtSigns: new Assortment(),
    concertBanners: new Props(bannerModel),
    ruins: new Props(ruinModel),
    scaffolds: new Props(scaffoldModel),
    stakes: new Props(stakesModel),
    tents: new Props(() => tentModel()),
    banners: new Props(bannerModel),
    borders: new Patches(true),
    lamps: new Props(lampModel, Coats.shadowless),
    wells: new Props(wellModel),
    flames: new Flames(),
    people: new Crowd(),
    artCars: new ArtCars(),
    markers: new Markers(),
  };

  constructor() {
    super();
    this.add(...Object.values(this.parts));
  }

  get earthworks(): Earthworks {
    return this.parts.ways.earthworks;
  }

  update(shown: Shown, frame: Frame): void {
    const [{ workspaceId, toolId, preview }, { buildingId }] = [useHand.getState(), useTown.getState()];
    const { changes, parts } = this;
    const town = shown.campaign?.town;
    const buildings = town?.buildings ?? [];
    if (changes.since('town', shown.campaign)) this.showTown(shown);
    if (changes.since('ghost', preview)) {
      const site = siteOf(preview);
      parts.ghost.show(site ? [{ ...site, tint: preview?.isRefused ? REFUSED : ALLOWED }] : []);
    }
    if (changes.since('selection', town, buildingId)) {
      const chosen = buildings.filter(({ id }) => id === buildingId);
      parts.markers.show(
        chosen.map((each) => ({ ...placementOfLot(each), metres: 1.5 * lotOf(each).width, colour: '#ffffff' })),
      );
    }
    if (changes.since('borders', shown.campaign, workspaceId, toolId)) {
      const campaign = isAtDesk('realm') && shown.campaign;
      parts.borders.show(campaign ? realmPatches(campaign, shown.grounds.terrain, toolId) : []);
    }
    if (changes.since('fires', town, Math.floor(hourAt(shown.hud.time)))) this.showFires(shown);
    parts.ways.update(shown, frame);
    const stage = concertStageOf(shown);
    if (changes.since('concert', stage, shown.campaign)) {
      const raised = shown.campaign?.realm.coveredSettlements.filter(({ hasBanner }) => hasBanner) ?? [];
      parts.concertBanners.show(stage ? bannersBeside(stage, [CORE_COLOUR, ...raised.map(colourOfSettlement)]) : []);
    }
    if (changes.since('lights', this.streetLights, parts.ways.lights, stage))
      this.lights = [...this.streetLights, ...parts.ways.lights, ...(stage ? wingsOf(stage) : [])];
    this.showPeople(shown, frame, stage);
    parts.artCars.update(shown.campaign);
  }

  private showTown({ campaign, grounds, worldId }: Shown): void {
    const { parts } = this;
    const buildings = campaign?.town.buildings ?? [];
    const settlements = campaign?.realm.coveredSettlements ?? [];
    const plots = campaign ? settledPlots(campaign.realm) : [];
    const now = environment.uSeconds.value;
    parts.lots.show(
      buildings
        .filter(({ constructionState }) => constructionState === 'functioning')
        .map((each) => ({ ...each, tint: tintOf(each), bornAt: this.fresh.has(each.id) ? now : undefined })),
    );
    const unfinished = { damaged: parts.ruins, planned: parts.stakes, underConstruction: parts.scaffolds };
    for (const [state, props] of Object.entries(unfinished)) {
      const sites = buildings.filter(({ constructionState }) => constructionState === state);
      props.show(sites.map((each) => placementOfLot(each, BLUEPRINTS[each.kind].tiles / STAND_IN_TILES)));
    }
    parts.blueprints.show(
      buildings
        .filter(({ constructionState }) => constructionState === 'planned')
        .map((each) => ({ ...each, tint: BLUEPRINT_BLUE })),
    );
    parts.districtSigns.show(districtSigns(settlements.flatMap(({ districts }) => districts)));
    this.showOutposts(campaign);
    this.fresh.clear();

    if (this.changes.since('streets', worldId, plots.join(), buildings.map(({ id }) => id).join())) {
      this.streets = new Streets(plots, grounds.terrain, buildings);
      const builtOn = new Set(buildings.map(({ x, z }) => plotAt(x, z)));
      const middles = plots.filter((plot) => builtOn.has(plot)).map((plot) => centreOf(areaOfPlot(plot)));
      const isPaved = ({ x, z }: Point): boolean => this.streets.paved.has(tileUnder(x, z));
      const lamps = middles
        .flatMap(({ x, z }) => LAMPS.map((lamp) => ({ x: x + lamp.x, z: z + lamp.z })))
        .filter(isPaved);
      parts.lamps.show(lamps.map((lamp) => ({ ...lamp, facing: STEPS.south })));
      this.crossroads = middles.filter(isPaved);
      this.streetLights = [...lamps, ...buildings.map((each) => placementOfLot(each))];
    }
    // Fans would walk straight through a well that stood on their way.
    const trodden = new Set(campaign?.stops.flatMap(({ lanes }) => lanes.flat()));
    const isQuiet = ({ x, z }: Point): boolean => [-1, 1].every((step) => !trodden.has(tileUnder(x + step, z + step)));
    parts.wells.show(this.crossroads.filter(isQuiet).map((middle) => ({ ...middle, facing: STEPS.south })));
    strollers.plan(campaign?.town, this.streets);
  }

  /** Settlers camp beside their lodge while it goes up, and a banner stands at each corner of a settlement's crossroads. */
  private showOutposts(campaign: Shown['campaign']): void {
    const settlements = campaign?.realm.coveredSettlements ?? [];
    const around = (middle: Point, metres: number, tint: string): Placement[] =>
      [-1, 1].flatMap((dx) =>
        [-1, 1].map((dz) => ({ x: middle.x + dx * metres, z: middle.z + dz * metres, facing: STEPS.south, tint })),
      );
    this.parts.tents.show(
      settlements.flatMap((settlement) => {
        const lodge = campaign && settlement.foundingState === 'founded' && coreBuildingOf(campaign.town, settlement);
        return lodge && !isWorking(lodge)
          ? around(centreOf(lotOf(lodge)), 6.4, colourOfSettlement(settlement)).slice(1)
          : [];
      }),
    );
    this.parts.banners.show(
      settlements
        .filter(({ hasBanner }) => hasBanner)
        .flatMap((each) => around(centreOf(areaOfPlot(each.claimedTerritories[0])), 1.8, colourOfSettlement(each))),
    );
  }

  private showFires({ campaign, hud }: Shown): void {
    const { buildings = [], year = 0 } = campaign?.town ?? {};
    this.parts.flames.show(
      buildings.flatMap((building) => {
        const blaze = blazeOf(building, year, hud.time);
        const heightMetres = isRuin(building) ? 3 : TOWN_MODELS[building.kind].heightMetres;
        const metres = lotOf(building).width * TILE_METRES;
        return blaze === null ? [] : [{ ...placementOfLot(building), metres, heightMetres, blaze }];
      }),
    );
  }

  /** `stage` is the last concert's, on the day of it. */
  private showPeople({ campaign, hud, grounds }: Shown, { nowMs, quality }: Frame, stage: Building | undefined): void {
    const { people } = this.parts;
    const seconds = environment.uShowSeconds.value;
    const watched = haveGuestsCome(hud.time) ? stage : undefined;
    const isReplanned = this.changes.since('walks', campaign?.town, watched);
    const hasStepped = this.changes.since('step', campaign && Math.floor(seconds / STROLL_STEP_SECONDS));
    if (watched && isReplanned) {
      const guests = campaign?.town.residents.filter(isOutAndAbout) ?? [];
      const places = placesBeside(watched, grounds, guests.length);
      people.show(strollers.gather(guests, places, centreOf(footprintOf(watched))), nowMs, false);
    } else if (!watched && (hasStepped || isReplanned)) {
      people.show(strollers.walk(seconds, hourAt(hud.time) < 6), nowMs, !isReplanned);
    }
    people.update(nowMs, { ...quality, hasTrimmings: false });
  }
}
