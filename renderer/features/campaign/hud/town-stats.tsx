import { Coins, House } from 'lucide-react';
import { ACTS } from '#shared/campaign/acts';
import { milestoneAt, MILESTONES } from '#shared/content/milestones';
import { countOf } from '#shared/maths';
import type { CampaignHud } from '#shared/protocol/campaign';
import { formatCount, formatSigned } from '#shared/text/words';
import { openTownHall } from '../actions';

/** The campaign's part of the top bar. */
export function TownStats({ hud: { population, treasury, act, saga } }: { hud: CampaignHud }) {
  const { name, multiplier } = milestoneAt(population);
  const next = MILESTONES.find(({ from }) => from > population);
  return (
    <>
      <House aria-hidden />
      <button
        type="button"
        className="stat population"
        title={`${name}: crime, illness and fire are ×${multiplier}.${next ? ` ${next.name} begins at ${next.from} residents.` : ''}`}
        onClick={() => openTownHall('residents')}
      >
        <strong>{formatCount(population)} people</strong>
        <small>{name}</small>
      </button>
      <Coins aria-hidden className={treasury < 0 ? 'grave' : ''} />
      <button
        type="button"
        className={treasury < 0 ? 'stat treasury grave' : 'stat treasury'}
        title="The treasury. Click for the budget."
        onClick={() => openTownHall('budget')}
      >
        <strong>{formatSigned(treasury)}</strong>
        <small>coins</small>
      </button>
      <button
        type="button"
        className="stat act"
        title={`${ACTS[act].name}, and how many of its goals are met. Click for the saga.`}
        onClick={() => openTownHall('saga')}
      >
        <strong>Act {act}</strong>
        <small>{saga.length > 0 ? `${countOf(saga, ({ isMet }) => isMet)} of ${saga.length}` : 'won'}</small>
      </button>
    </>
  );
}
