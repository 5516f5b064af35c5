import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import gifenc from 'gifenc';
import { ROOT } from '../support/cli';

const FILM = { width: 720, height: 360, frames: 36, perSecond: 12 };

/** Runs in the page. Each frame is its RGBA bytes in base 64, which crosses to the test far quicker than a list. */
function shootFrames({ width, height, frames, perSecond }) {
  const { painter, store, picture } = encoreProbe;
  const sheet = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  // Photo mode has paused the game, and the lights and the dancing with it.
  const shown = { ...store.getState().shown, speed: 1 };
  return painter.shoot({ width, height }, async (shutter) =>
    Array.from({ length: frames }, () => {
      sheet.drawImage(shutter(picture(), shown, 1 / perSecond, picture().take?.()), 0, 0);
      return new Uint8Array(sheet.getImageData(0, 0, width, height).data).toBase64();
    }),
  );
}

/** A few seconds of the view as it stands, as a GIF that loops. Each frame has a palette of its own, since the lights change. */
export async function film({ page }, name) {
  const gif = gifenc.GIFEncoder();
  for (const frame of await page.evaluate(shootFrames, FILM)) {
    const pixels = new Uint8Array(Buffer.from(frame, 'base64'));
    const palette = gifenc.quantize(pixels, 256);
    const options = { palette, delay: 1000 / FILM.perSecond };
    gif.writeFrame(gifenc.applyPalette(pixels, palette), FILM.width, FILM.height, options);
  }
  gif.finish();
  writeFileSync(join(ROOT, 'out', 'screenshots', `${name}.gif`), gif.bytes());
}
