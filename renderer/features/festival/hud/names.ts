/** Words that several panels and tools share. */

import { counterOf, type FacilityKind, isService } from '#shared/content/facilities';
import type { Genre } from '#shared/content/genres';
import type { StageView } from '#shared/protocol/snapshot';
import { message, type Message } from '#shared/text/message';
import { t } from '#shared/text/translate';

export const tipOfFacility = (kind: FacilityKind): string =>
  t(`facility.${kind}.use`, { people: isService(kind) ? counterOf(kind).suitsPeople : 0 });

/** An id in the catalogue cannot hold a hyphen. */
export const nameOfGenre = (genre: Genre): Message => message(`genre.${genre === 'hip-hop' ? 'hipHop' : genre}`);

export const nameOfStage = (stages: readonly StageView[], stageId: number): string =>
  t(stages.find(({ id }) => id === stageId)?.name ?? message('lineup.noStage'));
