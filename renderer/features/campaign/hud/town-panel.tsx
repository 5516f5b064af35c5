import { Flame, Landmark, Shield, Siren, Stethoscope, Thermometer } from 'lucide-react';
import type { CampaignView } from '#shared/protocol/campaign';
import { useKey } from '../../../input/prompts';
import { Button } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { openTownHall } from '../actions';
import { Policies } from './policies';

const RATES = [
  { rate: 'crime', name: 'Crime pressure', Icon: Siren },
  { rate: 'illness', name: 'Illness', Icon: Thermometer },
  { rate: 'fire', name: 'Fire', Icon: Flame },
  { rate: 'healing', name: 'Festival first aid', Icon: Stethoscope },
  { rate: 'pushing', name: 'Festival pushing', Icon: Shield },
] as const;

export function TownPanel({ campaign }: { campaign: CampaignView }) {
  return (
    <>
      <section className="panel town-panel" aria-label="Policies">
        <Policies campaign={campaign} />
      </section>
      <section className="panel town-panel" aria-label="Rates">
        {RATES.map(({ rate, name, Icon }) => (
          <Explained key={rate} number={campaign.rates[rate]}>
            <Icon aria-hidden />
            {name}
          </Explained>
        ))}
        <Button
          icon={Landmark}
          data-control="hall"
          title={`Town hall (${useKey('townHall')})`}
          onClick={() => openTownHall()}
        >
          <span>
            Town hall<small>Report, saga, budget, residents</small>
          </span>
        </Button>
      </section>
    </>
  );
}
