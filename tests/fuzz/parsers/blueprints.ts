import assert from 'node:assert/strict';
import { buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { commandSchema } from '#main/simulation/game/commands';
import { createWorld } from '#main/simulation/game/world';
import { copyBlock, mirroredBlock, turnedBlock } from '#shared/grounds/building/paste';
import { planBuild } from '#shared/grounds/building/plan';
import { blockOf, blueprintOf, blueprintsSchema } from '#shared/player/blueprints';
import { at } from '../../support/cells';
import { filled } from '../../support/fuzz/bytes';
import { checkWriting, openStore } from '../../support/fuzz/hand-edited';
import { changedJson, largestJson } from '../../support/fuzz/json';
import { quietWorld } from '../../support/worlds';

export { problemOfStore as problemOf } from '../../support/fuzz/hand-edited';

export const runs = 50;

export function samples() {
  const { grounds } = quietWorld('draw_path_rect 8 26 14 27\ndraw_fence_line 10 32 15 32');
  const copy = (name, width) => blueprintOf(name, copyBlock(grounds, { ...at(1, 1), width, depth: 50 }));
  return { copied: JSON.stringify({ blueprints: [copy('All', 50), copy('West', 12)] }) };
}

export const mutate = changedJson;

export const extremes = {
  ...largestJson(2 ** 20, 'blueprints'),
  'a row of spaces': () => filled(2 ** 20, '{"blueprints":[{"name":"A","buildings":[],"rows":["', ' ', '?"]}]}'),
};

export const load = (bytes) => openStore(bytes, blueprintsSchema);

let world;

export async function exercise(opened) {
  const { blueprints } = opened.store.value;
  world ??= createWorld(1);
  for (const block of blueprints.slice(0, 3).map(blockOf)) {
    for (const held of [block, mirroredBlock(turnedBlock(block))]) {
      const { marks, refusal } = planBuild(
        buildContextOf(world),
        commandSchema.parse({ type: 'paste', block: held, at: at(3, 3) }),
      );
      assert.ok(refusal ?? marks.length > 0);
    }
  }
  await checkWriting(opened, { blueprints: blueprints.slice(1, 3) });
}
