/** The chains of force in a crowd: a line between each two people who press on each other. */

import { Waypoints } from 'lucide-react';
import { Color, PlaneGeometry } from 'three';
import { PRESSURE_NEWTONS } from '#shared/content/danger';
import { t } from '#shared/text/translate';
import { Instances } from '../../../engine/instances';
import { Layer, material, OVERLAY, PLAIN_FRAGMENT } from '../../../engine/shading';
import { feed } from '../../../link/feed';
import type { Overlay } from '../../feature';
import { densityUniforms } from './density-map';
import { type Link, linksIn } from './force-links';

/** Each band is darker and thicker than the last, so that they can be told apart without seeing colour. */
const BANDS = [
  { from: 0, id: 'touching', colour: '#eafcff', metres: 0.05 },
  { from: PRESSURE_NEWTONS.dangerous / 2, id: 'squeezed', colour: '#ffc233', metres: 0.09 },
  { from: PRESSURE_NEWTONS.dangerous, id: 'dangerous', colour: '#e0263c', metres: 0.14 },
  { from: PRESSURE_NEWTONS.crush, id: 'crush', colour: '#8a12c9', metres: 0.2 },
] as const;

/** Beyond this many, only the strongest are drawn. */
const MOST_LINKS = 12_000;

/** `place` is the line's middle and its span; `look` is its colour and width. It is never thinner than two pixels. */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vColour;
  void main() {
    vec2 across = normalize(vec2(-place.w, place.z)) * max(look.a, 2.0 / uPixelsPerMetre);
    vec2 ground = place.xy + place.zw * position.x * 1.15 + across * position.z;
    vColour = vec4(look.rgb, 0.95);
    gl_Position = project(onLand(vec3(ground.x, 1.2, ground.y)));
  }
`;

const COLOURS = BANDS.map(({ colour }) => new Color(colour).toArray());

const lines = new Instances(
  new PlaneGeometry(1, 1).rotateX(-Math.PI / 2),
  material({ vertexShader: VERTEX, fragmentShader: PLAIN_FRAGMENT, ...OVERLAY }),
  Layer.overlay,
);

function numbersOf({ from, to, newtons }: Link): number[] {
  const band = BANDS.findLastIndex((each) => newtons >= each.from);
  return [(from.x + to.x) / 2, (from.z + to.z) / 2, to.x - from.x, to.z - from.z, ...COLOURS[band], BANDS[band].metres];
}

export const pressureOverlay: Overlay = {
  id: 'pressure',
  button: { icon: Waypoints, name: () => t('overlay.pressure.name'), about: () => t('overlay.pressure.about') },
  legend: () => BANDS.map(({ id, colour }) => ({ name: t(`overlay.pressure.${id}`), colour })),
  layer: lines,
  inputs: () => [feed.crowd],
  clear() {
    densityUniforms.uShowPressure.value = false;
  },
  draw() {
    densityUniforms.uShowPressure.value = true;
    const links = [...linksIn(feed.crowd), ...linksIn(feed.outside)];
    lines.lay(links.toSorted((a, b) => a.newtons - b.newtons).slice(-MOST_LINKS), numbersOf);
  },
};
