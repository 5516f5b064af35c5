/** The roster: who works the coming festival, how well, and who cannot. */

import { JOB_KINDS, MOST_TEAMS } from '#shared/content/crew';
import { countOf } from '#shared/maths';
import type { CampaignView, CrewMemberView } from '#shared/protocol/campaign';
import { formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { CREWING_COSTS_PERCENT, nameOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { useShown } from '../../../link/store';
import { Button, Meter } from '../../../ui/controls';
import { JOB_LOOKS } from '../../festival';
import { summaryOf } from '../describe';
import { characterOf, FaceButton, findResident } from '../people/character';

/** The teams in order, then whoever is absent, and then those in reserve. */
const placeOf = ({ team, absence }: CrewMemberView): number => team ?? MOST_TEAMS + (absence ? 0 : 1);

function Member({ town, member, resident }: { town: TownRecords; member: CrewMemberView; resident: Resident }) {
  const [{ team, absence, skills }, { id: residentId, isExcused, exhaustion }] = [member, resident];
  const job = useShown(({ hud }) => (team === null ? undefined : hud.teams.at(team)?.job));
  const name = nameOf(resident);
  return (
    <tr className={team === null ? '' : 'on-crew'}>
      <th scope="row">
        <span className="row">
          <FaceButton town={town} resident={resident} />
          <span>
            {name}
            <small>
              {t('character.speaker', { summary: summaryOf(town, resident), character: characterOf(resident) })}
            </small>
          </span>
        </span>
      </th>
      <td>
        {team !== null && t('roster.team', { number: team + 1 })}
        <small className={absence ? 'caution' : ''}>
          {absence ? t(absence) : job ? t(`job.${job}.name`) : team === null && t('roster.reserve')}
        </small>
      </td>
      {JOB_KINDS.map((each) => (
        <td key={each} className="skill">
          {each === job ? <strong>{formatPercent(skills[each])}</strong> : formatPercent(skills[each])}
        </td>
      ))}
      <td>
        <small>{formatPercent(exhaustion)}</small>
        <Meter share={exhaustion} label={t('roster.weariness')} />
      </td>
      <td>
        <Button
          aria-label={t('roster.excuseLabel', { isExcused, name })}
          onClick={() => void play({ type: 'excuseFromCrew', residentId, isExcused: !isExcused })}
        >
          {t('roster.excuse', { isExcused })}
        </Button>
      </td>
    </tr>
  );
}

export function Roster({ campaign: { town, crew, hired, isRosterSettled } }: { campaign: CampaignView }) {
  const residents = countOf(crew, ({ team }) => team !== null);
  return (
    <>
      <p>
        <strong>{t('roster.headCount', { residents, ...hired })}</strong>
        <small>
          {t('roster.terms', { percent: CREWING_COSTS_PERCENT })} {isRosterSettled && <em>{t('roster.settled')}</em>}
        </small>
      </p>
      <div className="scrolling">
        <table aria-label={t('roster.label')}>
          <thead>
            <tr>
              <th scope="col">{t('roster.resident')}</th>
              <th scope="col">{t('roster.tonight')}</th>
              {JOB_KINDS.map((job) => {
                const Icon = JOB_LOOKS[job].icon;
                return (
                  <th key={job} scope="col" className="skill" title={t(`job.${job}.use`)}>
                    <Icon aria-hidden />
                    <small>{t(`job.${job}.name`)}</small>
                  </th>
                );
              })}
              <th scope="col" colSpan={2}>
                {t('roster.weariness')}
              </th>
            </tr>
          </thead>
          <tbody>
            {crew
              .toSorted((a, b) => placeOf(a) - placeOf(b))
              .map((member) => {
                const resident = findResident(town, member.residentId);
                return resident && <Member key={resident.id} town={town} member={member} resident={resident} />;
              })}
          </tbody>
        </table>
      </div>
    </>
  );
}
