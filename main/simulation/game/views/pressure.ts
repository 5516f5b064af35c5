/** The current act's pressure, in words. */

import {
  epidemicYearsLeft,
  hasRival,
  isContagious,
  isEpidemicToCome,
  isFlooding,
  yearsToFlood,
} from '#main/simulation/campaign/acts/pressures';
import type { Campaign } from '#main/simulation/campaign/state';
import { licenceOf, renownOf } from '#main/simulation/campaign/terms';
import { ACT_PRESSURES, type Pressure } from '#shared/campaign/acts';
import { HARDSHIPS } from '#shared/content/hardships';
import type { PressureView } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';

type Reading = Omit<PressureView, 'kind' | 'help'>;

const READINGS: Record<Pressure, (campaign: Campaign) => Reading> = {
  inspector: (campaign) => ({
    isOn: campaign.ticketCap > licenceOf(campaign).value,
    what: message('pressure.inspector.what', { tickets: Math.round(licenceOf(campaign).value) }),
  }),
  flood(campaign) {
    const years = yearsToFlood(campaign) ?? 0;
    if (years > 0) return { isOn: false, what: message('pressure.flood.coming', { years }) };
    return { isOn: true, what: message(isFlooding(campaign) ? 'pressure.flood.what' : 'pressure.flood.held') };
  },
  epidemic(campaign) {
    const years = epidemicYearsLeft(campaign);
    if (years === 0)
      return {
        isOn: false,
        what: message(isEpidemicToCome(campaign) ? 'pressure.epidemic.coming' : 'pressure.epidemic.over'),
      };
    return {
      isOn: true,
      what: message(isContagious(campaign) ? 'pressure.epidemic.what' : 'pressure.epidemic.held', { years }),
    };
  },
  rival(campaign) {
    if (!hasRival(campaign)) return { isOn: false, what: message('pressure.rival.over') };
    const [percent, { banners, headliner }] = [HARDSHIPS[campaign.difficulty].rivalPercent, renownOf(campaign)];
    const wonBack = Math.min(percent, banners + headliner);
    return { isOn: wonBack < percent, what: message('pressure.rival.what', { percent, wonBack }) };
  },
};

export function pressureView(campaign: Campaign): PressureView {
  const kind = ACT_PRESSURES[campaign.actState.currentAct];
  return { kind, ...READINGS[kind](campaign), help: message(`pressure.${kind}.help`) };
}
