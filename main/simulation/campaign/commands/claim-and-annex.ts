import { BUILD_COMMANDS } from '#main/simulation/festival/commands/build';
import { buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { checkClaim } from '#shared/campaign/claims';
import { inWorld, plotAt } from '#shared/grid';
import { checkAnnexOnceClaimed } from '#shared/grounds/building/plan';
import { refuse } from '#shared/text/refusals';
import { campaignCommand } from './campaign-command';
import { claim } from './claim';

const { annex } = BUILD_COMMANDS;

/** Claims a plot for the grounds and moves the fence round it. If either would be refused, nothing is paid. */
export const claimAndAnnex = campaignCommand({
  schema: annex.schema,
  check(country, { at }) {
    if (!inWorld(at.x, at.z)) return refuse('plotOutsideValley');
    return (
      checkClaim(country, plotAt(at.x, at.z), undefined) ?? checkAnnexOnceClaimed(buildContextOf(country.world), at)
    );
  },
  apply({ world }, { at }) {
    claim.apply(world, { settlementId: null, plot: plotAt(at.x, at.z) });
    annex.apply(world, { at });
  },
});
