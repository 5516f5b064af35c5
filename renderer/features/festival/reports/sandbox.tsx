/** All that can be had on demand in the sandbox, besides a crowd. */

import type { ReactNode } from 'react';
import { dayAt, formatTime, timeOn } from '#shared/clock';
import { INCIDENT_IDS, type IncidentId } from '#shared/content/incidents';
import { CROWD_STEPS } from '#shared/hud/crowd-steps';
import { SANDBOX_CROWD } from '#shared/player/set-up';
import { RULE_CARDS } from '#shared/scenario/plan';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { closeMenu, play } from '../../../link/actions';
import { useHud } from '../../../link/store';
import { Button, Check, Dialog } from '../../../ui/controls';
import { Stepper } from '../../../ui/stepper';

const SKIES = [
  { name: 'fine', kind: null, isSevere: false },
  { name: 'rain', kind: 'rain', isSevere: false },
  { name: 'storm', kind: 'rain', isSevere: true },
  { name: 'heatwave', kind: 'heatwave', isSevere: false },
  { name: 'fierce', kind: 'heatwave', isSevere: true },
] as const;

/** The hours before each set, and then the last of the headliner's and the start of the exodus. */
const HOURS = [11, 13, 16, 18, 20, 21, 23, 0];

function Group({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

function Tickets() {
  const tickets = useHud('sandbox')?.tickets ?? 0;
  const sell = (count: number): void => void play({ type: 'setTickets', tickets: count });
  return (
    <Group legend={t('sandboxMode.tickets')}>
      {[0, ...CROWD_STEPS].map((count) => (
        <Button key={count} aria-pressed={count === tickets} onClick={() => sell(count)}>
          {formatCount(count)}
        </Button>
      ))}
      <Stepper label={t('sandboxMode.tickets')} value={tickets} {...SANDBOX_CROWD} onChange={sell} />
    </Group>
  );
}

function Weather() {
  const time = useHud('time');
  const now = useHud('weather').find(({ start, end }) => start <= time && time < end);
  return (
    <Group legend={t('sandboxMode.weather')}>
      {SKIES.map(({ name, kind, isSevere }) => (
        <Button
          key={name}
          aria-pressed={kind === (now?.kind ?? null) && isSevere === (now?.isSevere ?? false)}
          onClick={() => void play({ type: 'setWeather', kind, isSevere })}
        >
          {t(`sandboxMode.weather.${name}`)}
        </Button>
      ))}
    </Group>
  );
}

function Clock() {
  const time = useHud('time');
  return (
    <Group legend={t('sandboxMode.clock', { time: formatTime(time) })}>
      {HOURS.map((hour) => (
        // One that has passed is not disabled outright, or the button that was just pressed would lose the focus.
        <Button
          key={hour}
          aria-disabled={timeOn(dayAt(time), hour) <= time}
          onClick={() => void play({ type: 'jumpTo', hour })}
        >
          {formatTime(timeOn(1, hour))}
        </Button>
      ))}
    </Group>
  );
}

/** The screen closes, so that the incident can be answered. */
async function stage(kind: IncidentId): Promise<void> {
  if (await play({ type: 'stageIncident', kind })) closeMenu();
}

export function SandboxScreen() {
  const { cards } = useHud('kit');
  return (
    <Dialog title={t('sandboxMode.title')} className="sandbox" onClose={closeMenu}>
      <div className="scrolling">
        <Tickets />
        <Weather />
        <Clock />
        <Group legend={t('sandboxMode.incidents')}>
          {INCIDENT_IDS.map((kind) => (
            <Button key={kind} onClick={() => void stage(kind)}>
              {t(`incident.${kind}.title`)}
            </Button>
          ))}
        </Group>
        <Group legend={t('sandboxMode.cards')}>
          {RULE_CARDS.map((card) => (
            <span key={card} title={t(`card.${card}.gain`)}>
              <Check
                label={t(`card.${card}.name`)}
                isOn={cards.includes(card)}
                onChange={() => void play({ type: 'toggleCard', card })}
              />
            </span>
          ))}
        </Group>
      </div>
      <Button look="primary" data-focus onClick={closeMenu}>
        {t('sandboxMode.done')}
      </Button>
    </Dialog>
  );
}
