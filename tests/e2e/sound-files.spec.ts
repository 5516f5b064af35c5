/** Measures the shipped audio as the game's own decoder gives it back. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GENRES } from '#shared/content/genres';
import { expect, test } from '../support/app';
import { ROOT } from '../support/cli';

test.use({ fillsPixels: false });

const FOLDER = join(ROOT, 'assets', 'audio');
const LOOPS = JSON.parse(readFileSync(join(FOLDER, 'loops.json'), 'utf8'));
const INTERFACE = ['click', 'tool', 'turn', 'open', 'close', 'undo', 'save'];
const ALERTS = ['alert-building', 'alert-dangerous', 'alert-crush'];

/** The step over a seam, as a multiple of the largest step near it. */
const LARGEST_SEAM_STEP = 1;
/** How far what follows a loop's end may differ from its start, in dB. Unrelated sound differs by +3. */
const LARGEST_SEAM_MISMATCH = -5;

const STEMS = ['drums', 'band', 'crowd', ...Array.from({ length: LOOPS.tunes }, (_, tune) => `tune${tune}`)];

/** A stem's name is its genre's and then its own. */
const loopOf = (name) => LOOPS.ambience[name] ?? LOOPS.music[name.replace(/-\w+$/, '')];

/** The level of unrelated sounds that play together. */
const summed = (levels) => 10 * Math.log10(levels.reduce((power, level) => power + 10 ** (level / 10), 0));

/** Runs in the page. Levels are in dBFS. */
async function measure({ base64, loopSeconds, marginSeconds, isLooped }) {
  // The files are at 44.1 kHz and most sound cards are not, so this also covers resampling.
  const RATE = 48_000;
  const bytes = Uint8Array.fromBase64(base64);
  const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes.buffer);
  const channels = Array.from({ length: audio.numberOfChannels }, (_, index) => audio.getChannelData(index));

  const cut = (from, to) => channels.map((channel) => channel.subarray(from, to));

  /** What the `length` samples from `later` on differ by from those from `earlier` on. */
  const difference = (later, earlier, length) =>
    cut(later, later + length).map((part, side) =>
      part.map((sample, index) => sample - channels[side][earlier + index]),
    );

  function survey(parts) {
    let peak = 0;
    let sum = 0;
    let squares = 0;
    for (const part of parts) {
      for (let index = 0; index < part.length; index++) {
        peak = Math.max(peak, Math.abs(part[index]));
        sum += part[index];
        squares += part[index] * part[index];
      }
    }
    const count = parts.length * parts[0].length;
    return { peak, mean: sum / count, level: 10 * Math.log10(squares / count) };
  }

  function levelsOfEvery(seconds) {
    const size = Math.min(seconds * RATE, audio.length);
    return Array.from(
      { length: audio.length / size },
      (_, block) => survey(cut(block * size, (block + 1) * size)).level,
    );
  }

  function seam(start, end) {
    const [near, overlap] = [0.005 * RATE, 0.2 * RATE];
    const usualSteps = [...difference(end - near, end - near - 1, near), ...difference(start + 1, start, near)];
    return {
      step: survey(difference(start, end - 1, 1)).peak / survey(usualSteps).peak,
      mismatch: survey(difference(end, start, overlap)).level - survey(cut(start, start + overlap)).level,
    };
  }

  const start = marginSeconds * RATE;
  const end = start + Math.round(loopSeconds * RATE);
  return {
    ...survey(channels),
    channels: channels.length,
    seconds: audio.duration,
    halfSeconds: levelsOfEvery(0.5),
    loudest: Math.max(...levelsOfEvery(0.1)),
    edge: survey([...cut(0, 16), ...cut(-16)]).peak,
    seam: isLooped && seam(start, end),
    miscutSeams: isLooped && [307, 1009, 2003, 3001, 4001].map((short) => seam(start, end - short)),
  };
}

async function measureFolder(page, kind) {
  const sounds = {};
  for (const file of readdirSync(join(FOLDER, kind))) {
    const name = basename(file, '.ogg');
    sounds[name] = await page.evaluate(measure, {
      base64: readFileSync(join(FOLDER, kind, file), 'base64'),
      loopSeconds: loopOf(name)?.seconds,
      marginSeconds: LOOPS.marginSeconds,
      isLooped: kind === 'ambience',
    });
  }
  return sounds;
}

test('the sound files decode, are neither silent nor clipped, and loop without a seam', async ({ game }) => {
  const music = await measureFolder(game.page, 'music');
  const ambience = await measureFolder(game.page, 'ambience');
  const effects = await measureFolder(game.page, 'effects');
  if (process.env.SOUND_FIGURES) console.log(JSON.stringify({ music, ambience, effects }));

  expect(Object.keys(music).toSorted()).toEqual(
    GENRES.flatMap((genre) => STEMS.map((stem) => `${genre}-${stem}`)).toSorted(),
  );
  expect(Object.keys(ambience).toSorted()).toEqual(Object.keys(LOOPS.ambience).toSorted());

  for (const [name, sound] of Object.entries({ ...music, ...ambience, ...effects })) {
    expect.soft(sound.level, `${name}: level`).toBeGreaterThan(-42);
    expect.soft(sound.peak, `${name}: peak`).toBeLessThan(0.98);
    expect.soft(Math.abs(sound.mean), `${name}: DC offset`).toBeLessThan(0.001);
  }

  for (const [name, { seconds }] of Object.entries({ ...music, ...ambience })) {
    // The decoder keeps the padding of the last block, which is up to 23 ms.
    expect.soft(seconds, `${name}: length`).toBeCloseTo(loopOf(name).seconds + 2 * LOOPS.marginSeconds, 1);
  }

  // Music is crossfaded from section to section, so only the ambience has a seam to be heard.
  for (const [name, { seam, miscutSeams }] of Object.entries(ambience)) {
    expect.soft(seam.step, `${name}: step at the seam`).toBeLessThanOrEqual(LARGEST_SEAM_STEP);
    expect.soft(seam.mismatch, `${name}: mismatch at the seam`).toBeLessThan(LARGEST_SEAM_MISMATCH);
    const worstMiscut = Math.max(...miscutSeams.map(({ mismatch }) => mismatch));
    expect.soft(worstMiscut, `${name}: mismatch when cut short`).toBeGreaterThan(LARGEST_SEAM_MISMATCH);
  }

  for (const genre of GENRES) {
    const [drums, band, , written, ...madeUp] = STEMS.map((stem) => music[`${genre}-${stem}`]);
    const whole = [drums, band, written];
    const together = summed(whole.map(({ level }) => level));
    const quietest = Math.min(
      ...drums.halfSeconds.map((_, block) => summed(whole.map(({ halfSeconds }) => halfSeconds[block]))),
    );
    expect.soft(Math.abs(together + 18), `${genre}: distance from −18 dBFS`).toBeLessThan(1);
    expect.soft([drums.channels, band.channels], `${genre}: channels`).toEqual([2, 2]);
    expect.soft(quietest, `${genre}: quietest half second`).toBeGreaterThan(-32);
    for (const { level } of madeUp)
      expect.soft(Math.abs(level - written.level), `${genre}: tunes are about as loud`).toBeLessThan(6);
  }

  for (const [name, { channels, edge }] of Object.entries(effects)) {
    expect.soft(channels, `${name}: channels`).toBe(1);
    expect.soft(edge, `${name}: first and last samples`).toBeLessThan(0.003);
  }
  const alerts = ALERTS.map((name) => effects[name].loudest);
  expect.soft(alerts, 'alerts grow louder').toEqual(alerts.toSorted((a, b) => a - b));
  for (const name of INTERFACE)
    expect.soft(effects[name].loudest, `${name}: under the alerts`).toBeLessThan(alerts[0] - 6);
});
