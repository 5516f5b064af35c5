import { Group, PlaneGeometry, Vector2 } from 'three';
import { STEPS, TILE_METRES } from '#shared/grid';
import type { Level } from '#shared/supply/level';
import { GROUND_VERTEX } from '../../../engine/ground-plane';
import { meshOf } from '../../../engine/instances';
import { flowersModel, oakModel, pineModel, tentModel } from '../../../engine/models/scenery';
import { facingOf, FESTIVE, noise, oneOf } from '../../../engine/palette';
import { Passes, type Placement, Props } from '../../../engine/props';
import { Layer, material } from '../../../engine/shading';
import { pointOf } from '../board/spots';
import { wallModel } from './models';

/** Scenery is scattered on a jittered grid out to `reachMetres`, with only flowers within `clearMetres` of the board. */
const AROUND = { spacingMetres: 3.4, reachMetres: 44, clearMetres: 6.5 };
const LEAVES = ['#5fb874', '#4aa66b', '#7cc672', '#e8b95a'];

/** Chequers inside the board, a strip of earth around it, and grass beyond. `outside` is the metres from its edge. */
const FRAGMENT = /* glsl */ `
  uniform vec2 uBoard;
  varying vec2 vGround;
  void main() {
    vec2 beyond = max(-vGround, vGround - uBoard);
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
    vec2 square = clamp(sin(vGround * PI / 2.0) * uPixelsPerMetre * 0.7, -1.0, 1.0);
    vec3 colour = mix(vec3(0.82, 0.73, 0.57), vec3(0.91, 0.85, 0.71), 0.5 + 0.5 * square.x * square.y);
    colour = mix(colour, vec3(0.66, 0.5, 0.36), clamp(0.5 + outside * uPixelsPerMetre, 0.0, 1.0));
    vec3 grass = mix(vec3(0.63, 0.82, 0.5), vec3(0.52, 0.74, 0.45), smoothstep(1.0, 12.0, outside));
    colour = mix(colour, grass, clamp(0.5 + (outside - 0.35) * uPixelsPerMetre, 0.0, 1.0));
    gl_FragColor = vec4(colour * lightOn(vGround, vec3(0.0, 1.0, 0.0)), 1.0);
  }
`;

/** What does not move: the chequered board, its hedges, and the meadow around it. */
export class Backdrop extends Group {
  private readonly uniforms = { uBoard: { value: new Vector2() } };
  private readonly walls = new Props(wallModel());
  private readonly around = [
    new Props(oakModel()),
    new Props(pineModel()),
    new Props(tentModel()),
    new Props(flowersModel(), Passes.plain),
  ];

  constructor() {
    super();
    const { uniforms } = this;
    const paint = material({
      vertexShader: GROUND_VERTEX,
      fragmentShader: FRAGMENT,
      uniforms,
      depthTest: false,
      depthWrite: false,
    });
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
