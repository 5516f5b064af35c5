import assert from 'node:assert/strict';
import { playOut } from '#main/simulation/supply/run';
import { Table } from '#main/simulation/supply/table';
import { decodeLevel, encodeLevel, MAX_LEVEL_BYTES } from '#main/storage/level-file';
import { changedJson, filesIn, largestJson } from '../../support/fuzz/json';

export const runs = 150;
export const samples = () => ({ ...filesIn('assets/levels', '.json'), ...filesIn('tests/fixtures/levels', '.json') });
export const mutate = changedJson;
export const extremes = largestJson(MAX_LEVEL_BYTES, 'demands');
export const load = decodeLevel;

export function exercise(level) {
  assert.equal(new Table(level, level.solution).command({ type: 'step' }).view.turn, 1);
  assert.ok(playOut(level, level.solution).outcome);
  assert.equal(JSON.stringify(decodeLevel(encodeLevel(level))), JSON.stringify(level));
}
