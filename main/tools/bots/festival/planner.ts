/** A thorough player. Each morning it lays the grounds out afresh for the crowd that is booked, and tops them up hourly. */

import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { TICKS_PER_DAY, TICKS_PER_MINUTE } from '#shared/clock';
import { fillBoard } from './booker';
import { cornersOf, isOnTheHour } from './building';
import { postCrew } from './crew-chief';
import { buildBarriers, buildGates, buildServices, buildStages, dress, layPaths } from './groundsman';
import { annexSides } from './land';
import { pickKit, placeKit } from './quartermaster';
import { planSite } from './site-plan';
import { runTheNight } from './stage-manager';
import type { Part, Style } from './styles';

function layOut(world: World, style: Style, without?: Part): void {
  annexSides(world);
  if (without !== 'kit') pickKit(world, style);
  const plan = planSite(world, style);
  // The last gate cannot go, so it is moved to the first entrance once the others have gone.
  runCommand(world, { type: 'demolish', ...cornersOf(world.grounds.bounds) });
  const [{ x, z }] = plan.entrances;
  runCommand(world, { type: 'move', buildingId: world.venues.gates[0].id, to: { x, z }, facing: 'west' });

  buildStages(world, plan);
  if (without !== 'lineup') fillBoard(world, style);
  buildBarriers(world, plan, style);
  buildGates(world, plan, style);
  if (without !== 'kit') placeKit(world, plan);
  buildServices(world, plan);
  layPaths(world, plan, style);
  dress(world, plan);
  if (without !== 'crew') postCrew(world, plan);
}

/** Slots unlock as the record rises. */
function topUp(world: World, style: Style): void {
  const plan = planSite(world, style);
  buildBarriers(world, plan, style);
  buildServices(world, plan);
}

export const plannerOf =
  (style: Style, without?: Part) =>
  (world: World): void => {
    if (without !== 'live' && world.time % TICKS_PER_MINUTE === 0) runTheNight(world);
    if (world.time % TICKS_PER_DAY === 0) layOut(world, style, without);
    else if (isOnTheHour(world)) topUp(world, style);
  };
