import { pullDown } from '#main/simulation/town/works';
import { checkDemolition } from '#shared/campaign/lots';
import { townBuildingCommand } from './campaign-command';

export const demolishInTown = townBuildingCommand({
  check: checkDemolition,
  apply({ world, town }, building) {
    world.events.push(pullDown(town, building));
  },
});
