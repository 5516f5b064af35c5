import { t } from '#shared/text/translate';
import { nameOf, type Resident } from '#shared/town/people';
import { openResident } from '../actions';

/** Opens a resident's life story. It shows their full name unless it is given a `label`. */
export const ResidentLink = ({ resident, label = nameOf(resident) }: { resident: Resident; label?: string }) => (
  <button type="button" className="link" onClick={() => openResident(resident.id)}>
    {label}
  </button>
);

/** A link to each, by given name and age. */
export const ResidentLinks = ({ residents }: { residents: readonly Resident[] }) =>
  residents.map((resident) => (
    <ResidentLink
      key={resident.id}
      resident={resident}
      label={t('residentLink.nameAndAge', { name: resident.givenName, age: resident.age })}
    />
  ));
