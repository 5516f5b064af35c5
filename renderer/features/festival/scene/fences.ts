import { Group } from 'three';
import { LAND, Terrain } from '#shared/content/terrain';
import {
  cellsOf,
  centreOfTile,
  FACINGS,
  areaOfCell,
  grown,
  inWorld,
  type Point,
  STEPS,
  TILE_METRES,
  tileAt,
} from '#shared/grid';
import { Tile } from '#shared/grounds/grounds';
import { onPerimeter } from '#shared/grounds/plots';
import { FESTIVE, noise, oneOf, PAINT } from '../../../engine/palette';
import { type Placement, Props } from '../../../engine/props';
import { holdsAllOver, valueAt } from '../land/chart';
import type { Lie } from '../land/lie';
import { fenceArmModel, fencePostModel, festoonModel, flagpoleModel, lanternModel } from '../models/fences';

const FLAGPOLE_EVERY_TILES = 6;
const LANTERN_EVERY_TILES = 5;
const FESTOON_EVERY_TILES = 8;
const PERIMETER_PAINT = ['#8fd0c6', '#fbf0d8'];

/** On a lattice, wherever it falls well inside paving. */
function festoonsOn(tiles: Uint8Array, { bounds, terrain, look }: Lie): Placement[] {
  // A string would run into a house, or hang in the way of a float.
  const isUnderOpenSky = (x: number, z: number): boolean =>
    ![Terrain.house, Terrain.road].includes(valueAt(terrain, x, z));
  return [...cellsOf(bounds)]
    .filter(({ x, z }) => x % FESTOON_EVERY_TILES === 0 && z % FESTOON_EVERY_TILES === 0)
    .filter(({ x, z }) => {
      const kind = terrain[tileAt(x, z)];
      return kind === Terrain.paving ? look.hasBunting : LAND[kind].takes === 'anything';
    })
    .filter((cell) => holdsAllOver(grown(areaOfCell(cell), FESTOON_EVERY_TILES / 2 - 1), isUnderOpenSky))
    .filter((cell) => [...cellsOf(grown(areaOfCell(cell), 1))].every(({ x, z }) => tiles[tileAt(x, z)] === Tile.path))
    .map(({ x, z }) => ({ ...centreOfTile(tileAt(x, z)), facing: STEPS.south, tint: oneOf(FESTIVE, noise(x, z)) }));
}

/** Fences, with the flagpoles along the perimeter and the lanterns beside paths, which come free with them. */
export class Fences extends Group {
  private readonly arms = new Props(() => fenceArmModel(true));
  private readonly boards = new Props(() => fenceArmModel(false));
  private readonly posts = new Props(fencePostModel);
  private readonly flagpoles = new Props(flagpoleModel);
  private readonly lanterns = new Props(lanternModel);
  private readonly festoons = new Props(() => festoonModel(FESTOON_EVERY_TILES * TILE_METRES));
  /** Where the flagpoles and lanterns stand, for the light that they cast. */
  lights: Point[] = [];

  constructor() {
    super();
    this.add(this.arms, this.boards, this.posts, this.flagpoles, this.lanterns, this.festoons);
  }

  show(tiles: Uint8Array, lie: Lie, isFine: boolean): void {
    const { bounds, owners, terrain } = lie;
    const [arms, posts, flagpoles, lanterns]: Placement[][] = [[], [], [], []];
    for (const { x, z } of cellsOf(bounds)) {
      const tile = tileAt(x, z);
      if (tiles[tile] !== Tile.fence && tiles[tile] !== Tile.path) continue;
      if (tiles[tile] === Tile.path && (x + 2 * z) % LANTERN_EVERY_TILES !== 0) continue;
      const centre = centreOfTile(tile);
      const sidesWhere = (holds: (neighbour: number) => boolean): Point[] =>
        FACINGS.map((side) => STEPS[side]).filter(
          (step) => inWorld(x + step.x, z + step.z) && holds(tiles[tileAt(x + step.x, z + step.z)]),
        );
      const festive = FESTIVE[(x * 7 + z * 5 + Math.floor((x + z) / FLAGPOLE_EVERY_TILES)) % FESTIVE.length];

      if (tiles[tile] === Tile.path) {
        const isHouse = (step: Point): boolean => valueAt(terrain, x + step.x, z + step.z) === Terrain.house;
        const verge = sidesWhere((next) => next === Tile.grass).at(0);
        const side = verge ?? sidesWhere((next) => next === Tile.wild).find(isHouse);
        // In a street it stands a little out from the wall.
        const out = verge ? 1 : 0.6;
        if (side)
          lanterns.push({ x: centre.x + out * side.x, z: centre.z + out * side.z, facing: side, tint: festive });
        continue;
      }
      const isPerimeter = onPerimeter(owners, x, z);
      const tint = isPerimeter ? PERIMETER_PAINT[(x + z) % 2] : PAINT.wood;
      const joined = sidesWhere((next) => next !== Tile.grass && next !== Tile.path && next !== Tile.wild);
      // The end of a run goes on to the tile's far edge, since the whole tile blocks the way.
      const [first = STEPS.east] = joined;
      const sides = joined.length > 1 ? joined : [first, { x: -first.x, z: -first.z }];
      arms.push(...sides.map((facing) => ({ ...centre, facing, tint })));
      posts.push({ ...centre, facing: STEPS.south });
      const isStraight = sides.length === 2 && sides[0].x === -sides[1].x && sides[0].z === -sides[1].z;
      if (isPerimeter && isStraight && (x + z) % FLAGPOLE_EVERY_TILES === 0) {
        flagpoles.push({ ...centre, facing: sides[0], tint: festive });
      }
    }
    this.arms.show(isFine ? arms : []);
    this.posts.show(isFine ? posts : []);
    this.boards.show(isFine ? [] : arms);
    this.flagpoles.show(flagpoles);
    this.lanterns.show(lanterns);
    const festoons = festoonsOn(tiles, lie);
    this.festoons.show(festoons);
    const strings = festoons.flatMap(({ x, z }) => [-4, 4].map((along) => ({ x: x + along, z })));
    this.lights = [...flagpoles, ...lanterns, ...strings];
  }
}
