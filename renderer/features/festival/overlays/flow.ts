import { Wind } from 'lucide-react';
import { Color, Shape, ShapeGeometry, Vector2 } from 'three';
import { WORLD_METRES } from '#shared/grid';
import { BYTES_PER_PERSON, HEADING_BYTE, type PackedCrowd, Pose, STEPS_PER_METRE } from '#shared/protocol/packed-crowd';
import { t } from '#shared/text/translate';
import { Instances } from '../../../engine/instances';
import { Layer, material, OVERLAY, PLAIN_FRAGMENT } from '../../../engine/shading';
import { feed } from '../../../link/feed';
import type { Overlay } from '../../feature';

/** Walkers are counted in squares of this size, with one arrow to a square. */
const SQUARE_METRES = 4;
const ACROSS = WORLD_METRES / SQUARE_METRES;
/** Each snapshot counts for this share, so that arrows show a stream and not each passer-by. */
const EASING = 0.25;
const LEAST_WALKERS = 0.5;

const FLOW_COLOURS = { oneWay: '#1552d6', crossing: '#ff3d9a' };

/** `place` is position and direction, whose length is the size; `look` is colour, and 1 for an arrow at both ends. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vColour;
  void main() {
    vec3 point = position.y > 0.5 ? vec3(position.x, 0.0, position.z) * look.a : position;
    vColour = vec4(look.rgb + 0.6 * uNight * vec3(0.6, 1.0, 1.0) * (1.0 - 0.5 * look.a), 0.95);
    gl_Position = project(turn(point, place.zw) + vec3(place.x, 0.0, place.y));
  }
`;

/** An arrow with a second head at its tail. That head's vertices have y = 1, by which the shader knows to hide it. */
function arrowModel(): ShapeGeometry {
  const outline = (points: number[][]): Shape => new Shape(points.map(([x, y]) => new Vector2(x, y)));
  const arrow = outline([
    [-0.13, 0.7],
    [0.13, 0.7],
    [0.13, -0.3],
    [0.45, -0.3],
    [0, -1],
    [-0.45, -0.3],
    [-0.13, -0.3],
  ]);
  const geometry = new ShapeGeometry([
    arrow,
    outline([
      [-0.45, 0.4],
      [0.45, 0.4],
      [0, 1.1],
    ]),
  ]).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let tail = position.count - 3; tail < position.count; tail++) position.setY(tail, 1);
  return geometry;
}

/** Which way people are walking, and how many. Where streams cross or oppose, the arrow is pink and has two heads. */
class FlowArrows extends Instances {
  /** Per square: walkers, and the sums of their headings' x and z. */
  private readonly sums = new Float32Array(ACROSS * ACROSS * 3);

  constructor() {
    super(arrowModel(), [
      [material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, ...OVERLAY }), Layer.overlay],
    ]);
  }

  /** With no history, the next snapshot is taken at its full weight. */
  hasHistory = false;

  show(crowd: PackedCrowd): void {
    const squares = this.gather(crowd, this.hasHistory ? EASING : 1);
    this.hasHistory = squares.length > 0;
    const [oneWay, crossing] = Object.values(FLOW_COLOURS).map((colour) => new Color(colour).toArray());
    this.lay(squares, (square) => {
      const [walkers, x, z] = this.sums.subarray(square * 3, square * 3 + 3);
      const net = Math.hypot(x, z) + 1e-6;
      const size = Math.min(2.1, 1 + 0.3 * Math.sqrt(walkers));
      const isCrossing = walkers > 3 && net < 0.5 * walkers;
      const centre = [(square % ACROSS) + 0.5, Math.floor(square / ACROSS) + 0.5].map((steps) => steps * SQUARE_METRES);
      return [...centre, (x / net) * size, (z / net) * size, ...(isCrossing ? crossing : oneWay), isCrossing ? 1 : 0];
    });
  }

  /** Blends this crowd into the sums, and returns the squares that have enough walkers for an arrow. */
  private gather(crowd: PackedCrowd, share: number): number[] {
    const { sums } = this;
    const { bytes, words } = crowd;
    const perSquare = STEPS_PER_METRE * SQUARE_METRES;
    for (let index = 0; index < sums.length; index++) sums[index] *= 1 - share;
    for (let handle = 0; handle < crowd.handles; handle++) {
      if (crowd.poseOf(handle) !== Pose.walking) continue;
      const at =
        (Math.floor(words[handle * 4 + 1] / perSquare) * ACROSS + Math.floor(words[handle * 4] / perSquare)) * 3;
      sums[at] += share;
      sums[at + 1] += (share * (bytes[handle * BYTES_PER_PERSON + HEADING_BYTE] - 127.5)) / 127;
      sums[at + 2] += (share * (bytes[handle * BYTES_PER_PERSON + HEADING_BYTE + 1] - 127.5)) / 127;
    }
    const squares = [];
    for (let square = 0; square < ACROSS * ACROSS; square++)
      if (sums[square * 3] >= LEAST_WALKERS) squares.push(square);
    return squares;
  }
}

const arrows = new FlowArrows();

export const flowOverlay: Overlay = {
  id: 'flow',
  button: { icon: Wind, name: () => t('overlay.flow.name') },
  legend: () => [
    { name: t('overlay.flow.oneWay'), colour: FLOW_COLOURS.oneWay },
    { name: t('overlay.flow.crossing'), colour: FLOW_COLOURS.crossing },
  ],
  layer: arrows,
  inputs: () => [feed.crowd],
  draw: () => arrows.show(feed.crowd),
  clear() {
    arrows.hasHistory = false;
  },
};
