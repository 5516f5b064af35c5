/** The year's petition with both of its answers, and what came of the earlier ones. */

import { Minus, Plus } from 'lucide-react';
import { linesOf } from '#shared/campaign/effects';
import { answerTo, checkReply, openPetitionIn, type Petition, type Reply, sequelOf } from '#shared/campaign/petitions';
import { type Effect, IGNORED_GRUDGE_YEARS } from '#shared/content/petitions';
import type { CampaignView } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import type { TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { Button } from '../../../ui/controls';
import { FaceButton, findResident } from '../people/character';
import { Speech } from '../people/speech';

const choiceOf = ({ kind }: Petition, reply: Reply): string =>
  reply === 'ignored' ? t('petitions.noAnswer') : t(`petition.${kind}.${reply === 'granted' ? 'yes' : 'no'}`);

function Effects({ when, effect }: { when: string; effect: Effect }) {
  const lines = linesOf(effect);
  return (
    <div className="effects">
      <small>{when}</small>
      <ul>
        {lines.map(({ text, isGood, note }) => (
          <li key={t(text)} className={isGood ? 'boon' : 'blow'}>
            {isGood ? <Plus aria-label={t('petitions.gain')} /> : <Minus aria-label={t('petitions.cost')} />}
            <span>
              {t(text)}
              {note && <small>{t(note)}</small>}
            </span>
          </li>
        ))}
        {lines.length === 0 && <li>{t('petitions.nothing')}</li>}
      </ul>
    </div>
  );
}

function Choice({
  campaign,
  petition,
  reply,
}: {
  campaign: CampaignView;
  petition: Petition;
  reply: 'granted' | 'refused';
}) {
  const [{ now, years, later }, refusal] = [answerTo(petition, reply), checkReply(campaign, petition, reply)];
  return (
    <section className="figure reply" aria-label={choiceOf(petition, reply)}>
      <Effects when={t('petitions.now')} effect={now} />
      <Effects when={t('petitions.later', { years })} effect={later} />
      <Button
        look={refusal ? 'plain' : 'primary'}
        disabled={refusal !== null}
        onClick={() => void play({ type: 'answerPetition', reply })}
      >
        <span>
          {choiceOf(petition, reply)}
          {refusal && <small>{t(refusal.message)}</small>}
        </span>
      </Button>
    </section>
  );
}

function Hearing({ campaign, petition }: { campaign: CampaignView; petition: Petition }) {
  const { town } = campaign;
  const asker = findResident(town, petition.residentId);
  return (
    <section className="hearing" aria-label={t('petitions.open')}>
      <Speech town={town} speaker={asker} words={t(`petition.${petition.kind}.ask`)} />
      <div className="replies">
        <Choice campaign={campaign} petition={petition} reply="granted" />
        <Choice campaign={campaign} petition={petition} reply="refused" />
      </div>
      <small>{t('petitions.ifIgnored', { years: IGNORED_GRUDGE_YEARS })}</small>
    </section>
  );
}

function Past({ town, petition, reply }: { town: TownRecords; petition: Petition; reply: Reply }) {
  const { kind, name, year } = petition;
  const asker = findResident(town, petition.residentId);
  const { text, ...sequel } = sequelOf(town, petition, reply);
  return (
    <li className="finding">
      {asker && <FaceButton town={town} resident={asker} />}
      <p>
        <small>{t('petitions.asked', { year, name, subject: message(`petition.${kind}.subject`) })}</small>
        <strong>{choiceOf(petition, reply)}</strong>
        <small>
          {sequel.year <= town.year ? (
            t('petitions.cameBack', { ...sequel, sequel: text })
          ) : (
            <em>{t('petitions.toCome', sequel)}</em>
          )}
        </small>
      </p>
    </li>
  );
}

export function Petitions({ campaign }: { campaign: CampaignView }) {
  const { town, petitions } = campaign;
  const open = openPetitionIn(petitions);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
    <div className="scrolling" tabIndex={0}>
      {open ? <Hearing campaign={campaign} petition={open} /> : <p>{t('petitions.none')}</p>}
      {petitions.some(({ reply }) => reply) && <h2>{t('petitions.past')}</h2>}
      <ul className="findings">
        {petitions
          .toReversed()
          .map((each) => each.reply && <Past key={each.year} town={town} petition={each} reply={each.reply} />)}
      </ul>
    </div>
  );
}
