/** What each graphics preset draws. */

import type { Settings } from '#shared/player/settings';
import type { Stock } from './light/film';

export interface Quality {
  /** The most people in view who are drawn as figures. Any more are all drawn as sprites. */
  maxFigures: number;
  /** The width of the shadow map. With 0 there is none, and surfaces are lit plainly, at each vertex. */
  shadowTexels: number;
  /** With none, the scene is drawn straight to the screen. */
  film: Stock | null;
  /** Grass, litter, haze, sweeping spotlights, and the hats and flags in the crowd. */
  hasTrimmings: boolean;
  /** The share of the trees, tents and cars beyond the fence that are drawn. */
  scenery: number;
  /** The scene is drawn at no more than this many pixels high, and stretched. */
  maxRows: number;
}

export const PRESETS = {
  low: { maxFigures: 900, shadowTexels: 0, film: null, hasTrimmings: false, scenery: 0.2, maxRows: 720 },
  medium: {
    maxFigures: 4000,
    shadowTexels: 2048,
    film: { hasOcclusion: false, blur: 'none' },
    hasTrimmings: true,
    scenery: 1,
    maxRows: 1200,
  },
  high: {
    maxFigures: 20_000,
    shadowTexels: 4096,
    film: { hasOcclusion: true, blur: 'tiltShift' },
    hasTrimmings: true,
    scenery: 1,
    maxRows: 2160,
  },
} satisfies Record<Exclude<Settings['quality'], 'auto'>, Quality>;

export type Preset = keyof typeof PRESETS;

/** Once the crowd is large, the low preset gives up sharpness to keep its frame rate. */
const LOW_AND_CROWDED = { fromAttendees: 1500, quality: { ...PRESETS.low, maxRows: 480 } };

export const qualityFor = (preset: Preset, attendees: number): Quality =>
  preset === 'low' && attendees >= LOW_AND_CROWDED.fromAttendees ? LOW_AND_CROWDED.quality : PRESETS[preset];

/** Asks a throwaway context, since antialiasing has to be chosen before the real context is created. */
export function isSoftwareRendering(): boolean {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!gl) return true;
  const name = String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /llvmpipe|softpipe|swiftshader|software|basic render/i.test(name);
}
