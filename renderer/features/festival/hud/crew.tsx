/** The roster, with each team's post by day and by night, and the labels that follow the teams about the grounds. */

import { nextTeamAt, type Shift, SHIFTS } from '#shared/content/crew';
import type { TeamView } from '#shared/protocol/festival';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { SceneLabel } from '../../../engine/scene-label';
import { useHand } from '../../../input/workspace';
import { useHud, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { JOB_LOOKS } from '../models/crew';
import { useFestival } from '../store';
import { crewTool, nameOfShift, spareTeamOf, startPosting } from '../tools/crew';

const LABEL_METRES = 5.5;

function PostButton({ team, rank, shift }: { team: TeamView; rank: number; shift: Shift }) {
  const isSpare = useShown(({ hud }) => shift === 'day' && spareTeamOf(hud.teams) === rank);
  const isGateUnchecked = useHud('uncheckedGateIds').length > 0;
  const order = team.orders[shift];
  const job = (order ?? team.orders.day ?? team).job;
  const isPosting = useHand(({ toolId }) => toolId === crewTool.id);
  const isChosen = useFestival(({ posting }) => posting.team === rank && posting.shift === shift);
  return (
    <Button
      look={order ? 'plain' : 'quiet'}
      className="leads-to-scene"
      icon={JOB_LOOKS[job].icon}
      data-entry={`job.${job}`}
      data-control={isSpare ? 'spareTeam' : undefined}
      title={t('crew.post', { number: rank + 1, shift: nameOfShift(shift) })}
      aria-pressed={isPosting && isChosen}
      onClick={() => startPosting(rank, shift, isSpare && isGateUnchecked ? 'tickets' : job)}
    >
      <span>{t(`job.${job}.name`)}</span>
    </Button>
  );
}

export function Crew() {
  const [teams, peak] = [useHud('teams'), nextTeamAt(useHud('maxAttendeesEver'))];
  // A scenario's crew does not grow with its crowd.
  const isScenario = useShown(({ hud }) => hud.tour !== null);
  return (
    <ul className="side-page roster scrolling" aria-label={t('crew.title')}>
      <li>
        <span />
        {SHIFTS.map((shift) => (
          <small key={shift}>{t(nameOfShift(shift))}</small>
        ))}
      </li>
      {teams.map((team, rank) => (
        <li key={rank}>
          <Button look="quiet" title={t('crew.find', { number: rank + 1 })} onClick={() => view.lookAt(team)}>
            {formatCount(rank + 1)}
          </Button>
          {SHIFTS.map((shift) => (
            <PostButton key={shift} team={team} rank={rank} shift={shift} />
          ))}
          {team.hands && (
            <small className="hands">{team.hands.names.length > 0 ? t(team.hands.names) : t('crew.hiredHands')}</small>
          )}
        </li>
      ))}
      {peak !== undefined && !isScenario && <li className="aside">{t('crew.next', { peak })}</li>}
    </ul>
  );
}

/** With the roster open every team has its number, which is too small to hide a stage. One on the move says where it is going. */
export function CrewLabels() {
  const isRosterOpen = useFestival(({ sideTab }) => sideTab === 'crew');
  return useHud('teams').map((team, rank) => {
    const { job, calledTo, isAtWork } = team;
    const leader = team.hands?.names.at(0);
    const state = calledTo ? 'called' : isAtWork ? 'working' : 'walking';
    const words = {
      team: leader ?? message('crew.team', { number: rank + 1 }),
      job: message(`job.${job}.name`),
      state,
    };
    return (
      (isRosterOpen || calledTo) && (
        <SceneLabel key={rank} at={team} heightMetres={LABEL_METRES} colour={JOB_LOOKS[job].colour}>
          {state === 'working' ? formatCount(rank + 1) : t('crew.label', words)}
        </SceneLabel>
      )
    );
  });
}
