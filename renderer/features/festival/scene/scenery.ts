import { Group } from 'three';
import { isGate } from '#shared/content/facilities';
import { type Area, areaOfPlots, centreOf, type Point, STEPS, TILE_METRES, tileUnder } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { type Grounds, Terrain, Tile } from '#shared/grounds/grounds';
import { inGrounds } from '#shared/grounds/plots';
import { STARTING_GROUNDS } from '#shared/grounds/starting-layout';
import { rockModel } from '../../../engine/models/rocks';
import { camperModel, flowersModel, oakModel, pineModel, tentModel } from '../../../engine/models/scenery';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import { Passes, type Placement, Props } from '../../../engine/props';
import { Valley } from './valley';
import { type RealValley, VALLEY, ValleyPlan } from './valley-plan';

/** Scenery is scattered over a lattice, which reaches this far past the area that it covers. */
const BEYOND = { spacingMetres: 6.5, reachMetres: 72 };
const COPSE = { spacingMetres: 3.4, reachMetres: 20 };
const FOREST = { spacingMetres: 4.4, reachMetres: 0 };
const STONES = ['#b4b3c2', '#a3a4b8', '#c6c0bd'];
const CLEAR_OF_FENCE_METRES = 5;
/** Woods and campsites come in patches of about this size. */
const PATCH_METRES = 26;
const LEAVES = ['#5fb874', '#4aa66b', '#7cc672', '#93cc6c', '#e8b95a'];

const LAWN = { spacingMetres: 5, reachMetres: 12 };
const PETALS = ['#ffffff', '#fff6e3', '#ffe27a', '#f9b8d8'];
const APPROACH_HALF_WIDTH_METRES = 6.5;
/** A crowd may wait this far from a gate. */
const FORECOURT_METRES = 21;

function isNearGrounds(owners: Uint8Array, { x, z }: Point, metres: number): boolean {
  return [-metres, 0, metres].some((dx) =>
    [-metres, 0, metres].some((dz) =>
      inGrounds(owners, Math.floor((x + dx) / TILE_METRES), Math.floor((z + dz) / TILE_METRES)),
    ),
  );
}

function* latticeAround(bounds: Area, { spacingMetres, reachMetres }: typeof BEYOND): Generator<[number, number]> {
  const steps = (tiles: number, metres: number): number => Math.round((tiles * TILE_METRES + metres) / spacingMetres);
  for (let row = steps(bounds.z, -reachMetres); row <= steps(bounds.z + bounds.depth, reachMetres); row++) {
    for (let column = steps(bounds.x, -reachMetres); column <= steps(bounds.x + bounds.width, reachMetres); column++) {
      yield [column, row];
    }
  }
}

/** The woods and campsites beyond the fence. They are for looks alone, and give way to the grounds and the gates. */
export class Scenery extends Group {
  private readonly kinds = {
    oak: new Props(oakModel()),
    pine: new Props(pineModel()),
    tent: new Props(tentModel()),
    camper: new Props(camperModel()),
    rock: new Props(rockModel()),
  };

  private readonly flowers = new Props(flowersModel(), Passes.plain);
  readonly valley = new Valley();

  constructor() {
    super();
    this.add(...Object.values(this.kinds), this.flowers, this.valley);
  }

  /** Flowers grow inside the grounds too, so unlike the rest they are laid out again after every edit. */
  showFlowers({ bounds, tiles, terrain }: Grounds, seed: number, isOn: boolean): void {
    const placed = [];
    for (const [column, row] of isOn ? latticeAround(bounds, LAWN) : []) {
      const roll = (what: number): number => noise(seed, column, row, what);
      const at = { x: (column + roll(1)) * LAWN.spacingMetres, z: (row + roll(2)) * LAWN.spacingMetres };
      const tile = tileUnder(at.x, at.z);
      const isGrass = tiles[tile] === Tile.grass || (tiles[tile] === Tile.wild && terrain[tile] === Terrain.meadow);
      if (isGrass && roll(3) < 0.55)
        placed.push({ ...at, facing: facingOf(roll(4), 0.8 + 0.5 * roll(5)), tint: oneOf(PETALS, roll(6)) });
    }
    this.flowers.show(placed);
  }

  /** `share` is how much of the scenery the graphics quality allows, from 0 to 1. */
  show({ bounds, owners, buildings, terrain }: Grounds, seed: number, share: number, valley: RealValley | null): void {
    const gates = buildings
      .filter(({ kind }) => isGate(kind))
      .map((gate) => ({ at: centreOf(footprintOf(gate)), out: STEPS[gate.facing] }));
    const blocksAGate = ({ x, z }: Point): boolean =>
      gates.some(({ at, out }) => {
        if (Math.hypot(x - at.x, z - at.z) < FORECOURT_METRES) return true;
        const before = (x - at.x) * out.x + (z - at.z) * out.z;
        return (
          before > 0 &&
          before < VALLEY.roadMetres &&
          Math.abs((z - at.z) * out.x - (x - at.x) * out.z) < APPROACH_HALF_WIDTH_METRES
        );
      });

    const plan = new ValleyPlan(valley?.area ?? areaOfPlots(STARTING_GROUNDS));
    const { hills, cottages, windmills } = this.valley.show(plan, owners, seed, terrain.includes(Terrain.water));
    const farms = [...cottages, ...windmills];
    const isTaken = (at: Point): boolean =>
      plan.roomAt(at) < 3 ||
      farms.some(({ x, z }) => Math.hypot(x - at.x, z - at.z) < 8) ||
      hills.some(({ x, z, radiusMetres }) => Math.hypot(x - at.x, z - at.z) < radiusMetres);

    const placed: Record<keyof Scenery['kinds'], Placement[]> = { oak: [], pine: [], tent: [], camper: [], rock: [] };
    for (const [column, row] of latticeAround(valley?.area ?? bounds, BEYOND)) {
      const roll = (what: number): number => noise(seed, column, row, what);
      const at = {
        x: (column + roll(1) * 0.7) * BEYOND.spacingMetres,
        z: (row + roll(2) * 0.7) * BEYOND.spacingMetres,
      };
      if (isNearGrounds(owners, at, CLEAR_OF_FENCE_METRES) || roll(10) > share || blocksAGate(at)) continue;
      if (terrain[tileUnder(at.x, at.z)] === Terrain.water || isTaken(at)) continue;

      const patch = noise(seed, (at.x + roll(3) * 10) / PATCH_METRES, (at.z + roll(4) * 10) / PATCH_METRES);
      // Campsites spring up as the grounds come near, but never where a lone tree stood.
      const isLoneTree = roll(5) <= 0.1;
      const isCamp = patch < 0.55 && !isLoneTree && isNearGrounds(owners, at, 34);
      // Inside a campaign's valley a tree would seem to block building, so only campsites are added, and only on open meadow.
      const isReal = valley && plan.metresFromFence(at) === 0;
      if (
        isReal &&
        (!isCamp || valley.lawn.has(tileUnder(at.x, at.z)) || terrain[tileUnder(at.x, at.z)] !== Terrain.meadow)
      )
        continue;
      if (!isLoneTree && roll(5) > (isCamp ? 0.8 : patch > 0.55 ? 0.72 : 0)) continue;
      const kind = isCamp ? (roll(6) < 0.1 ? 'camper' : 'tent') : patch > 0.8 ? 'pine' : 'oak';
      const scale = isCamp ? 1 : 0.8 + roll(6) * 0.6;
      placed[kind].push({
        ...at,
        facing: facingOf(roll(7), scale),
        tint: oneOf(isCamp ? FESTIVE : LEAVES, kind === 'pine' ? roll(8) * 0.4 : roll(8) * roll(9) ** 0.3),
      });
    }
    // The terrain's own trees and rocks block the way, so they are drawn at any quality, close together.
    const lattice = valley ? FOREST : COPSE;
    for (const [column, row] of latticeAround(valley?.area ?? bounds, lattice)) {
      const roll = (what: number): number => noise(seed, column, row, what);
      const at = {
        x: (column + roll(1) * 0.6) * lattice.spacingMetres,
        z: (row + roll(2) * 0.6) * lattice.spacingMetres,
      };
      const land = terrain[tileUnder(at.x, at.z)];
      if (land !== Terrain.trees && land !== Terrain.rock) continue;
      // On the grounds they are drawn even over the road or the river, which pass beneath.
      if (isTaken(at) && !isNearGrounds(owners, at, 0)) continue;
      placed[land === Terrain.rock ? 'rock' : roll(3) < 0.6 ? 'pine' : 'oak'].push({
        ...at,
        facing: facingOf(roll(4), (valley ? 0.85 : 0.7) + roll(5) * (land === Terrain.rock ? 0.8 : 0.3)),
        tint: land === Terrain.rock ? oneOf(STONES, roll(6)) : oneOf(LEAVES, roll(6) * (valley ? 0.83 : 0.6)),
      });
    }
    for (const kind of ['oak', 'pine', 'tent', 'camper', 'rock'] as const) this.kinds[kind].show(placed[kind]);
  }
}
