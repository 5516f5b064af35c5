import { Circle, CircleCheck } from 'lucide-react';
import { type Act, ACTS } from '#shared/campaign/acts';
import { POLITY_RANKS } from '#shared/campaign/realm';
import type { CampaignView, Condition } from '#shared/protocol/campaign';
import { formatCount } from '#shared/text/words';
import { useHud } from '../../../link/store';
import { Explained } from '../../../ui/explained';
import { openTownHall } from '../actions';

function Checklist({ saga, explainsAll }: { saga: readonly Condition[]; explainsAll: boolean }) {
  const next = saga.find(({ isMet }) => !isMet);
  if (saga.length === 0) return <p>The campaign is won. Play on for as long as you like.</p>;
  return (
    <ul className="checklist">
      {saga.map((condition) => {
        const { text, isMet, count, how } = condition;
        return (
          <li key={text} className={isMet ? 'met' : ''} title={isMet || explainsAll ? undefined : how}>
            {isMet ? <CircleCheck aria-label="Done" /> : <Circle aria-label="To do" />}
            <span>
              {text}
              {count && !isMet && (
                <>
                  : <Explained number={count.have} /> of {formatCount(count.need)}
                </>
              )}
              {count && isMet && `: ${formatCount(count.have.value)}`}
              {!isMet && (explainsAll || condition === next) && <small>{how}</small>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The current act's gate, beside the scene. */
export function SagaPanel() {
  const hud = useHud('campaign');
  if (!hud) return null;
  return (
    <section className="panel saga" aria-label="Saga">
      <h2>
        <button type="button" onClick={() => openTownHall('saga')}>
          Act {hud.act}: {ACTS[hud.act].name}
        </button>
      </h2>
      <Checklist saga={hud.saga} explainsAll={false} />
    </section>
  );
}

/** All four acts, in the town hall. */
export function Saga({ campaign: { actState, realm } }: { campaign: CampaignView }) {
  const { currentAct, days } = actState;
  return (
    <>
      <ol className="acts">
        {([1, 2, 3, 4] satisfies Act[]).map((act) => (
          <li key={act} className="figure" aria-current={act === currentAct && 'step'}>
            <h2>
              Act {act}: {ACTS[act].name}
              {act <= currentAct && <small>from day {days[act - 1]}</small>}
            </h2>
            <small>{ACTS[act].opens.join('. ')}.</small>
          </li>
        ))}
      </ol>
      <section>
        <h2>
          {currentAct < 4 ? `To begin Act ${currentAct + 1}` : 'The finale'}
          <small>Your realm’s rank: {POLITY_RANKS[realm.polityRank]}</small>
        </h2>
        <Checklist saga={useHud('campaign')?.saga ?? []} explainsAll />
      </section>
    </>
  );
}
