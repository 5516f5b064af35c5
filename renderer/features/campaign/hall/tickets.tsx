/** What limits the coming festival's tickets, and how to raise each limit. */

import {
  ClipboardCheck,
  Hospital,
  type LucideIcon,
  MapPin,
  MicVocal,
  Route,
  Shield,
  Ticket,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { STOP_LANES, WAYS } from '#shared/campaign/ways';
import type { CampaignView, StopView } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { useHud } from '../../../link/store';
import { Button, IconButton, Meter } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { buildInTown, showNarrows } from '../actions';
import { titleOf } from '../describe';
import { TicketCap } from '../hud/policies';
import { type Limit, LIMITS, limitsOf, tightestOf } from '../limits';

const ICONS: Record<Limit, LucideIcon> = { demand: Users, cap: Ticket, licence: ClipboardCheck, ways: Route };

function Stop({ stop: { kind, lanes, lanesInTown, pinch } }: { stop: StopView }) {
  const stop = message(`stop.${kind}`);
  return (
    <li className="row">
      <small>{t('limits.stop', { stop, lanes: lanes.length, most: STOP_LANES[kind], inTown: lanesInTown })}</small>
      {pinch !== null && (
        <IconButton icon={MapPin} label={t('limits.narrows', { stop })} onClick={() => showNarrows(pinch)} />
      )}
    </li>
  );
}

export function Tickets({ campaign }: { campaign: CampaignView }) {
  const hud = useHud('campaign');
  if (!hud) return null;
  const [{ rates, stops, areBridgesClosed }, limits] = [campaign, limitsOf(campaign, hud)];
  const tightest = tightestOf(limits);
  const remedies: Record<Limit, ReactNode> = {
    demand: (
      <Explained number={rates.draw}>
        <MicVocal aria-hidden />
        {t('realmPanel.draw')}
      </Explained>
    ),
    cap: <TicketCap />,
    licence: (
      <>
        <Explained number={rates.licence}>{t('limits.working')}</Explained>
        <span className="row">
          <Button icon={Hospital} onClick={() => buildInTown('hospital')}>
            {t(titleOf('hospital'))}
          </Button>
          <Button icon={Shield} onClick={() => buildInTown('police')}>
            {t(titleOf('police'))}
          </Button>
        </span>
      </>
    ),
    ways: (
      <ul>
        {areBridgesClosed && <li className="caution">{t('limits.bridgesClosed')}</li>}
        {stops.map((stop, index) => (
          <Stop key={index} stop={stop} />
        ))}
      </ul>
    ),
  };
  return (
    <>
      <p>{t('limits.headline', { tickets: hud.tickets })}</p>
      <ul className="limits scrolling">
        {LIMITS.map((limit) => {
          const [Icon, isTightest, name] = [ICONS[limit], tightest.includes(limit), t(`limits.${limit}.name`)];
          return (
            <li key={limit} className={isTightest ? 'figure tightest' : 'figure'} aria-label={name}>
              <div>
                <h2>
                  <Icon aria-hidden />
                  {name}
                  {isTightest && <mark>{t('limits.tightest')}</mark>}
                  <strong>{formatCount(limits[limit])}</strong>
                </h2>
                <Meter share={limits[limit] / Math.max(1, ...Object.values(limits))} label={name} />
                <small>{t(`limits.${limit}.help`, { tickets: WAYS.ticketsPerLane })}</small>
              </div>
              <div>{remedies[limit]}</div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
