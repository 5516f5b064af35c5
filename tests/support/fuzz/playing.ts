/** What it takes for a game that has loaded to count as usable. */

import assert from 'node:assert/strict';
import { nightReport } from '#main/simulation/game/views/night-report';
import { runGameLine } from '#main/tools/scripting/game-steps';
import { ScriptedSession } from '#main/tools/scripting/scripted-session';
import { Publisher } from '#main/worker/publisher';
import { bannersFor } from '#shared/hud/banners';
import { expectSoundCrowd } from '../worlds';

/** Makes all that the window would be sent, with a person and then a building selected. */
export function show(session) {
  const { world } = session;
  const { columns, generations, count } = world.crowd.people;
  const publisher = new Publisher(session);
  const [handle] = columns.handle;
  publisher.attach();
  for (const selection of [
    null,
    { kind: 'person', handle, generation: generations[handle] },
    { kind: 'building', id: world.grounds.buildings.at(-1).id },
  ]) {
    publisher.select(selection);
    const { hud } = publisher.takeUpdate(0).snapshot;
    assert.equal(hud.attendees, count);
    bannersFor(hud);
  }
  nightReport(world);
}

/** Much of a state is read only at dawn or at the next opening, so the clock is put forward to each. */
const LINES = ['wait 12', 'undo', 'undo', 'redo', 'set_time 5 59', 'wait 11', 'set_time 9 59', 'wait 11'];

export function play(world) {
  const session = new ScriptedSession(world);
  show(session);
  for (const line of LINES) assert.equal(runGameLine(session, line).failure, null);
  show(session);
  expectSoundCrowd(world);
}
