/** Pieces that several of the festival's tools share. */

import type { FacilityKind } from '#shared/content/facilities';
import { turned } from '#shared/grid';
import type { FestivalTool } from '#shared/player/keys';
import { t } from '#shared/text/translate';
import type { Tool } from '../../../input/tool';
import { useFestival } from '../store';

/** A festival tool's id is also the name of its key in the settings, and of its text in the catalogue. */
export const named = (
  id: Exclude<FestivalTool, FacilityKind | 'annex'>,
): Pick<Tool, 'id' | 'key' | 'name' | 'tip'> => ({
  id,
  key: id,
  name: () => t(`festivalTool.${id}.name`),
  tip: () => t(`festivalTool.${id}.tip`),
});

export const turning = (run: () => void): Tool['turn'] => ({ label: () => t('festivalTool.turn'), run });

export const turnFacing = (): void => useFestival.setState(({ facing }) => ({ facing: turned(facing) }));
