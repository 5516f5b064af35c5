/** `npm run icon`: draws the game's icon, a striped stage roof over a crowd at night, into assets/icons/icon.png. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { ROOT } from './set-up/shell.js';

const SIZE = 1024;
const SAMPLES = 3;
const SKINS = ['#b27848', '#fad7b8', '#7d5033', '#d9a074', '#f0bf98'];
const CROWD = ['#2fb8ac', '#f58fc0', '#58a6e8', '#f2695c', '#8d6fe0'];

/** The colour at a point, with x and y from −1 to 1 and y downwards; null outside the icon. @param {number} x @param {number} y */
function colourAt(x, y) {
  if (Math.abs(x) ** 5 + Math.abs(y) ** 5 > 0.86 ** 5) return null;
  for (const [index, shirt] of CROWD.entries()) {
    const across = x - (index - 2) * 0.3;
    const head = 0.42 + (index % 2) * 0.08;
    if (Math.hypot(across, y - head) < 0.095) return SKINS[index];
    if (Math.hypot(across, Math.min(0, y - head - 0.25)) < 0.14) return shirt;
  }
  const stripe = (x + 0.65) / 0.26;
  const hem = -0.2 + 0.11 * Math.sqrt(Math.max(0, 1 - (2 * (stripe % 1) - 1) ** 2));
  if (Math.abs(x) < 0.65 && y > -0.64 + 0.8 * x * x && y < hem)
    return Math.floor(stripe) % 2 === 0 ? '#f2695c' : '#fff6e3';
  if (Math.abs(Math.abs(x) - 0.56) < 0.03 && y > -0.2) return '#c3cad9';
  return y > -0.2 && Math.abs(x) < 0.09 + (y + 0.2) * 0.5 ? '#ffc94d' : '#262b5e';
}

function pixels() {
  const rowBytes = 1 + 4 * SIZE;
  const rows = Buffer.alloc(SIZE * rowBytes);
  /** @param {number} pixel @param {number} sample */
  const position = (pixel, sample) => ((pixel + (sample + 0.5) / SAMPLES) / SIZE) * 2 - 1;
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const [column, row] = [pixel % SIZE, Math.floor(pixel / SIZE)];
    const hits = Array.from({ length: SAMPLES ** 2 }, (_, sample) =>
      colourAt(position(column, sample % SAMPLES), position(row, Math.floor(sample / SAMPLES))),
    ).flatMap((colour) => (colour ? [parseInt(colour.slice(1), 16)] : []));
    const mean = [16, 8, 0].map(
      (shift) => hits.reduce((sum, hit) => sum + ((hit >> shift) & 255), 0) / (hits.length || 1),
    );
    rows.set([...mean, (255 * hits.length) / SAMPLES ** 2], row * rowBytes + 1 + 4 * column);
  }
  return rows;
}

/** @param {number} value */
const word = (value) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);

/** @param {string} type @param {Buffer} data */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

const EIGHT_BIT_RGBA = Buffer.from([8, 6, 0, 0, 0]);
const folder = join(ROOT, 'assets', 'icons');
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, 'icon.png'),
  Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(SIZE), word(SIZE), EIGHT_BIT_RGBA])),
    chunk('IDAT', deflateSync(pixels())),
    chunk('IEND', Buffer.alloc(0)),
  ]),
);
