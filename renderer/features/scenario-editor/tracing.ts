/** Taking in a plan or an aerial picture, to trace a real site from. */

import { TILE_METRES } from '#shared/grid';
import { SCENARIO_LIMITS } from '#shared/scenario/plan';
import { message } from '#shared/text/message';
import { showProblem } from '../../link/actions';
import { groundsOf } from './changes/survey';
import { edit } from './editing';
import { FRESH_DESK, useDesk, useScenario } from './store';

const MOST_MEGABYTES = 50;
/** Along its longer side. Every graphics card takes a texture of this size. */
const MOST_PIXELS = 2048;
const SHRINK = 0.8;
const WEBP_QUALITY = 0.8;

/** As a `data:` address that is short enough for a scenario file. */
async function shrunk(file: File): Promise<string> {
  const image = await createImageBitmap(file);
  const canvas = document.createElement('canvas');
  for (let scale = Math.min(1, MOST_PIXELS / Math.max(image.width, image.height)); ; scale *= SHRINK) {
    [canvas.width, canvas.height] = [image.width, image.height].map((pixels) => Math.ceil(pixels * scale));
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (context) context.imageSmoothingQuality = 'high';
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const address = canvas.toDataURL('image/webp', WEBP_QUALITY);
    if (address.length <= SCENARIO_LIMITS.picture) return address;
  }
}

/** It takes the place of any picture before it, and otherwise lies across the grounds. */
export async function layPicture(file: File): Promise<void> {
  const { name, size } = file;
  if (size > MOST_MEGABYTES * 2 ** 20)
    return showProblem({ said: message('scenarioEditor.drop.tooLarge', { name, megabytes: MOST_MEGABYTES }) });
  const picture = await shrunk(file).catch(() => null);
  if (!picture) return showProblem({ said: message('scenarioEditor.picture.unreadable', { name }) });
  const plan = useScenario.getState().draft?.present;
  if (!plan) return;
  const { x, z, width, depth } = groundsOf(plan).bounds;
  const centre: [number, number] = [x + width / 2, z + depth / 2];
  edit({ tracing: { centre, metresWide: width * TILE_METRES, degrees: 0, ...plan.tracing, picture } });
  useDesk.setState(({ opacityPercent }) => ({
    page: 'picture',
    opacityPercent: opacityPercent || FRESH_DESK.opacityPercent,
  }));
}
