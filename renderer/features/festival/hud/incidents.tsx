import { MapPin, Zap } from 'lucide-react';
import { TICKS_PER_MINUTE } from '#shared/clock';
import { outcomeOf } from '#shared/content/incidents';
import type { IncidentView } from '#shared/protocol/festival';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { useDevice } from '../../../input/prompts';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button, IconButton } from '../../../ui/controls';
import { placeInline, placeOf, settingOf } from '../places/landmarks';
import { lookAtTile } from '../places/look-at';

function IncidentCard({ incident: { kind, tile, strikesAt, endsAt, team } }: { incident: IncidentView }) {
  const minutes = useShown(({ hud }) => Math.ceil((strikesAt - hud.time) / TICKS_PER_MINUTE));
  const device = useDevice();
  const warning = useShown((shown) =>
    t(`incident.${kind}.warning`, { place: placeInline(placeOf(settingOf(shown), tile)) }),
  );
  return (
    <section className="panel incident" aria-label={t('incident.label')} data-entry={`incident.${kind}`}>
      <h2>
        <Zap aria-hidden />
        {t(`incident.${kind}.title`)}
        <small>{endsAt === null ? t('incident.in', { minutes }) : t('incident.now')}</small>
        {device !== 'mouse' && <kbd className="key-cap">{device === 'gamepad' ? 'Y' : t('control.tab')}</kbd>}
        <IconButton icon={MapPin} label={t('alert.goThere')} onClick={() => lookAtTile(tile)} />
      </h2>
      <p>
        {t('incident.story', { hasStruck: endsAt !== null, warning, ifIgnored: message(`incident.${kind}.ignored`) })}
      </p>
      {([0, 1] as const).map((answer) => (
        <Button key={answer} data-call="urgent" onClick={() => void play({ type: 'answerIncident', kind, answer })}>
          <span>
            {t(`incident.${kind}.answer${answer}`)}
            <small>{t(`incident.${kind}.cost${answer}`)}</small>
            {outcomeOf({ kind, answer }).teamMinutes !== undefined && team >= 0 && (
              <small>{t('incident.team', { number: team + 1 })}</small>
            )}
          </span>
        </Button>
      ))}
    </section>
  );
}

/** The latest that has no answer yet. One that has been answered is a line among the alerts. */
export function Incidents() {
  const incident = useHud('incidents').findLast(({ answer }) => answer === null);
  return useHud('shutDown') === null && incident && <IncidentCard key={incident.kind} incident={incident} />;
}
