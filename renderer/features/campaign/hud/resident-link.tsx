import { t } from '#shared/text/translate';
import { nameOf, type Resident } from '#shared/town/people';
import { openResident } from '../actions';
import { characterOf } from '../people/character';
import { Face } from '../people/face';
import { useCampaign } from '../store';

/** Opens a resident's life story. Beside their face it shows their full name, unless it is given a `label`. */
export function ResidentLink({ resident, label = nameOf(resident) }: { resident: Resident; label?: string }) {
  const isDeparted = useCampaign()?.town.departed.includes(resident);
  return (
    <button type="button" className="link" title={characterOf(resident)} onClick={() => openResident(resident.id)}>
      <Face resident={resident} isDeparted={isDeparted} />
      {label}
    </button>
  );
}

/** A link to each, by given name and age. */
export const ResidentLinks = ({ residents }: { residents: readonly Resident[] }) =>
  residents.map((resident) => (
    <ResidentLink
      key={resident.id}
      resident={resident}
      label={t('residentLink.nameAndAge', { name: resident.givenName, age: resident.age })}
    />
  ));
