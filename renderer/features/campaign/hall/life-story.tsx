import { Heart, MapPin, MicVocal, Smile } from 'lucide-react';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { FAME, traitOf } from '#shared/town/character';
import { type Household, levelOf, nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { Button } from '../../../ui/controls';
import { showBuilding } from '../actions';
import { educationAt, nounOf, summaryOf } from '../describe';
import { ResidentLink } from '../hud/resident-link';
import { wishOf } from '../people/character';
import { Face } from '../people/face';

function factsOf(town: TownRecords, resident: Resident, household: Household | undefined): string {
  const level = levelOf(resident);
  const facts = {
    summary: summaryOf(town, resident),
    schooling: level > 0 ? educationAt(level) : message('hall.story.schoolYears', { years: resident.schoolYears }),
  };
  if (!town.residents.includes(resident)) return t('hall.story.factsOfDead', facts);
  const exhaustion = Math.round(resident.exhaustion * 100) / 100;
  return t('hall.story.facts', { ...facts, exhaustion, isHungry: household?.isHungry ?? false });
}

function Family({ town, resident }: { town: TownRecords; resident: Resident }) {
  const everyone = [...town.residents, ...town.departed];
  const family = {
    partner: everyone.filter(({ id }) => id === resident.partnerId),
    parents: everyone.filter(({ id }) => resident.parentIds.includes(id)),
    children: everyone.filter(({ parentIds }) => parentIds.includes(resident.id)),
  };
  return (['partner', 'parents', 'children'] as const)
    .filter((tie) => family[tie].length > 0)
    .map((tie) => (
      <p key={tie} className="links">
        <small>{t(`hall.story.tie.${tie}`)}</small>
        {family[tie].map((each) => (
          <ResidentLink key={each.id} resident={each} label={tie === 'children' ? each.givenName : undefined} />
        ))}
      </p>
    ));
}

function Character({ resident }: { resident: Resident }) {
  const [trait, wish, { fame }] = [traitOf(resident), wishOf(resident), resident];
  return (
    <ul className="character">
      <li>
        <Smile aria-hidden />
        {t('character.trait', { name: message(`trait.${trait}.name`), about: message(`trait.${trait}.about`) })}
      </li>
      {wish && (
        <li>
          <Heart aria-hidden />
          {t(wish)}
        </li>
      )}
      {fame > 0 && (
        <li>
          <MicVocal aria-hidden />
          {t('character.artist', { stars: fame + 1, canHeadline: fame >= FAME.headlines })}
        </li>
      )}
    </ul>
  );
}

export function LifeStory({ town, resident }: { town: TownRecords; resident: Resident }) {
  const isAlive = town.residents.includes(resident);
  const household = town.households.find(({ id }) => isAlive && id === resident.householdId);
  const home = town.buildings.find(({ id }) => id === household?.homeId);
  const bornIn = resident.story.at(0)?.year ?? 0;
  return (
    <section className="story" aria-label={t('hall.story.label')}>
      <header>
        <Face resident={resident} isDeparted={!isAlive} />
        <div>
          <h2>
            {nameOf(resident)}
            {household && home && (
              <Button look="quiet" icon={MapPin} onClick={() => showBuilding(home)}>
                {t('hall.story.home', { household: household.name, building: nounOf(home.kind) })}
              </Button>
            )}
          </h2>
          <p>{factsOf(town, resident, household)}</p>
          <Character resident={resident} />
        </div>
      </header>
      <Family town={town} resident={resident} />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
      <ol className="scrolling" tabIndex={0} aria-label={t('hall.story.chapters')}>
        {resident.story.map(({ year, text }, chapter) => (
          <li key={chapter}>
            <small>{t('hall.story.age', { age: year - bornIn })}</small>
            {t(text)}
          </li>
        ))}
      </ol>
    </section>
  );
}
