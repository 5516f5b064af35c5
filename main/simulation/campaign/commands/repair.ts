import { mend } from '#main/simulation/town/works';
import { checkRepair } from '#shared/campaign/lots';
import { townBuildingCommand } from './campaign-command';

export const repair = townBuildingCommand({
  check: (_, building) => checkRepair(building),
  apply({ world, town }, building) {
    world.events.push(mend(town, building));
  },
});
