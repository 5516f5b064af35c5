import { Dices } from 'lucide-react';
import { ARRIVAL_MINUTES, SCENERIES, TIDE_HOURS, type Tide, TRANSPORTS } from '#shared/content/landscape';
import { scramble } from '#shared/maths';
import type { Plan } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { Button, Check } from '../../../ui/controls';
import { edit } from '../editing';
import { Amount, Choice, TimeChoice } from './fields';

const USUAL_TIDE: Tide = { high: '21:00', hours: 4 };

export function PlaceForm({ plan: { scenery, arrivals, tide, seed } }: { plan: Plan }) {
  return (
    <>
      <Choice
        label={t('scenarioEditor.place.scenery')}
        value={scenery}
        among={SCENERIES}
        nameOf={(each) => t(`scenarioEditor.scenery.${each}`)}
        onChange={(each) => edit({ scenery: each })}
      />
      <Button icon={Dices} onClick={() => edit({ seed: scramble(seed + 1) })}>
        {t('scenarioEditor.place.reseed')}
      </Button>
      <h2>{t('scenarioEditor.place.arrivals')}</h2>
      <Choice
        label={t('scenarioEditor.place.by')}
        value={arrivals.by}
        among={TRANSPORTS}
        nameOf={(by) => t(`scenarioEditor.transport.${by}`)}
        onChange={(by) => edit({ arrivals: { ...arrivals, by } })}
      />
      <Amount
        label={t('scenarioEditor.place.everyMinutes')}
        value={arrivals.everyMinutes}
        {...ARRIVAL_MINUTES}
        every={5}
        onChange={(everyMinutes) => edit({ arrivals: { ...arrivals, everyMinutes } })}
      />
      <small>{t('scenarioEditor.place.arrivalsNote')}</small>
      <h2>{t('scenarioEditor.place.tide')}</h2>
      <Check
        label={t('scenarioEditor.place.hasTide')}
        isOn={tide !== undefined}
        onChange={(isOn) => edit({ tide: isOn ? USUAL_TIDE : undefined })}
      />
      {tide && (
        <>
          <TimeChoice
            label={t('scenarioEditor.place.highTide')}
            value={tide.high}
            onChange={(high) => edit({ tide: { ...tide, high } })}
          />
          <Amount
            label={t('scenarioEditor.place.tideHours')}
            value={tide.hours}
            {...TIDE_HOURS}
            onChange={(hours) => edit({ tide: { ...tide, hours } })}
          />
        </>
      )}
    </>
  );
}
