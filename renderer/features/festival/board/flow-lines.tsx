/** The flows that the board expects, drawn on the grounds as arrows that are wider for more people. */

import { Color, Shape, ShapeGeometry, Vector2 } from 'three';
import { formatTime } from '#shared/clock';
import { CLOSING_SHOWTIME, endOfBill, startOfBill } from '#shared/festival/timetable';
import type { Point } from '#shared/grid';
import { lerp } from '#shared/maths';
import { t } from '#shared/text/translate';
import { Instances } from '../../../engine/instances';
import { SceneLabel } from '../../../engine/scene-label';
import { Layer, material, OVERLAY, PLAIN_FRAGMENT } from '../../../engine/shading';
import { useHud, useShown } from '../../../link/store';
import { useFestival } from '../store';
import { type FlowLine, flowLinesOf } from './draft';

const COLOURS = { gates: '#1552d6', wave: '#ff3d9a' };
/** An arrow bows out to its right by this share of its length, so that two opposite ones lie apart. */
const BOW = 0.12;
const SHAFT_STEPS = 12;
const HEAD_FROM = 0.86;

/** A vertex's x is its share of the way, and its y how far to the side it is, in widths. `place` is both ends. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vColour;
  void main() {
    vec2 span = place.zw - place.xy;
    vec2 right = vec2(-span.y, span.x);
    vec2 ground = place.xy + span * position.x + right * ${4 * BOW} * position.x * (1.0 - position.x) - normalize(right) * position.y * look.a;
    vColour = vec4(look.rgb, 0.35 + 0.6 * position.x);
    gl_Position = project(onLand(vec3(ground.x, 0.5, ground.y)));
  }
`;

function arrowModel(): ShapeGeometry {
  const piece = (corners: number[][]): Shape => new Shape(corners.map(([x, y]) => new Vector2(x, y)));
  const shaft = Array.from({ length: SHAFT_STEPS }, (_, step) => {
    const [from, to] = [step, step + 1].map((each) => (HEAD_FROM * each) / SHAFT_STEPS);
    return piece([
      [from, -0.5],
      [to, -0.5],
      [to, 0.5],
      [from, 0.5],
    ]);
  });
  return new ShapeGeometry([
    ...shaft,
    piece([
      [HEAD_FROM, -1.1],
      [1, 0],
      [HEAD_FROM, 1.1],
    ]),
  ]);
}

const colourOf = ({ fromId, toId }: FlowLine): string => (fromId === 0 || toId === 0 ? COLOURS.gates : COLOURS.wave);

export class FlowLines extends Instances {
  constructor() {
    super(arrowModel(), material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, ...OVERLAY }), Layer.overlay);
  }

  show(lines: readonly FlowLine[]): void {
    this.lay(lines, (line) => [
      line.from.x,
      line.from.z,
      line.to.x,
      line.to.z,
      ...new Color(colourOf(line)).toArray(),
      0.8 + Math.sqrt(line.people) / 9,
    ]);
  }
}

const middleOf = ({ from, to }: FlowLine): Point => ({
  x: lerp(from.x, to.x, 0.5) - (to.z - from.z) * BOW,
  z: lerp(from.z, to.z, 0.5) + (to.x - from.x) * BOW,
});

export function FlowLabels() {
  const [grounds, board] = [useShown((shown) => shown.grounds), useHud('board')];
  const [heldOffer, aimedSlot] = [useFestival((store) => store.heldOffer), useFestival((store) => store.aimedSlot)];
  return flowLinesOf(grounds, board, { heldOffer, aimedSlot }).map((line) => {
    const { fromId, toId, showtime, people } = line;
    const time = formatTime(showtime > CLOSING_SHOWTIME ? endOfBill(CLOSING_SHOWTIME) : startOfBill(showtime));
    return (
      <SceneLabel key={`${fromId} ${toId} ${showtime}`} at={middleOf(line)} heightMetres={1} colour={colourOf(line)}>
        {t('board.wave', { people, time })}
      </SceneLabel>
    );
  });
}
