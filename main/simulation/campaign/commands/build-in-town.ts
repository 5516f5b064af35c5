import { z } from 'zod';
import { labour } from '#main/simulation/town/services/labour';
import { putUp } from '#main/simulation/town/works';
import { checkBuilding } from '#shared/campaign/lots';
import { townSiteSchema } from '#shared/content/town-buildings';
import { campaignCommand } from './campaign-command';

export const buildInTown = campaignCommand({
  schema: z.object({ site: townSiteSchema }),
  check: (country, { site }) => checkBuilding(country, site),
  apply({ world, town }, { site }) {
    world.events.push(putUp(town, site));
    labour(town);
  },
});
