import { Group, PlaneGeometry, Vector2 } from 'three';
import { STEPS, TILE_METRES } from '#shared/grid';
import type { Level } from '#shared/supply/level';
import { groundSurface } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { glslColour } from '../../../engine/light/environment';
import { GRASS_GLSL } from '../../../engine/light/grass';
import { flowersModel, oakModel, pineModel, tentModel } from '../../../engine/models/scenery';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import { Coats, type Placement, Props } from '../../../engine/props';
import { Layer } from '../../../engine/shading';
import { pointOf } from '../board/spots';
import { wallModel } from './models';

/** Scenery is scattered on a jittered grid out to `reachMetres`, with only flowers within `clearMetres` of the board. */
const AROUND = { spacingMetres: 3.4, reachMetres: 44, clearMetres: 6.5 };
const LEAVES = ['#5fb874', '#4aa66b', '#7cc672', '#e8b95a'];

/** Chequers inside the board, a strip of earth around it, and grass beyond. `outside` is the metres from its edge. */
const PAINT = /* glsl */ `
  ${GRASS_GLSL}
  uniform vec2 uBoard;
  void paint(inout Skin skin) {
    vec2 ground = skin.at.xz, beyond = max(-ground, ground - uBoard);
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
    vec2 square = clamp(sin(ground * PI / 2.0) * uPixelsPerMetre * 0.7, -1.0, 1.0);
    vec3 colour = mix(${glslColour('#d4bc94')}, ${glslColour('#eddcb8')}, 0.5 + 0.5 * square.x * square.y);
    #ifdef FINE
      colour *= (0.95 + 0.1 * diceOf(ground / 2.0).r) * (0.96 + 0.08 * blotches(ground, 0.5).g);
      colour *= 0.88 + 0.12 * smoothstep(0.0, 0.12, min(abs(sin(ground.x * PI / 2.0)), abs(sin(ground.y * PI / 2.0))));
    #endif
    colour = mix(colour, ${glslColour('#a8805c')}, clamp(0.5 + outside * uPixelsPerMetre, 0.0, 1.0));
    vec3 grass = grassAt(ground, smoothstep(12.0, 1.0, outside));
    skin.colour = mix(colour, grass, clamp(0.5 + (outside - 0.35) * uPixelsPerMetre, 0.0, 1.0));
  }
`;

/** What does not move: the chequered board, its hedges, and the meadow around it. */
export class Backdrop extends Group {
  private readonly uniforms = { uBoard: { value: new Vector2() } };
  private readonly walls = new Props(wallModel);
  private readonly around = [
    new Props(oakModel),
    new Props(pineModel),
    new Props(() => tentModel()),
    new Props(flowersModel, Coats.shadowless),
  ];

  constructor() {
    super();
    const { uniforms } = this;
    const paint = groundSurface({ paint: PAINT, uniforms });
    this.add(
      meshOf(new PlaneGeometry(1000, 1000).rotateX(-Math.PI / 2), paint, Layer.ground),
      this.walls,
      ...this.around,
    );
  }

  show({ width, height, walls }: Level): void {
    const board = this.uniforms.uBoard.value.set(width, height).multiplyScalar(TILE_METRES);
    this.walls.show(
      walls.map((wall) => ({
        ...pointOf(wall),
        facing: STEPS.south,
        tint: oneOf(['#4aa66b', '#52ae6e'], noise(...wall)),
      })),
    );

    const placed = this.around.map((): Placement[] => []);
    const { spacingMetres, reachMetres, clearMetres } = AROUND;
    for (let row = -reachMetres; row < board.y + reachMetres; row += spacingMetres) {
      for (let column = -reachMetres; column < board.x + reachMetres; column += spacingMetres) {
        const roll = (what: number): number => noise(column, row, what);
        const [x, z] = [column + roll(1) * 2.4, row + roll(2) * 2.4];
        const away = Math.max(-x, x - board.x, -z, z - board.y);
        // An index into `around`: 0 and 1 are trees, 2 is a tent and 3 is flowers.
        const kind = away < clearMetres || roll(3) > 0.3 ? 3 : Math.floor(roll(4) * 3);
        const tint = oneOf(kind < 2 ? LEAVES : kind === 2 ? FESTIVE : ['#ffffff', '#ffe27a'], roll(5));
        if (away > 1.5) placed[kind].push({ x, z, facing: facingOf(roll(6), 0.5 + 0.25 * roll(7)), tint });
      }
    }
    this.around.forEach((props, kind) => props.show(placed[kind]));
  }
}
