/** Check 8: generated layouts, edited at random while people walk them. */

import { between, createRandom, pick } from '#main/simulation/core/random';
import { tileOfPerson } from '#main/simulation/crowd/people';
import { runCommand } from '#main/simulation/game/commands';
import { tick } from '#main/simulation/game/tick';
import { createWorld } from '#main/simulation/game/world';
import { timeOn } from '#shared/clock';
import { FACILITY_KINDS } from '#shared/content/facilities';
import { cellOf, FACINGS, STARTING_CORNER, tileAt } from '#shared/grid';
import { isWalkable } from '#shared/grounds/grounds';

function randomEdit(random) {
  const roll = (low, high) => Math.floor(between(random, low, high));
  const from = { x: STARTING_CORNER + roll(0, 52), z: STARTING_CORNER + roll(0, 52) };
  const to = { x: from.x + roll(-14, 15), z: from.z + roll(-14, 15) };
  return pick(random, [
    { type: 'drawFence', from, to },
    { type: 'drawFence', from, to },
    { type: 'drawPath', from, to },
    { type: 'place', kind: pick(random, FACILITY_KINDS), facing: pick(random, FACINGS), from, to },
    {
      type: 'place',
      kind: 'gate',
      facing: 'west',
      from: { ...from, x: STARTING_CORNER },
      to: { ...from, x: STARTING_CORNER },
    },
    { type: 'demolish', from, to: { x: from.x + 3, z: from.z + 3 } },
    { type: 'undo' },
  ]);
}

/** Whether someone could have gone from one tile to the other in one step, without crossing anything solid. */
function isLegalStep({ tiles }, fromTile, toTile) {
  const [from, to] = [cellOf(fromTile), cellOf(toTile)];
  if (Math.abs(from.x - to.x) > 1 || Math.abs(from.z - to.z) > 1 || !isWalkable(tiles[toTile])) return false;
  return isWalkable(tiles[tileAt(to.x, from.z)]) || isWalkable(tiles[tileAt(from.x, to.z)]);
}

export function underRandomEdits(seed, hours) {
  const random = createRandom(seed, 'edits');
  const world = createWorld(seed);
  const { festival, crowd } = world;
  const { people } = crowd;
  festival.maxAttendeesEver = 900;
  for (let edit = 0; edit < 40; edit++) runCommand(world, randomEdit(random));
  world.time = timeOn(1, 24 - hours);

  const result = { edits: 0, throughWalls: 0, lostOrDoubled: 0, slowestRoutesSeconds: 0, leftBehind: 0 };
  let lastTiles = new Map();
  let editedAt = world.ticks;
  while (world.time < timeOn(1, 9, 59)) {
    if (world.time < timeOn(1, 1) && world.ticks % 47 === 0 && !runCommand(world, randomEdit(random))) {
      result.edits++;
      editedAt = world.ticks;
      lastTiles = new Map();
    }
    const [wasStale, rescuesBefore] = [crowd.routes.stale > 0, festival.today.rescues];
    tick(world);
    if (wasStale) result.slowestRoutesSeconds = Math.max(result.slowestRoutesSeconds, (world.ticks - editedAt) / 10);

    const tiles = new Map();
    let leaps = 0;
    for (let person = 0; person < people.count; person++) {
      const [identity, tile] = [people.columns.identity[person], tileOfPerson(people, person)];
      tiles.set(identity, tile);
      if (!isLegalStep(world.grounds, lastTiles.get(identity) ?? tile, tile)) leaps++;
    }
    // The crew lift those whom they rescue out of the press.
    result.throughWalls += Math.max(0, leaps - (festival.today.rescues - rescuesBefore));
    if (tiles.size + festival.exited + festival.deathCount !== festival.nextIdentity - 1) result.lostOrDoubled++;
    lastTiles = tiles;
  }
  result.leftBehind = [...lastTiles.values()].filter((tile) => world.venues.reachable[tile]).length;
  return result;
}
