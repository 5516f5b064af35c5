import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sceneSchema } from '#main/tools/walking/scene';
import { walk } from '#main/tools/walking/walk';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const GROUP = { start: [2, 2, 2, 4], goal: [12, 2, 2, 4], count: 3, rate: 1 };
const SCENE = { seconds: 30, floor: [[2, 2, 12, 4]], groups: [GROUP] };

function walked(text, ...args) {
  const [file, out] = ['scene.json', 'out.txt'].map((name) => join(scratchFolder(), name));
  writeFileSync(file, text);
  return { ...cli('walk', file, '--out', out, ...args), read: () => readFileSync(out, 'utf8') };
}

it('writes a row for each person in each frame, from their entry to their goal', () => {
  const text = walked(JSON.stringify(SCENE), '--seed', '2').read();
  const [rate, columns, ...lines] = text.trim().split('\n');
  expect([rate, columns]).toEqual(['# framerate: 10', '# id frame x/m y/m group']);
  const rows = lines.map((line) => line.split(' ').map(Number));
  for (const id of [1, 2, 3]) {
    const track = rows.filter((row) => row[0] === id);
    expect(track.map(([, frame]) => frame)).toEqual(track.map((_, step) => 10 * (id - 1) + step));
    expect(track.filter(([, , x]) => x >= 12)).toEqual([track.at(-1)]);
  }
  const asTyped = `\uFEFF// A corridor\r\n${JSON.stringify(SCENE).replace(/}$/, ',}')}`;
  expect(walked(asTyped, '--seed', '2').read()).toBe(text);
});

it('exits 2 for a bad scene, and names the field', () => {
  const { status, stderr } = walked(JSON.stringify({ ...SCENE, groups: [GROUP, { ...GROUP, count: -1 }] }));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/groups\W+1\W+count must be above 0/)]);
});

it.each([
  [{ seconds: 1e9 }, 'seconds'],
  [{ floor: [[2, 2, 3, 4]] }, 'floor.0.2'],
  [{ floor: [[2, 2, 600, 4]] }, 'floor.0'],
  [{ groups: [{ ...GROUP, mood: 'cross' }] }, 'groups.0.mood'],
  [{ groups: [{ ...GROUP, rte: 2 }] }, 'groups.0'],
  [{ groups: [{ ...GROUP, start: [20, 2, 2, 2] }] }, 'groups.0.start'],
  [{ groups: [{ ...GROUP, goal: [20, 2, 2, 2] }] }, 'groups.0.goal'],
  [{ groups: [{ ...GROUP, rate: undefined, count: 500 }] }, 'groups.0.count'],
])('refuses %j at %s', (change, path) => {
  expect(sceneSchema.safeParse({ ...SCENE, ...change }).error.issues[0].path.join('.')).toBe(path);
});

it('has two who meet head-on step aside before they touch', () => {
  const groups = [
    { start: [2, 2, 2, 2], goal: [20, 2, 2, 2], count: 1 },
    { start: [20, 2, 2, 2], goal: [2, 2, 2, 2], count: 1 },
  ];
  const scene = sceneSchema.parse({ seconds: 9, floor: [[2, 2, 20, 2]], groups });
  const gaps = Array.from({ length: 20 }, (_, seed) => {
    let nearest = Infinity;
    for (const [, { count, columns }] of walk(scene, seed)) {
      if (count === 2)
        nearest = Math.min(nearest, Math.hypot(columns.x[0] - columns.x[1], columns.z[0] - columns.z[1]));
    }
    return nearest;
  });
  // Their starts put them on nearly the same line. One who is against a wall has nowhere to step, so a few brush.
  expect(gaps.filter((gap) => gap > 0.4 && gap < 2).length).toBeGreaterThanOrEqual(18);
});
