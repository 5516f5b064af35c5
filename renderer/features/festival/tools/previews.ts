/** What a building command would do, worked out in the window by the simulation's own rules. */

import { areaBetween } from '#shared/grid';
import type { BuildContext } from '#shared/grounds/building/draft';
import type { Edit } from '#shared/grounds/building/edit';
import { type BuildCommand, firstRefusal, planBuild } from '#shared/grounds/building/plan';
import { pavedTilesOf } from '#shared/grounds/surroundings';
import { t } from '#shared/text/translate';
import type { Preview, Stroke, Tool } from '../../../input/tool';
import { play } from '../../../link/actions';
import { occupancyNow } from '../../../link/feed';
import { type Shown, shownNow } from '../../../link/store';

export function buildContextOf({ grounds, nextBuildingId, hud, campaign }: Shown): BuildContext {
  return {
    grounds,
    nextBuildingId,
    maxAttendeesEver: hud.maxAttendeesEver,
    pieces: hud.kit.pieces,
    claimedPlots: campaign?.realm.groundsClaims,
    occupancy: occupancyNow(),
    performingStageIds: hud.stages.filter(({ state }) => state === 'performing').map(({ id }) => id),
  };
}

/** Where a scenario's goal limits the paving, it says how much of that would be used. */
function noteOnPaving(count: number): string {
  const { grounds, hud } = shownNow();
  const limit = hud.tour?.goals.find(({ measure, isMet }) => measure === 'paved' && isMet === null)?.target;
  if (limit === undefined) return t('preview.tiles', { count });
  return t('preview.tilesOfLimit', { count, total: pavedTilesOf(grounds) + count, limit });
}

/** What is worth saying about a command that will succeed in full. */
function noteOn(command: BuildCommand, { added, removed, resurfaced }: Edit): string | null {
  if (command.type === 'drawPath' && resurfaced.length > 1) return noteOnPaving(resurfaced.length);
  if (command.type === 'place' && added.length > 1) return t(`facility.${command.kind}.count`, { count: added.length });
  return command.type === 'annex' && removed.length > 0 ? t('preview.movesGates') : null;
}

export function previewOf(command: BuildCommand, { from, to }: Stroke): Preview {
  const { marks, refusal, edit } = planBuild(buildContextOf(shownNow()), command);
  if (refusal) {
    return {
      marks: marks.length > 0 ? marks : [{ area: areaBetween(from, to), refusal }],
      hint: t(refusal.message),
      isRefused: true,
    };
  }
  const skipped = firstRefusal(marks);
  const hint = skipped ? t('preview.leavesOut', { why: skipped.message }) : noteOn(command, edit);
  return { marks, hint, isRefused: false };
}

/** The workings of a tool that turns each stroke into one command. */
export const giving = (commandFor: (stroke: Stroke) => BuildCommand): Pick<Tool, 'preview' | 'use'> => ({
  preview: (stroke) => previewOf(commandFor(stroke), stroke),
  use: (stroke) => play(commandFor(stroke)),
});
