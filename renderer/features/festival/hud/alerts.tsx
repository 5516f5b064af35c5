import {
  DoorOpen,
  HandHelping,
  type LucideIcon,
  RouteOff,
  Siren,
  TicketX,
  TriangleAlert,
  Users,
  Zap,
} from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { formatTime, isOpenAt } from '#shared/clock';
import { ALERT_LEVELS, type AlertLevel } from '#shared/content/danger';
import { type NeedKind, NEEDS } from '#shared/content/needs';
import type { Alert } from '#shared/festival/records';
import { tileAt } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { groupBy, sumOf } from '#shared/maths';
import type { IncidentView } from '#shared/protocol/festival';
import type { Complaint, ComplaintCause } from '#shared/protocol/snapshot';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { type Shown, useHud, useShown } from '../../../link/store';
import { iconOfNeed } from '../models/looks';
import { diagnose } from '../places/diagnosis';
import { placeInline, placeOf, settingOf } from '../places/landmarks';
import { lookAtTile } from '../places/look-at';
import { type SideTab, useFestival } from '../store';

const CROWD_ICONS = { cutOff: RouteOff, down: HandHelping, squeezed: Users, heldUp: DoorOpen };

const isNeed = (cause: ComplaintCause): cause is NeedKind => cause in NEEDS;

interface Notice {
  key: string;
  tone: AlertLevel | 'cut-off' | 'complaint';
  Icon: LucideIcon;
  text: string;
  tile: number;
  /** The small print, which says where it is and what would help. */
  detail: (shown: Shown) => string;
  /** Where it can be put right. */
  sideTab?: SideTab;
}

function noticeOfAlert({ id, level, tile, audienceOf, isOutside }: Alert): Notice {
  return {
    key: `alert ${id}`,
    tone: level,
    Icon: level === 'building' ? TriangleAlert : Siren,
    text: t(`alert.${level}`),
    tile,
    detail(shown) {
      const { place, remedy } = diagnose(settingOf(shown), { tile, audienceOf, isOutside }, shown.hud.attendees);
      // Nothing can be built in a crush, so the only help is to stop the show.
      const canStop =
        level === 'crush' && (audienceOf !== 0 || isOutside) && isOpenAt(shown.hud.time) && !shown.hud.showStopped;
      const measure = canStop ? 'stopShow' : isOutside && shown.hud.gatesHeld ? 'reopen' : remedy;
      const advice = message(`remedy.${measure}.brief`);
      return t('alert.detail', { place: placeInline(place), remedy: advice });
    },
  };
}

/** One notice stands for them all, and leads to the first. */
function noticeOfCutOff([{ kind, x, z }, ...others]: readonly Building[]): Notice {
  return {
    key: 'cut off',
    tone: 'cut-off',
    Icon: RouteOff,
    text: t('alert.cutOff', { count: 1 + others.length, facility: message(`facility.${kind}.heading`) }),
    tile: tileAt(x, z),
    detail: () => t('alert.clickToSee'),
  };
}

function noticeOfIncident({ kind, tile, answer, strikesAt, endsAt }: IncidentView): Notice[] {
  if (answer === null) return [];
  const told = { answer: message(`incident.${kind}.answer${answer}`), time: formatTime(endsAt ?? strikesAt) };
  const detail = (): string => t(endsAt === null ? 'incident.ready' : 'incident.until', told);
  return [{ key: kind, tone: 'complaint', Icon: Zap, text: t(`incident.${kind}.title`), tile, detail }];
}

function noticeOfUnchecked([{ x, z }, ...others]: readonly Building[]): Notice {
  return {
    key: 'unchecked',
    tone: 'complaint',
    Icon: TicketX,
    text: t('crew.unchecked', { count: 1 + others.length }),
    tile: tileAt(x, z),
    detail: () => t('crew.uncheckedWhy'),
    sideTab: 'crew',
  };
}

/** One notice stands for all who complain of the same thing, and leads to the loudest place. */
function noticeOfComplaints(places: readonly Complaint[]): Notice {
  const [{ cause, tile }, count] = [places[0], sumOf(places, (each) => each.count)];
  return {
    key: `complaint ${cause}`,
    tone: cause === 'down' ? 'building' : 'complaint',
    Icon: isNeed(cause) ? iconOfNeed(cause) : CROWD_ICONS[cause],
    text: t(isNeed(cause) ? `need.${cause}.complaint` : `complaint.${cause}`, { count }),
    tile,
    detail(shown) {
      const place = placeInline(placeOf(settingOf(shown), tile, isNeed(cause) ? cause : undefined));
      return places.length > 1 ? t('alert.mostly', { place }) : t(place);
    },
  };
}

function NoticeRow({ notice: { tone, Icon, text, tile, sideTab }, detail }: { notice: Notice; detail: string }) {
  function goThere(): void {
    lookAtTile(tile);
    if (sideTab) useFestival.setState({ sideTab });
  }
  return (
    <li>
      <button
        type="button"
        className={`panel notice ${tone}`}
        data-call={tone === 'dangerous' || tone === 'crush' ? 'alert' : undefined}
        title={t('alert.goThere')}
        onClick={goThere}
      >
        <Icon aria-hidden />
        <span>
          {text}
          <small>{detail}</small>
        </span>
      </button>
    </li>
  );
}

/** Alerts, then what is cut off, then incidents and complaints. Each jumps to its place. */
export function Alerts() {
  const alerts = useHud('alerts');
  const complaints = useHud('complaints');
  const buildingById = useShown(({ grounds }) => grounds.buildingById);
  const cutOff = useHud('cutOffBuildingIds').flatMap((id) => buildingById.get(id) ?? []);
  const unchecked = useHud('uncheckedGateIds').flatMap((id) => buildingById.get(id) ?? []);
  const incidents = useHud('incidents');

  const notices: Notice[] = [
    ...alerts
      // A crush that eases to Dangerous for a moment is still shown as a crush.
      .map((alert) => (alert.level === 'building' ? alert : { ...alert, level: alert.worst }))
      .toSorted((a, b) => ALERT_LEVELS.indexOf(b.level) - ALERT_LEVELS.indexOf(a.level))
      .map(noticeOfAlert),
    ...(cutOff.length > 0 ? [noticeOfCutOff(cutOff)] : []),
    ...incidents.flatMap(noticeOfIncident),
    ...(unchecked.length > 0 ? [noticeOfUnchecked(unchecked)] : []),
    ...[...groupBy(complaints, ({ cause }) => cause).values()].map(noticeOfComplaints),
  ];
  // Two alerts at one stage would read alike, so the worse stands for both.
  const details = useShown(useShallow((shown) => notices.map(({ detail }) => detail(shown))));
  const isRepeat = ({ key }: Notice, index: number): boolean =>
    key.startsWith('alert') && details.indexOf(details[index]) < index;
  return (
    <ul className="notices" aria-label={t('alert.list')}>
      {notices.map(
        (notice, index) =>
          !isRepeat(notice, index) && <NoticeRow key={notice.key} notice={notice} detail={details[index]} />,
      )}
    </ul>
  );
}
