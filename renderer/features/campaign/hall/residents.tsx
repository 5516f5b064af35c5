/** The searchable list of everyone who has lived in town, beside the life story of the one chosen. */

import { useState } from 'react';
import type { CampaignView } from '#shared/protocol/campaign';
import { t } from '#shared/text/translate';
import { traitOf } from '#shared/town/character';
import { nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { Button } from '../../../ui/controls';
import { wordsIn } from '../../../ui/search';
import { summaryOf } from '../describe';
import { characterOf } from '../people/character';
import { Face } from '../people/face';
import { useTown } from '../store';
import { LifeStory } from './life-story';

const MOST_LISTED = 300;

/** Each word of the search must begin a word of the resident's name, occupation, age or trait. */
function matches(town: TownRecords, resident: Resident, search: string): boolean {
  const trait = t(`trait.${traitOf(resident)}.name`);
  const words = wordsIn(`${nameOf(resident)} ${t(summaryOf(town, resident))} ${trait}`);
  return wordsIn(search).every((part) => words.some((word) => word.startsWith(part)));
}

export function Residents({ campaign: { town } }: { campaign: CampaignView }) {
  const [search, setSearch] = useState('');
  const residentId = useTown((store) => store.residentId);
  const byName = town.residents.toSorted((a, b) => a.familyName.localeCompare(b.familyName) || b.age - a.age);
  const everyone = [...byName, ...town.departed.toReversed()];
  const found = everyone.filter((resident) => matches(town, resident, search.trim()));
  const open = everyone.find(({ id }) => id === residentId) ?? found.at(0);
  return (
    <>
      <div className="roll">
        <input
          type="text"
          aria-label={t('hall.residents.search')}
          placeholder={t('hall.residents.placeholder')}
          value={search}
          onChange={({ target }) => (setSearch(target.value), useTown.setState({ residentId: null }))}
        />
        <ul className="scrolling" aria-label={t('hall.residents.list')}>
          {found.slice(0, MOST_LISTED).map((resident) => (
            <li key={resident.id}>
              <Button
                look="quiet"
                aria-pressed={resident === open}
                onClick={() => useTown.setState({ residentId: resident.id })}
              >
                <Face resident={resident} isDeparted={town.departed.includes(resident)} />
                <span className="who">
                  {nameOf(resident)}
                  <span className="facts-of">{t(summaryOf(town, resident))}</span>
                  <small>{characterOf(resident)}</small>
                </span>
              </Button>
            </li>
          ))}
          {found.length > MOST_LISTED && <li>{t('hall.residents.more', { count: found.length - MOST_LISTED })}</li>}
          {found.length === 0 && <li>{t('hall.residents.nobody')}</li>}
        </ul>
      </div>
      {open && <LifeStory key={open.id} town={town} resident={open} />}
    </>
  );
}
