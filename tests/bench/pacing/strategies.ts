/** One-idea ways to play. None of them may keep a growing festival open. */

import { runCommand } from '#main/simulation/game/commands';
import { buildUpTo, isOnTheHour } from '#main/tools/bots/festival/building';
import { dayAt, timeOn } from '#shared/clock';
import { cellsOf } from '#shared/grid';
import { gateSitesIn } from '#shared/grounds/plots';
import { scramble } from '#shared/maths';
import { at } from '../../support/cells';

const hourly = (act) => (world) => isOnTheHour(world) && act(world);

function fenceRound(world, left, top, right, bottom) {
  const corners = [at(left, top), at(right, top), at(right, bottom), at(left, bottom)];
  corners.forEach((from, index) => runCommand(world, { type: 'drawFence', from, to: corners[(index + 1) % 4] }));
}

const allOver = ({ grounds }, kind, apartX, apartZ) =>
  [...cellsOf(grounds.bounds)]
    .filter(({ x, z }) => x % apartX === 0 && z % apartZ === 0)
    .toSorted((a, b) => scramble(a.x * 1000 + a.z) - scramble(b.x * 1000 + b.z))
    .map((cell) => ({ ...cell, kind, facing: 'west' }));

const gatesAllRound = (world) => buildUpTo(world, gateSitesIn(world.grounds.owners, world.grounds.bounds));

export const STRATEGIES = {
  'gates all round': hourly(gatesAllRound),
  'a stage for every slot': hourly((world) => buildUpTo(world, allOver(world, 'stage', 9, 7))),
  'barriers everywhere': hourly((world) => buildUpTo(world, allOver(world, 'barrier', 5, 3))),
  'barriers everywhere, gates all round': hourly((world) => {
    gatesAllRound(world);
    buildUpTo(world, allOver(world, 'barrier', 5, 3));
  }),
  'the show stopped every night, gates all round': (world) => {
    if (isOnTheHour(world)) gatesAllRound(world);
    if (world.time === timeOn(dayAt(world.time), 21, 15))
      runCommand(world, { type: 'stopShow', stageId: world.venues.billedStages[0].id });
  },
  'the stage fenced off': hourly((world) => fenceRound(world, 26, 21, 36, 32)),
  'a fence across the stage’s front': hourly((world) =>
    runCommand(world, { type: 'drawFence', from: at(26, 3), to: at(26, 48) }),
  ),
  'the gate fenced off': hourly((world) => fenceRound(world, 1, 24, 4, 29)),
};
