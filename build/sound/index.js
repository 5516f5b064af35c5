/** `npm run sounds [names]`: synthesises the game's audio into assets/audio. Names such as `rock` or `effects` limit it to those. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from '../set-up/packages.js';
import { exitWith, ROOT, say, SetUpError } from '../set-up/shell.js';
import { AMBIENCE } from './ambience/index.js';
import { seed } from './dsp/random.js';
import { EFFECTS, renderEffect } from './effects.js';
import { MARGIN_SECONDS, masterEffect, masterLoop } from './mastering.js';
import { secondsOf } from './music/band.js';
import { BEATS } from './music/notation.js';
import { SCORES } from './music/scores/index.js';
import { stemsOf, TUNES } from './music/stems.js';
import { encodeOgg } from './ogg.js';

const FOLDER = join(ROOT, 'assets', 'audio');
const MUSIC_LEVEL = -18;

/** Each makes one file or several, by their names. */
const FILES = [
  ...Object.entries(SCORES).map(([name, score]) => ({
    kind: 'music',
    name,
    quality: 0.5,
    make() {
      const { stems, level } = stemsOf(score);
      return Object.fromEntries(
        Object.entries(stems).map(([stem, mix]) => [`${name}-${stem}`, masterLoop(mix, MUSIC_LEVEL, level)]),
      );
    },
  })),
  ...Object.entries(AMBIENCE).map(([name, { make, seconds, level, quality }]) => ({
    kind: 'ambience',
    name,
    quality,
    make: () => ({ [name]: masterLoop(make(seconds), level) }),
  })),
  ...Object.entries(EFFECTS).map(([name, effect]) => ({
    kind: 'effects',
    name,
    quality: 3,
    make: () => ({ [name]: masterEffect(renderEffect(effect), effect.level) }),
  })),
];

const LOOPS = {
  marginSeconds: MARGIN_SECONDS,
  tunes: TUNES,
  music: Object.fromEntries(
    Object.entries(SCORES).map(([name, score]) => [name, { seconds: secondsOf(score), beats: BEATS }]),
  ),
  ambience: Object.fromEntries(Object.entries(AMBIENCE).map(([name, { seconds }]) => [name, { seconds }])),
};

/** @param {string} word */
function filesCalled(word) {
  const files = FILES.filter(({ kind, name }) => word === kind || word === name);
  if (files.length === 0) throw new SetUpError(`There is no sound called ${word}.`);
  return files;
}

await exitWith(async () => {
  const words = process.argv.slice(2);
  const files = words.length > 0 ? words.flatMap(filesCalled) : FILES;
  ensurePackages();
  for (const { kind, name, quality, make } of files) {
    seed(name);
    mkdirSync(join(FOLDER, kind), { recursive: true });
    for (const [file, channels] of Object.entries(make())) {
      const bytes = await encodeOgg(channels, quality);
      writeFileSync(join(FOLDER, kind, `${file}.ogg`), bytes);
      say(`${kind}/${file}.ogg: ${Math.round(bytes.length / 1000)} kB`);
    }
  }
  writeFileSync(join(FOLDER, 'loops.json'), `${JSON.stringify(LOOPS, null, 2)}\n`);
  return 0;
});
