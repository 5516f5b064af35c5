import { Flame, Landmark, Siren, Thermometer } from 'lucide-react';
import { t } from '#shared/text/translate';
import { useKey } from '../../../input/prompts';
import { Button } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { openTownHall } from '../actions';
import { useCampaign } from '../store';
import { Policies } from './policies';

const RATES = [
  { rate: 'crime', Icon: Siren },
  { rate: 'illness', Icon: Thermometer },
  { rate: 'fire', Icon: Flame },
] as const;

/** The right-hand side of the town's desk. */
export function TownPanel() {
  const [campaign, key] = [useCampaign(), useKey('townHall')];
  if (!campaign) return null;
  return (
    <>
      <section className="panel town-panel" aria-label={t('townPanel.policies')}>
        <Policies campaign={campaign} />
      </section>
      <section className="panel town-panel rates" aria-label={t('townPanel.rates')}>
        {RATES.map(({ rate, Icon }) => (
          <Explained key={rate} number={campaign.rates[rate]}>
            <small>{t(`townPanel.rate.${rate}`)}</small>
            <Icon aria-hidden />
          </Explained>
        ))}
        <Button icon={Landmark} title={t('townPanel.hallKey', { key })} onClick={() => openTownHall()}>
          {t('townPanel.hall')}
        </Button>
      </section>
    </>
  );
}
