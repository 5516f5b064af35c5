/** Keeps the main process supplied with a recent picture, so that saving never has to wait for the window. */

import { pending, request } from './requests';
import { useStore } from './store';

const SIZE = { width: 320, height: 180 };
const EVERY_MS = 20_000;
/** A hidden window draws no frames, and a save goes ahead with the picture that it has. */
const PATIENCE_MS = 500;

const last = { worldId: 0, atMs: 0 };
let waiting: (() => void)[] = [];

async function send(scene: HTMLCanvasElement, worldId: number): Promise<void> {
  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  const context = canvas.getContext('2d');
  const scale = Math.max(SIZE.width / scene.width, SIZE.height / scene.height) * 1.3;
  const [width, height] = [scene.width * scale, scene.height * scale];
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(scene, (SIZE.width - width) / 2, (SIZE.height - height) / 2, width, height);
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.8 });
  await request('thumbnail', { worldId, jpeg: new Uint8Array(await blob.arrayBuffer()) });
}

/** Must be called straight after a frame is drawn, while the canvas still holds it. */
export function takeThumbnailIfDue(scene: HTMLCanvasElement, nowMs: number): void {
  const { shown } = useStore.getState();
  if (!shown || shown.isShowcase) return;
  if (waiting.length === 0 && shown.worldId === last.worldId && nowMs - last.atMs < EVERY_MS) return;
  Object.assign(last, { worldId: shown.worldId, atMs: nowMs });
  const served = waiting;
  waiting = [];
  void send(scene, shown.worldId).finally(() => served.forEach((resolve) => resolve()));
}

/** The wait is part of the save that follows, so the window counts as busy throughout. */
export async function refreshThumbnail(): Promise<void> {
  pending.count++;
  await new Promise<void>((resolve) => {
    waiting.push(resolve);
    setTimeout(resolve, PATIENCE_MS);
  });
  pending.count--;
}
