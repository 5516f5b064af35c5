/** A resident as the screens introduce them: by their face, their trait and their wish. */

import { message, type Message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { traitOf } from '#shared/town/character';
import { nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { openResident } from '../actions';
import { Face } from './face';

/** Undefined for someone who died too long ago to be on record. */
export const findResident = ({ residents, departed }: TownRecords, residentId?: number | null): Resident | undefined =>
  [...residents, ...departed].find(({ id }) => id === residentId);

export const wishOf = ({ wish }: Resident): Message | null =>
  wish && message('character.wish', { wish: message(`wish.${wish.kind}`), isGranted: wish.isGranted });

/** Their trait and their wish, in one line. */
export function characterOf(resident: Resident): string {
  const [trait, wish] = [message(`trait.${traitOf(resident)}.name`), wishOf(resident)];
  return wish ? t('character.line', { trait, wish }) : t(trait);
}

/** Their face, which leads to their life story. */
export function FaceButton({ town, resident }: { town: TownRecords; resident: Resident }) {
  const label = t('character.open', { name: nameOf(resident), character: characterOf(resident) });
  return (
    <button
      type="button"
      className="face-button"
      title={label}
      aria-label={label}
      onClick={() => openResident(resident.id)}
    >
      <Face resident={resident} isDeparted={town.departed.includes(resident)} />
    </button>
  );
}
