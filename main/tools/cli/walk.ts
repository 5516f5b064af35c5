/** The `walk` subcommand, which writes a scene's trajectories in the text format that PedPy reads. */

import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { causeOf, codeOf } from '#main/storage/errors';
import { fieldAt, parseJson } from '#main/storage/json-reading';
import { decodeText } from '#main/storage/text';
import { type Scene, sceneSchema } from '#main/tools/walking/scene';
import { FRAMES_PER_SECOND, walk } from '#main/tools/walking/walk';
import { inEnglish } from '#shared/text/translate';
import { BadInput, readInput } from './input';
import { ExitCode, printRecord } from './output';

export interface WalkOptions {
  seed: number;
  out: string;
  json?: boolean;
}

const MAX_SCENE_BYTES = 2 ** 20;

async function readScene(file: string): Promise<Scene> {
  const written = await readInput(file, (bytes) => parseJson(decodeText(bytes)), MAX_SCENE_BYTES);
  const { data, error } = sceneSchema.safeParse(written);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new BadInput(`${file} could not be loaded: ${fieldAt(path) || 'the scene'} ${message}`);
}

/** Rounded down to the millimetre, so that nobody is written onto the far side of a wall's or a goal's edge. */
const metres = (value: number): string => (Math.floor(value * 1000) / 1000).toFixed(3);

export async function walkCommand(file: string, { seed, out, json = false }: WalkOptions): Promise<number> {
  const scene = await readScene(file);
  const totals = { people: 0, frames: 0 };
  function* lines(): Generator<string> {
    yield `# framerate: ${FRAMES_PER_SECOND}\n# id frame x/m y/m group\n`;
    for (const [frame, { count, columns }] of walk(scene, seed)) {
      const { id, x, z, route } = columns;
      let rows = '';
      for (let person = 0; person < count; person++) {
        rows += `${id[person]} ${frame} ${metres(x[person])} ${metres(z[person])} ${route[person]}\n`;
        totals.people = Math.max(totals.people, id[person]);
      }
      totals.frames++;
      yield rows;
    }
  }
  try {
    await pipeline(lines, createWriteStream(out));
  } catch (cause) {
    if (!codeOf(cause)) throw cause;
    throw new BadInput(`${out} could not be written: ${inEnglish(causeOf(cause))}`, { cause });
  }
  printRecord({ file: out, ...totals }, json);
  return ExitCode.done;
}
