import {
  BriefcaseMedical,
  DoorOpen,
  type LucideIcon,
  RouteOff,
  Siren,
  Toilet,
  TriangleAlert,
  Users,
  Utensils,
} from 'lucide-react';
import { ALERT_LEVELS, type AlertLevel } from '#shared/content/danger';
import { tileAt } from '#shared/grid';
import type { ComplaintCause } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { capitalised, counted, formatCount } from '#shared/text/words';
import { type Shown, useHud, useShown } from '../../../link/store';
import { diagnose } from '../places/diagnosis';
import { lookAtTile, placeName } from '../places/look-at';

const MOST_SHOWN = 5;

const ALERTS: Record<AlertLevel, string> = {
  building: 'Pressure is building',
  dangerous: 'Dangerous crowding',
  crush: 'Crush! Lives are at risk',
};

const COMPLAINTS: Record<ComplaintCause, { Icon: LucideIcon; text: (count: number) => string }> = {
  cutOff: { Icon: RouteOff, text: (count) => `${counted(count, 'person', 'people')} cut off from the gates` },
  squeezed: { Icon: Users, text: (count) => `${formatCount(count)} feel squeezed` },
  heldUp: { Icon: DoorOpen, text: (count) => `${formatCount(count)} are slow to get out` },
  toilet: { Icon: Toilet, text: (count) => `${formatCount(count)} need a bathroom` },
  hunger: { Icon: Utensils, text: (count) => `${formatCount(count)} are hungry` },
  injury: { Icon: BriefcaseMedical, text: (count) => `${formatCount(count)} need first aid` },
};

interface Notice {
  key: string;
  tone: AlertLevel | 'cut-off' | 'complaint';
  Icon: LucideIcon;
  text: string;
  tile: number;
  cause?: ComplaintCause;
}

function detailOf(shown: Shown, { tone, tile, cause }: Notice): string {
  if (tone === 'cut-off') return 'click to see where';
  if (tone === 'complaint') return placeName(shown, tile, cause);
  const { place, remedy, isAudience } = diagnose(shown, tile, shown.hud.time);
  // Nothing can be built in a crush.
  const canStop = tone === 'crush' && isAudience && !shown.hud.showStopped;
  return `${place}; ${canStop ? 'stop the show' : remedy}`;
}

function NoticeRow({ notice }: { notice: Notice }) {
  const { tone, Icon, text, tile } = notice;
  const detail = useShown((shown) => detailOf(shown, notice));
  return (
    <li>
      <button type="button" className={`panel notice ${tone}`} title="Go there" onClick={() => lookAtTile(tile)}>
        <Icon aria-hidden />
        <span>
          {text}
          <small>{detail}</small>
        </span>
      </button>
    </li>
  );
}

/** Alerts, then what is cut off, then complaints. Each jumps to its place. */
export function Alerts() {
  const alerts = useHud('alerts');
  const complaints = useHud('complaints');
  const buildingById = useShown(({ grounds }) => grounds.buildingById);
  const cutOff = useHud('cutOffBuildingIds').flatMap((id) => buildingById.get(id) ?? []);

  const notices: Notice[] = [
    ...alerts
      // A crush that eases to Dangerous for a moment is still a crush.
      .map((alert) => (alert.level === 'building' ? alert : { ...alert, level: alert.worst }))
      .toSorted((a, b) => ALERT_LEVELS.indexOf(b.level) - ALERT_LEVELS.indexOf(a.level))
      .map(({ id, level, tile }) => ({
        key: `alert ${id}`,
        tone: level,
        Icon: level === 'building' ? TriangleAlert : Siren,
        text: ALERTS[level],
        tile,
      })),
    ...cutOff.slice(0, 1).map(({ kind, x, z }) => ({
      key: 'cut off',
      tone: 'cut-off' as const,
      Icon: RouteOff,
      text: `${cutOff.length > 1 ? `${cutOff.length} facilities` : capitalised(t(`facility.${kind}.name`))} cut off from the gates`,
      tile: tileAt(x, z),
    })),
    ...complaints.map(({ cause, count, tile }, index) => ({
      key: `complaint ${index}`,
      tone: 'complaint' as const,
      cause,
      Icon: COMPLAINTS[cause].Icon,
      text: COMPLAINTS[cause].text(count),
      tile,
    })),
  ];
  return (
    <ul className="notices" aria-label="Alerts and complaints">
      {notices.slice(0, MOST_SHOWN).map((notice) => (
        <NoticeRow key={notice.key} notice={notice} />
      ))}
    </ul>
  );
}
