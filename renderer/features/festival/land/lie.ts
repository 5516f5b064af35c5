/** All that the land's look follows from, as one object that is replaced only when some of that changes. */

import { isGate } from '#shared/content/facilities';
import { Terrain } from '#shared/content/terrain';
import { type Area, areaOfPlot, areaOfPlots, grown, STEPS, TILE_COUNT } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import { groundsPlots, Owner } from '#shared/grounds/plots';
import { STARTING_GROUNDS } from '#shared/grounds/starting-layout';
import { valleyArea } from '#shared/grounds/valley';
import { Changes, Steady } from '../../../engine/changes';
import type { Shown } from '../../../link/store';
import { fillArea, tilesFrom } from './chart';
import { SCENERY_LOOKS, type SceneryLook } from './sceneries';

/** A crowd may wait anywhere this many tiles before a gate, and to its sides. */
const FORECOURT = { aheadTiles: 5, aroundTiles: 11 };

export interface Lie {
  look: SceneryLook;
  seed: number;
  /** As at low tide, so that the tide changes nothing here. */
  terrain: Uint8Array;
  heights: Uint8Array | undefined;
  owners: Uint8Array;
  bounds: Area;
  gates: Building[];
  /** What the surroundings are laid out around. It stays put as an Endless festival grows. */
  home: Area;
  /** See `hasGivenGrounds`. */
  isGiven: boolean;
  /** It is the valley of Endless or a campaign, whose terrain ends with the world. */
  isHomeValley: boolean;
  /** Per tile, how many tiles it is from the grounds or a forecourt, where people may walk. */
  room: Uint8Array;
}

/** The grounds came with a map, and may be anywhere in the world. A scenario's draft has only neighbours around it. */
export const hasGivenGrounds = ({ hud, campaign, grounds }: Shown): boolean =>
  !campaign && (hud.tour !== null || hud.sandbox !== null || grounds.owners.includes(Owner.neighbour));

function roomAround(owners: Uint8Array, gates: readonly Building[]): Uint8Array {
  const trodden = new Uint8Array(TILE_COUNT);
  for (const plot of groundsPlots(owners)) fillArea(trodden, areaOfPlot(plot), 1);
  for (const gate of gates) {
    const [area, out] = [footprintOf(gate), STEPS[gate.facing]];
    const ahead = { ...area, x: area.x + out.x * FORECOURT.aheadTiles, z: area.z + out.z * FORECOURT.aheadTiles };
    fillArea(trodden, grown(ahead, FORECOURT.aroundTiles), 1);
  }
  return tilesFrom((tile) => trodden[tile] === 1);
}

/** Every map comes as fresh arrays, and with a tide or a parade one comes every few seconds. This sees through that. */
export class Surveyor {
  private readonly changes = new Changes();
  private readonly steady = { terrain: new Steady(), heights: new Steady(), owners: new Steady() };
  private lie: Lie | undefined;

  survey(shown: Shown): Lie {
    const { grounds, seed, hud, campaign } = shown;
    const [{ scenery }, isGiven] = [hud.landscape, hasGivenGrounds(shown)];
    const setting = [scenery, seed, isGiven, campaign?.size].join();
    if (!this.changes.since('map', grounds, setting) && this.lie) return this.lie;

    const { steady } = this;
    const terrain = steady.terrain.of(
      grounds.terrain.map((kind) => (kind === Terrain.shallows ? Terrain.shoal : kind)),
    );
    const [heights, owners] = [grounds.heights && steady.heights.of(grounds.heights), steady.owners.of(grounds.owners)];
    const gates = grounds.buildings.filter(({ kind }) => isGate(kind));
    if (!this.changes.since('lie', setting, terrain, heights, owners, JSON.stringify(gates)) && this.lie)
      return this.lie;

    // A draft may have no grounds yet.
    const bounds = owners.includes(Owner.grounds) ? grounds.bounds : areaOfPlots(STARTING_GROUNDS);
    return (this.lie = {
      look: SCENERY_LOOKS[scenery],
      seed,
      terrain,
      heights,
      owners,
      bounds,
      gates,
      home: campaign ? valleyArea(campaign.size) : isGiven ? bounds : areaOfPlots(STARTING_GROUNDS),
      isGiven,
      isHomeValley: scenery === 'valley' && !isGiven,
      room: roomAround(owners, gates),
    });
  }
}
