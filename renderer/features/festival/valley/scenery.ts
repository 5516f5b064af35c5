import { Group } from 'three';
import { Terrain } from '#shared/content/terrain';
import { centreOf, type Point, STEPS, TILE_METRES, tileUnder } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { inGrounds } from '#shared/grounds/plots';
import { clamp } from '#shared/maths';
import { Assortment, type Item } from '../../../engine/assortment';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import type { Placement } from '../../../engine/props';
import type { Quality } from '../../../engine/quality';
import { isOpenLand, valueUnder } from '../land/chart';
import { latticeAround } from '../land/lattice';
import type { Lie } from '../land/lie';
import type { Outskirts } from '../land/outskirts';
import { woodsOf } from '../land/woods';
import { type Scatterable, scattered } from '../models/scatter';
import { Traffic } from './traffic';
import { Valley } from './valley';
import { type RealValley, VALLEY } from './valley-plan';

const SHELTERS: Scatterable[] = ['ridgeTent', 'ridgeTent', 'domeTent', 'domeTent', 'domeTent', 'domeTent', 'bellTent'];

const BEYOND = { spacingMetres: 6.5, reachMetres: 72 };
const CLEAR_OF_FENCE_METRES = 5;
/** Woods and campsites come in patches of about this size. */
const PATCH_METRES = 26;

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

/** A tent or a tree needs open land at each of these steps from its place, in metres. */
const ELBOW_ROOM = [-2.5, 2.5].flatMap((dx) => [-2.5, 2.5].map((dz) => [dx, dz]));

/** How far from a road the middle of a tree, and the corner of a camp, has to be. */
const OFF_ROAD_METRES = { tree: 1.4, camp: 4 };

function isNearWay(valley: RealValley | null, { x, z }: Point, metres: number): boolean {
  const steps = [-metres, 0, metres];
  return steps.some((dx) => steps.some((dz) => valley?.earthworks.cleared.has(tileUnder(x + dx, z + dz))));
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

  show(lie: Lie, outskirts: Outskirts, quality: Quality, valley: RealValley | null, campSize: number): void {
    const [{ bounds, owners, seed, look, room, isHomeValley }, { plan, terrain, sown }] = [lie, outskirts];
    const gates = lie.gates.map((gate) => ({ at: centreOf(footprintOf(gate)), out: STEPS[gate.facing] }));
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

    this.traffic.lay(
      plan,
      lie,
      gates.map(({ at }) => at),
    );
    const { hills, cottages, windmills } = this.valley.show(plan, lie, terrain);
    const farms = [...cottages, ...windmills];
    const isTaken = (at: Point): boolean =>
      plan.roomAt(at) < 4 ||
      isNearWay(valley, at, OFF_ROAD_METRES.tree) ||
      plan.isInCarPark(at, 4) ||
      farms.some(({ x, z }) => Math.hypot(x - at.x, z - at.z) < 8) ||
      hills.some(({ x, z, radiusMetres }) => Math.hypot(x - at.x, z - at.z) < 0.85 * radiusMetres);

    const [items, isFine]: [Item[], boolean] = [[], quality.hasTrimmings];
    const put = (kind: Scatterable, placement: Placement): void => void items.push(scattered(kind, isFine, placement));
    const isVacant = (at: Point): boolean =>
      isHomeValley
        ? terrain[tileUnder(at.x, at.z)] !== Terrain.water
        : valueUnder(room, at) > 1 &&
          !(sown && valueUnder(sown, at)) &&
          ELBOW_ROOM.every(([dx, dz]) => isOpenLand(valueUnder(terrain, { x: at.x + dx, z: at.z + dz })));
    const drawn = Math.max(quality.scenery, look.leastDrawn);
    const campMetres = CAMPS.nearestMetres + CAMPS.metresEach * campSize;
    this.lights = [...this.traffic.lights];
    for (const [column, row] of latticeAround(valley?.area ?? bounds, BEYOND)) {
      const roll = (what: number): number => noise(seed, column, row, what);
      const at = {
        x: (column + roll(1) * 0.7) * BEYOND.spacingMetres,
        z: (row + roll(2) * 0.7) * BEYOND.spacingMetres,
      };
      if (isNearGrounds(owners, at, CLEAR_OF_FENCE_METRES) || roll(10) > drawn || blocksAGate(at)) continue;
      if (!isVacant(at) || isTaken(at)) continue;

      const patch = noise(seed, (at.x + roll(3) * 10) / PATCH_METRES, (at.z + roll(4) * 10) / PATCH_METRES);
      // Campsites spring up as the grounds come near, but never where a lone tree stood.
      const isLoneTree = roll(5) <= 0.1;
      const isCamp =
        look.keeps.includes('camps') &&
        patch < 0.55 &&
        !isLoneTree &&
        isNearGrounds(owners, at, Math.min(campMetres, 52));
      // Inside a campaign's valley a tree would seem to block building, so only campsites are added, and only on open meadow.
      const isReal = valley && plan.metresFromFence(at) === 0;
      if (
        isReal &&
        (!isCamp || valley.lawn.has(tileUnder(at.x, at.z)) || terrain[tileUnder(at.x, at.z)] !== Terrain.meadow)
      )
        continue;
      if (isCamp) {
        if (isNearWay(valley, at, OFF_ROAD_METRES.camp) || valley?.earthworks.cover.has(tileUnder(at.x, at.z)))
          continue;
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
      } else if (isLoneTree || (patch > 1 - look.wooded && roll(5) < 0.8)) {
        const kind = patch > 0.82 ? look.thickets : oneOf(look.trees, roll(11));
        const leaf = oneOf(
          look.leaves,
          kind === 'oak' || kind === 'poplar' || kind === 'bush' ? roll(8) * roll(9) ** 0.3 : roll(8) * 0.4,
        );
        const tint = kind === 'rock' ? oneOf(look.rocks, roll(8)) : leaf;
        put(kind, { ...at, facing: facingOf(roll(7), 0.8 + roll(6) * 0.6), tint });
      } else if (look.keeps.includes('sheep') && patch < 0.15 && roll(5) < 0.6)
        put('sheep', { ...at, facing: facingOf(roll(7), 1) });
    }
    // On the grounds the terrain's trees are drawn even over the road or the river, which pass beneath.
    const claims = { isVacant, isTaken: (at: Point) => isTaken(at) && !isNearGrounds(owners, at, 0) };
    this.things.show([...items, ...woodsOf(lie, valley?.area, claims, isFine)]);
  }
}
