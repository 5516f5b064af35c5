import { MapPin } from 'lucide-react';
import { useState } from 'react';
import { BLUEPRINTS } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { counted } from '#shared/text/words';
import { EDUCATION, levelOf, nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { Button } from '../../../ui/controls';
import { leaveMenusFor, showBuilding } from '../actions';
import { occupationOf } from '../describe';
import { ResidentLink } from '../hud/building-card';
import { useTown } from '../store';

const MOST_LISTED = 300;

const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const summaryOf = (town: TownRecords, resident: Resident): string =>
  `${occupationOf(town, resident)}, ${resident.age}${resident.isIll ? ', ill' : ''}`;

/** Each word must begin a word of their name, their occupation or their age. */
function matches(town: TownRecords, resident: Resident, search: string): boolean {
  const words = plain(`${nameOf(resident)} ${summaryOf(town, resident)}`).split(/[\s,]+/);
  return plain(search)
    .split(/[\s,]+/)
    .every((part) => words.some((word) => word.startsWith(part)));
}

function Story({ town, resident }: { town: TownRecords; resident: Resident }) {
  const everyone = [...town.residents, ...town.departed];
  const isAlive = town.residents.includes(resident);
  const household = town.households.find(({ id }) => isAlive && id === resident.householdId);
  const home = town.buildings.find(({ id }) => id === household?.homeId);
  const family = {
    Partner: everyone.filter(({ id }) => id === resident.partnerId),
    Parents: everyone.filter(({ id }) => resident.parentIds.includes(id)),
    Children: everyone.filter(({ parentIds }) => parentIds.includes(resident.id)),
  };
  const bornIn = resident.story.at(0)?.year ?? 0;
  const level = levelOf(resident);
  const facts = [
    summaryOf(town, resident),
    level > 0 ? `${EDUCATION[level].name} education` : counted(resident.schoolYears, 'year') + ' of school',
    isAlive && `${Math.round(resident.exhaustion * 100)}% exhausted`,
    household?.isHungry && 'hungry',
  ];
  return (
    <section className="story" aria-label="Life story">
      <h2>
        {nameOf(resident)}
        {home && (
          <Button look="quiet" icon={MapPin} onClick={() => (leaveMenusFor('town'), showBuilding(home))}>
            The {household?.name} {BLUEPRINTS[home.kind].name}
          </Button>
        )}
      </h2>
      <p>{facts.filter(Boolean).join('; ')}</p>
      {Object.entries(family).map(
        ([tie, people]) =>
          people.length > 0 && (
            <p key={tie} className="links">
              <small>{tie}</small>
              {people.map((each) => (
                <ResidentLink key={each.id} resident={each} label={tie === 'Children' ? each.givenName : undefined} />
              ))}
            </p>
          ),
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
      <ol className="scrolling" tabIndex={0} aria-label="Chapters">
        {resident.story.map(({ year, text }, chapter) => (
          <li key={chapter}>
            <small>Age {year - bornIn}</small>
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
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
          aria-label="Search the residents"
          placeholder="Search by name, job or age"
          value={search}
          onChange={({ target }) => (setSearch(target.value), useTown.setState({ residentId: null }))}
        />
        <ul className="scrolling" aria-label="Residents">
          {found.slice(0, MOST_LISTED).map((resident) => (
            <li key={resident.id}>
              <Button
                look="quiet"
                aria-pressed={resident === open}
                onClick={() => useTown.setState({ residentId: resident.id })}
              >
                {nameOf(resident)}
                <span>{summaryOf(town, resident)}</span>
              </Button>
            </li>
          ))}
          {found.length > MOST_LISTED && <li>And {found.length - MOST_LISTED} more: search to find them.</li>}
          {found.length === 0 && <li>Nobody matches that.</li>}
        </ul>
      </div>
      {open && <Story key={open.id} town={town} resident={open} />}
    </>
  );
}
