/** Ogg Vorbis encoding. */

import { RATE } from './dsp/signal.js';

/** @param {import('./dsp/signal.js').Signal[]} channels @param {number} quality From −1 to 10. */
export async function encodeOgg(channels, quality) {
  // Imported late, because a fresh checkout installs it only once this script is running.
  const { createOggEncoder } = await import('wasm-media-encoders');
  const encoder = await createOggEncoder();
  // The serial number is random unless it is given.
  encoder.configure({ channels: channels.length === 1 ? 1 : 2, sampleRate: RATE, vbrQuality: quality, oggSerialNo: 1 });
  const pages = [];
  for (let start = 0; start < channels[0].length; start += RATE) {
    // Copied, because the encoder reuses its buffer.
    pages.push(Buffer.from(encoder.encode(channels.map((channel) => channel.subarray(start, start + RATE)))));
  }
  return Buffer.concat([...pages, encoder.finalize()]);
}
