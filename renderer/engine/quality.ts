/** What each graphics preset draws. */

import type { Settings } from '#shared/player/settings';

export interface Quality {
  /** The most people in view who are drawn as figures. Any more are all drawn as sprites. */
  maxFigures: number;
  hasShadows: boolean;
  /** Flowers, the shadows of clouds, and the hats, flags and umbrellas in the crowd. */
  hasTrimmings: boolean;
  /** The share of the trees and tents beyond the fence that are drawn. */
  scenery: number;
  /** The scene is drawn at no more than this many pixels high, and stretched. */
  maxRows: number;
}

const PRESETS = {
  low: { maxFigures: 900, hasShadows: false, hasTrimmings: false, scenery: 0.25, maxRows: 720 },
  medium: { maxFigures: 4000, hasShadows: true, hasTrimmings: true, scenery: 1, maxRows: 1200 },
  high: { maxFigures: 20_000, hasShadows: true, hasTrimmings: true, scenery: 1, maxRows: Infinity },
} satisfies Record<string, Quality>;

/** Once the crowd is large, the low preset gives up sharpness to keep its frame rate. */
const LOW_AND_CROWDED = { fromAttendees: 1500, quality: { ...PRESETS.low, maxRows: 480 } };

export function qualityFor(choice: Settings['quality'], isSoftware: boolean, attendees: number): Quality {
  const name = choice === 'auto' ? (isSoftware ? 'low' : 'high') : choice;
  return name === 'low' && attendees >= LOW_AND_CROWDED.fromAttendees ? LOW_AND_CROWDED.quality : PRESETS[name];
}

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
