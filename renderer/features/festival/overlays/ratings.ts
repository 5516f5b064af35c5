/** The overlays that rate each tile from 0 to 100: the view, the sound, and the mood of those who are there. */

import { Eye, Smile, Volume2 } from 'lucide-react';
import { DataTexture, RGFormat } from 'three';
import { perksOf } from '#shared/content/kit';
import { TILE_COUNT, WORLD_METRES, WORLD_TILES } from '#shared/grid';
import { type Grounds, isWalkable } from '#shared/grounds/grounds';
import { bleedOf, clarityOf, intrusionOf, loudnessAt, rigsOf, viewFrom } from '#shared/grounds/rigs';
import { around } from '#shared/grounds/surroundings';
import { sumOf } from '#shared/maths';
import { NO_MOOD } from '#shared/protocol/festival';
import { t } from '#shared/text/translate';
import { GROUND_VERTEX, LandSheet } from '../../../engine/ground-plane';
import { glslColour, glslFloat } from '../../../engine/light/environment';
import { Layer, material, OVERLAY } from '../../../engine/shading';
import { feed } from '../../../link/feed';
import type { LegendEntry } from '../../../ui/legend';
import type { Overlay } from '../../feature';

/** Each band is lighter than the last, so that they can be told apart without seeing colour. */
const BANDS = [
  { from: 0, id: 'awful', colour: '#3b1a5a' },
  { from: 25, id: 'poor', colour: '#b5367a' },
  { from: 45, id: 'fair', colour: '#f6793d' },
  { from: 62, id: 'good', colour: '#ffd23f' },
  { from: 78, id: 'great', colour: '#f4ffe0' },
] as const;

const UNRATED = NO_MOOD;
/** From this share of bleed, a tile is hatched. */
const NOTABLE_BLEED = 12;
/** Where no stage is seen or heard better than this, nothing is painted. */
const LEAST_WORTH_SHOWING = 12;

/** Per tile: its rating, and 1 if it is hatched. */
const texels = new Uint8Array(2 * TILE_COUNT);
const texture = new DataTexture(texels, WORLD_TILES, WORLD_TILES, RGFormat);

const FRAGMENT = /* glsl */ `
  uniform sampler2D uRatings;
  varying vec2 vGround;
  void main() {
    vec2 texel = texelFetch(uRatings, ivec2(vGround / 2.0), 0).rg * 255.0 + 0.5;
    if (texel.r > ${glslFloat(UNRATED)}) discard;
    vec3 colour;
    ${BANDS.map(({ from, colour }) => `if (texel.r >= ${glslFloat(from)}) colour = ${glslColour(colour)};`).join('\n')}
    if (texel.g > 1.0) colour = mix(colour, vec3(1.0), step(0.72, fract(vGround.x * 0.75)));
    gl_FragColor = vec4(colour, 0.62);
  }
`;

const layer = new LandSheet(
  WORLD_METRES,
  material({
    vertexShader: GROUND_VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { uRatings: { value: texture } },
    ...OVERLAY,
  }),
  Layer.overlay,
);

function paint({ bounds, tiles }: Grounds, rate: (tile: number) => { rating: number; isHatched?: boolean }): void {
  texels.fill(UNRATED);
  around(bounds, 0, (tile) => {
    if (!isWalkable(tiles[tile])) return;
    const { rating, isHatched = false } = rate(tile);
    texels[2 * tile] = rating;
    texels[2 * tile + 1] = Number(isHatched);
  });
  texture.needsUpdate = true;
}

const legend = (): LegendEntry[] => BANDS.toReversed().map(({ id, colour }) => ({ name: t(`rating.${id}`), colour }));

const ifWorthShowing = (rating: number): number => (rating < LEAST_WORTH_SHOWING ? UNRATED : rating);

export const viewOverlay: Overlay = {
  id: 'view',
  button: { icon: Eye, name: () => t('overlay.view.name'), about: () => t('overlay.view.about') },
  legend,
  layer,
  inputs: ({ grounds }) => [grounds],
  draw({ grounds }) {
    const rigs = rigsOf(grounds);
    paint(grounds, (tile) => ({
      rating: ifWorthShowing(Math.max(0, ...rigs.map((rig) => viewFrom(rig, grounds, tile)))),
    }));
  },
};

/** That of the loudest stage, as if all were playing. */
export const soundOverlay: Overlay = {
  id: 'sound',
  button: { icon: Volume2, name: () => t('overlay.sound.name'), about: () => t('overlay.sound.about') },
  legend: () => [...legend(), { name: t('overlay.sound.bleed'), colour: BANDS[2].colour, hatch: 'single' }],
  layer,
  inputs: ({ grounds, hud }) => [grounds, hud.kit],
  draw({ grounds, hud }) {
    const [rigs, perks] = [rigsOf(grounds), perksOf(hud.kit.cards)];
    paint(grounds, (tile) => {
      const [loudest = 0, ...others] = rigs
        .map((rig) => loudnessAt(rig, tile, Math.round(100 * perks.soundReach)))
        .toSorted((a, b) => b - a);
      const bleed = bleedOf(loudest, perks.bleed * sumOf(others, intrusionOf));
      return { rating: ifWorthShowing(clarityOf(loudest) * (1 - bleed / 100)), isHatched: bleed >= NOTABLE_BLEED };
    });
  },
};

export const joyOverlay: Overlay = {
  id: 'moods',
  button: { icon: Smile, name: () => t('overlay.joy.name'), about: () => t('overlay.joy.about') },
  legend,
  layer,
  inputs: () => [feed.field],
  draw: ({ grounds }) => paint(grounds, (tile) => ({ rating: feed.field.moods[tile] })),
};
