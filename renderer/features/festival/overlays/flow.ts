import { Wind } from 'lucide-react';
import { Color, PlaneGeometry } from 'three';
import { WORLD_METRES } from '#shared/grid';
import { type PackedCrowd, Pose, STEPS_PER_METRE } from '#shared/protocol/packed-crowd';
import { t } from '#shared/text/translate';
import { Instances } from '../../../engine/instances';
import { Layer, material, OVERLAY } from '../../../engine/shading';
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
  varying vec4 vLook;
  varying vec3 vPoint;
  void main() {
    vLook = look;
    vPoint = vec3(position.xz, length(place.zw) * uPixelsPerMetre * 0.7);
    gl_Position = project(onLand(turn(position, place.zw) + vec3(place.x, 0.0, place.y)));
  }
`;

/** Each arrow has a white rim, so that it reads on bright grass, in a crowd and in the dark. */
const FRAGMENT = /* glsl */ `
  varying vec4 vLook;
  varying vec3 vPoint;
  void main() {
    float aside = abs(vPoint.x), along = vLook.a > 0.5 ? abs(vPoint.y) : vPoint.y;
    float head = max(0.3 - along, (aside - 0.64 * (1.0 - along)) * 0.84), shaft = max(aside - 0.14, abs(along + 0.15) - 0.55);
    float pixels = min(head, shaft) * vPoint.z, rim = min(2.0, 0.16 * vPoint.z);
    gl_FragColor = vec4(mix(vLook.rgb, vec3(1.0), clamp(pixels + 0.5, 0.0, 1.0)), 0.95 * clamp(rim - pixels + 0.5, 0.0, 1.0));
  }
`;

/** Which way people are walking, and how many. Where streams cross or oppose, the arrow is pink and has two heads. */
class FlowArrows extends Instances {
  /** Per square: walkers, and the sums of their headings' x and z. */
  private readonly sums = new Float32Array(ACROSS * ACROSS * 3);

  constructor() {
    super(
      new PlaneGeometry(1.7, 2.7).rotateX(-Math.PI / 2),
      material({ vertexShader: VERTEX, fragmentShader: FRAGMENT, ...OVERLAY }),
      Layer.marks,
    );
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
    const { words } = crowd;
    const perSquare = STEPS_PER_METRE * SQUARE_METRES;
    for (let index = 0; index < sums.length; index++) sums[index] *= 1 - share;
    for (let handle = 0; handle < crowd.handles; handle++) {
      if (crowd.poseOf(handle) !== Pose.walking) continue;
      const at =
        (Math.floor(words[handle * 4 + 1] / perSquare) * ACROSS + Math.floor(words[handle * 4] / perSquare)) * 3;
      sums[at] += share;
      const heading = crowd.headingOf(handle);
      sums[at + 1] += share * heading.x;
      sums[at + 2] += share * heading.z;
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
  button: { icon: Wind, name: () => t('overlay.flow.name'), about: () => t('overlay.flow.about') },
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
