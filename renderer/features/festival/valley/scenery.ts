import { Group } from 'three';
import { isGate } from '#shared/content/facilities';
import { Terrain } from '#shared/content/terrain';
import { type Area, centreOf, type Point, STEPS, TILE_METRES, tileUnder } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { type Grounds } from '#shared/grounds/grounds';
import { inGrounds } from '#shared/grounds/plots';
import { clamp } from '#shared/maths';
import { Assortment, type Item } from '../../../engine/assortment';
import { rockModel } from '../../../engine/models/rocks';
import * as models from '../../../engine/models/scenery';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import type { Quality } from '../../../engine/quality';
import { sheepModel } from '../models/valley';
import { Traffic } from './traffic';
import { Valley } from './valley';
import { planOf, type RealValley, VALLEY } from './valley-plan';

/** Each is told whether to be fine or coarse. */
const MODELS = {
  oak: models.oakModel,
  poplar: models.poplarModel,
  bush: models.bushModel,
  pine: models.pineModel,
  ridgeTent: () => models.tentModel(),
  domeTent: models.domeTentModel,
  bellTent: models.bellTentModel,
  camper: models.camperModel,
  rock: rockModel,
  sheep: sheepModel,
};
type Kind = keyof typeof MODELS;

const BROADLEAVES: Kind[] = ['oak', 'oak', 'oak', 'poplar', 'bush'];
const SHELTERS: Kind[] = ['ridgeTent', 'ridgeTent', 'domeTent', 'domeTent', 'domeTent', 'domeTent', 'bellTent'];

/** Scenery is scattered over a lattice, which reaches this far past the area that it covers. */
const BEYOND = { spacingMetres: 6.5, reachMetres: 72 };
const COPSE = { spacingMetres: 3.4, reachMetres: 20 };
const FOREST = { spacingMetres: 4.4, reachMetres: 0 };
const STONES = ['#b4b3c2', '#a3a4b8', '#c6c0bd'];
const CLEAR_OF_FENCE_METRES = 5;
/** Woods and campsites come in patches of about this size. */
const PATCH_METRES = 26;
const LEAVES = ['#5aa868', '#489a68', '#7cb85e', '#9cc25c', '#e3b04e'];

/** The camps spread, and their tents crowd closer, each time that the record doubles. */
const CAMPS = { fromRecord: 150, mostDoublings: 6, nearestMetres: 16, metresEach: 9, tentsEach: 0.55 };
const PITCHES = [
  [0, 0],
  [3.1, 0.6],
  [0.4, 3.1],
  [3.3, 3.5],
];

export const campSizeAt = (record: number): number =>
  clamp(Math.floor(Math.log2(Math.max(1, record) / CAMPS.fromRecord)), 0, CAMPS.mostDoublings);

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
  private readonly things = new Assortment();
  private readonly valley = new Valley();
  readonly traffic = new Traffic();
  /** Where lamplight falls among the tents and cars. */
  lights: Point[] = [];

  constructor() {
    super();
    this.add(this.things, this.valley, this.traffic);
  }

  show(
    { bounds, owners, buildings, terrain }: Grounds,
    seed: number,
    quality: Quality,
    valley: RealValley | null,
    campSize: number,
  ): void {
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

    const plan = planOf(valley);
    this.traffic.lay(
      plan,
      owners,
      gates.map(({ at }) => at),
    );
    const { hills, cottages, windmills } = this.valley.show(plan, owners, seed, terrain.includes(Terrain.water));
    const farms = [...cottages, ...windmills];
    const isTaken = (at: Point): boolean =>
      plan.roomAt(at) < 4 ||
      plan.isInCarPark(at, 4) ||
      farms.some(({ x, z }) => Math.hypot(x - at.x, z - at.z) < 8) ||
      hills.some(({ x, z, radiusMetres }) => Math.hypot(x - at.x, z - at.z) < 0.85 * radiusMetres);

    const [items, isFine]: [Item[], boolean] = [[], quality.hasTrimmings];
    const put = (kind: Kind, placement: Placement): void =>
      void items.push({ ...placement, name: `${kind} ${isFine}`, model: () => MODELS[kind](isFine) });
    const campMetres = CAMPS.nearestMetres + CAMPS.metresEach * campSize;
    this.lights = [...this.traffic.lights];
    for (const [column, row] of latticeAround(valley?.area ?? bounds, BEYOND)) {
      const roll = (what: number): number => noise(seed, column, row, what);
      const at = {
        x: (column + roll(1) * 0.7) * BEYOND.spacingMetres,
        z: (row + roll(2) * 0.7) * BEYOND.spacingMetres,
      };
      if (isNearGrounds(owners, at, CLEAR_OF_FENCE_METRES) || roll(10) > quality.scenery || blocksAGate(at)) continue;
      if (terrain[tileUnder(at.x, at.z)] === Terrain.water || isTaken(at)) continue;

      const patch = noise(seed, (at.x + roll(3) * 10) / PATCH_METRES, (at.z + roll(4) * 10) / PATCH_METRES);
      // Campsites spring up as the grounds come near, but never where a lone tree stood.
      const isLoneTree = roll(5) <= 0.1;
      const isCamp = patch < 0.55 && !isLoneTree && isNearGrounds(owners, at, Math.min(campMetres, 52));
      // Inside a campaign's valley a tree would seem to block building, so only campsites are added, and only on open meadow.
      const isReal = valley && plan.metresFromFence(at) === 0;
      if (
        isReal &&
        (!isCamp || valley.lawn.has(tileUnder(at.x, at.z)) || terrain[tileUnder(at.x, at.z)] !== Terrain.meadow)
      )
        continue;
      if (isCamp) {
        // A camp keeps to its lattice, so that its tents do not overlap.
        const tents = PITCHES.slice(0, Math.floor(roll(5) + 0.6 + CAMPS.tentsEach * campSize));
        const isVan = roll(6) < 0.08;
        for (const [pitch, [dx, dz]] of tents.slice(0, isVan ? 1 : undefined).entries()) {
          const [x, z] = [column * BEYOND.spacingMetres + dx + 0.6, row * BEYOND.spacingMetres + dz + 0.6];
          put(isVan ? 'camper' : oneOf(SHELTERS, roll(20 + pitch)), {
            x: x + 0.6 * roll(25 + pitch),
            z: z + (tents.length > 2 ? 0.4 : 3) * roll(35 + pitch),
            facing: facingOf(roll(30 + pitch), 0.9),
            tint: oneOf(FESTIVE, roll(40 + pitch)),
          });
        }
        if (tents.length > 0 && roll(7) < 0.2) this.lights.push(at);
      } else if (isLoneTree || (patch > 0.55 && roll(5) < 0.8)) {
        const kind = patch > 0.82 ? 'pine' : oneOf(BROADLEAVES, roll(11));
        const tint = oneOf(LEAVES, kind === 'pine' ? roll(8) * 0.4 : roll(8) * roll(9) ** 0.3);
        put(kind, { ...at, facing: facingOf(roll(7), 0.8 + roll(6) * 0.6), tint });
      } else if (patch < 0.15 && roll(5) < 0.6) put('sheep', { ...at, facing: facingOf(roll(7), 1) });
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
      put(land === Terrain.rock ? 'rock' : roll(3) < 0.55 ? 'pine' : roll(3) < 0.9 ? 'oak' : 'poplar', {
        ...at,
        facing: facingOf(roll(4), (valley ? 0.85 : 0.7) + roll(5) * (land === Terrain.rock ? 0.8 : 0.3)),
        tint: land === Terrain.rock ? oneOf(STONES, roll(6)) : oneOf(LEAVES, roll(6) * (valley ? 0.83 : 0.6)),
      });
    }
    this.things.show(items);
  }
}
