/** The backdrop of a board that is drawn from a settlement's land: its trees, rock, river and roads, and those around it. */

import { Group, PlaneGeometry } from 'three';
import { BOARD_SIDE, type BoardLand, type Ground, isRough } from '#shared/campaign/board-land';
import { cellsOf, grown, STEPS, TILE_METRES, tileAt, WORLD_TILES } from '#shared/grid';
import { recordOf } from '#shared/maths';
import { isOnBoard, keyOf } from '#shared/supply/board';
import type { Level, Spot } from '#shared/supply/level';
import { groundSurface } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { glslColour } from '../../../engine/light/environment';
import { GRASS_GLSL } from '../../../engine/light/grass';
import { WATER_GLSL } from '../../../engine/light/water';
import { rockModel } from '../../../engine/models/rocks';
import { flowersModel, oakModel, pineModel } from '../../../engine/models/scenery';
import { facingOf, noise, oneOf } from '../../../engine/palette';
import { Coats, type Placement, Props } from '../../../engine/props';
import { Layer } from '../../../engine/shading';
import { TileTexture } from '../../../engine/tile-texture';
import { areaOfBoard, pointOf } from '../board/spots';
import { deckModel } from './models';

/** How many cells of land are drawn on each side of the board. */
const REACH = 26;
const LEAVES = ['#4aa66b', '#3f9a62', '#5fb874', '#7cc672'];
const STONES = ['#aaa8b4', '#b8b4bc', '#9c9db0'];
/** A wall of trees is a few small ones, which leave the cell behind it in sight. In metres from the cell's middle. */
const COPSE = [
  { x: -0.42, z: -0.36 },
  { x: 0.46, z: -0.12 },
  { x: -0.08, z: 0.46 },
];

/** Each cell's texel says how much of it is water, paving, forest floor and scree. */
const TEXELS: Record<Ground, number[]> = {
  meadow: [0, 0, 0, 0],
  street: [0, 160, 0, 0],
  road: [0, 255, 0, 0],
  bridge: [255, 0, 0, 0],
  water: [255, 0, 0, 0],
  trees: [0, 0, 255, 0],
  rock: [0, 0, 0, 255],
};

/** Only the cells on which a piece can stand are chequered. `outside` is the metres from the board's edge. */
const PAINT = /* glsl */ `
  ${GRASS_GLSL}
  ${WATER_GLSL}
  uniform sampler2D uCells;
  vec4 cellsAt(vec2 cell) { return texture2D(uCells, (cell + ${REACH}.0) / ${WORLD_TILES}.0); }
  void paint(inout Skin skin) {
    vec2 ground = skin.at.xz, cell = ground / ${TILE_METRES}.0, beyond = max(-ground, ground - ${BOARD_SIDE * TILE_METRES}.0);
    float outside = max(beyond.x, beyond.y), isOn = clamp(0.5 - outside * uPixelsPerMetre, 0.0, 1.0);
    vec4 here = cellsAt(floor(cell) + 0.5), around = cellsAt(cell);
    vec4 edged = clamp(0.5 + (around - 0.5) * uPixelsPerMetre * 2.0, 0.0, 1.0);
    vec2 square = clamp(sin(ground * PI / 2.0) * uPixelsPerMetre * 0.7, -1.0, 1.0);

    vec3 grass = grassAt(ground, 0.0);
    vec3 open = mix(grass, ${glslColour('#dbe3a6')}, isOn);
    if (here.g > 0.3) open = here.g > 0.8 ? ${glslColour('#cfc3bb')} : ${glslColour('#eddcb8')};
    open *= 1.0 - isOn * (0.11 - 0.11 * square.x * square.y);
    vec3 colour = mix(open, grass * 0.62, edged.b);
    skin.colour = mix(colour, ${glslColour('#8f8c9c')}, edged.a);
    // The board is a model of its land, so its ripples are finer than the river's.
    skin.at.xz *= 4.0;
    if (around.r > 0.5) flood(skin, clamp((around.r - 0.5) * 1.7, 0.0, 1.0), vec2(1.0, 0.0));
    skin.at.xz = ground;
    skin.colour *= mix(0.8, 1.0, isOn);
    float onEdge = clamp(0.5 + (0.09 - abs(outside - 0.09)) * uPixelsPerMetre, 0.0, 1.0);
    skin.colour = mix(skin.colour, ${glslColour('#fff6dd')}, onEdge);
  }
`;

export class LandBackdrop extends Group {
  private readonly cells = new TileTexture();
  private readonly props = {
    oaks: new Props(() => oakModel(false)),
    pines: new Props(() => pineModel(false)),
    rocks: new Props(rockModel),
    decks: new Props(deckModel, Coats.flat),
    flowers: new Props(flowersModel, Coats.shadowless),
  };

  constructor() {
    super();
    const paint = groundSurface({ paint: PAINT, uniforms: { uCells: { value: this.cells } } });
    this.add(
      meshOf(new PlaneGeometry(1000, 1000).rotateX(-Math.PI / 2), paint, Layer.ground),
      ...Object.values(this.props),
    );
  }

  show(level: Level, land: BoardLand): void {
    const walls = new Set(level.walls.map(keyOf));
    /** Rough ground that the board has cleared, for a sawmill or for its plain relay, is shown as open. */
    function groundOf(spot: Spot): Ground {
      const ground = land(spot);
      if (!isRough(ground) || !isOnBoard(level, spot) || walls.has(keyOf(spot))) return ground;
      return ground === 'water' ? 'bridge' : 'meadow';
    }

    const kinds = ['oaks', 'pines', 'rocks', 'decks', 'flowers'] as const;
    const placed = recordOf(kinds, (): Placement[] => []);
    for (const { x, z } of cellsOf(grown(areaOfBoard(level), REACH - 1))) {
      const [ground, at, isOn] = [groundOf([x, z]), pointOf([x, z]), isOnBoard(level, [x, z])];
      const roll = (what: number): number => noise(x, z, what);
      this.cells.texels.set(TEXELS[ground], 4 * tileAt(x + REACH, z + REACH));
      if (ground === 'trees') {
        for (const [tree, offset] of (isOn ? COPSE : [oneOf(COPSE, roll(1))]).entries()) {
          placed[roll(2 + tree) < 0.55 ? 'pines' : 'oaks'].push({
            x: at.x + offset.x,
            z: at.z + offset.z,
            facing: facingOf(roll(5), (isOn ? 0.2 : 0.28) + 0.07 * roll(6 + tree)),
            tint: oneOf(LEAVES, roll(9 + tree)),
          });
        }
      } else if (ground === 'rock') {
        placed.rocks.push({ ...at, facing: facingOf(roll(1), 0.42 + 0.1 * roll(2)), tint: oneOf(STONES, roll(3)) });
      } else if (ground === 'bridge') {
        placed.decks.push({ ...at, facing: STEPS.south });
      } else if (ground === 'meadow' && !isOn && roll(1) < 0.12) {
        placed.flowers.push({ ...at, facing: facingOf(roll(2), 0.5), tint: oneOf(['#ffffff', '#ffe27a'], roll(3)) });
      }
    }
    this.cells.needsUpdate = true;
    for (const kind of kinds) this.props[kind].show(placed[kind]);
  }
}
