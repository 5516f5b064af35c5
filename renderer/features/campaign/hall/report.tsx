/** The town hall's first page: what changed last year, why, and what would help. */

import {
  Baby,
  Briefcase,
  Castle,
  ChevronDown,
  Coins,
  Flame,
  Flower,
  GraduationCap,
  Hammer,
  HardHat,
  HeartCrack,
  type LucideIcon,
  ScrollText,
  Siren,
  Soup,
  Sparkles,
  Tent,
  Thermometer,
  Ticket,
  TriangleAlert,
  UserX,
} from 'lucide-react';
import { milestoneAt, milestoneName } from '#shared/content/milestones';
import type { CampaignView, Finding, Topic } from '#shared/protocol/campaign';
import { message } from '#shared/text/message';
import { formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { populationIn } from '#shared/town/records';
import { isRuin, type TownRecords } from '#shared/town/town';
import { openMenu } from '../../../link/actions';
import { useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { buildInTown, showBuilding } from '../actions';
import { titleOf } from '../describe';
import { PetitionCall } from '../hud/petition-call';
import { FaceButton, findResident } from '../people/character';
import { openSettlement } from '../realm/actions';
import { type HallTab, useTown } from '../store';
import { TOOL_BUTTONS } from '../tools/table';

const ICONS: Record<Topic, LucideIcon> = {
  births: Baby,
  deaths: Flower,
  school: GraduationCap,
  work: Briefcase,
  hunger: Soup,
  festival: Tent,
  money: Coins,
  crime: Siren,
  illness: Thermometer,
  fire: Flame,
  realm: Castle,
  night: HeartCrack,
  pressure: TriangleAlert,
  sequel: ScrollText,
  grudge: UserX,
  crew: HardHat,
  lives: Sparkles,
  kit: Hammer,
  limit: Ticket,
};

/** The town hall's page on which to act, for the topics that have one. */
const PAGE_OF: Partial<Record<Topic, HallTab>> = {
  money: 'budget',
  hunger: 'budget',
  limit: 'tickets',
  crew: 'crew',
  grudge: 'crew',
  kit: 'kit',
  sequel: 'petitions',
};

/** The button beside a finding, which takes the player to where they can act on it. */
function Answer({ finding: { topic, build, settlementId }, town }: { finding: Finding; town: TownRecords }) {
  // The festival's summary is of the last day on record, which must be the one that this report is about.
  const hasDays = useShown(({ pastDays }) => pastDays.length === town.year);
  const ruin = topic === 'fire' && town.buildings.find(isRuin);
  if (settlementId) return <Button onClick={() => openSettlement(settlementId)}>{t('hall.report.open')}</Button>;
  if (ruin) return <Button onClick={() => showBuilding(ruin)}>{t('hall.report.showMe')}</Button>;
  if (build) {
    return (
      <Button
        icon={TOOL_BUTTONS[build].icon}
        aria-label={t('hall.report.buildLabel', { tool: titleOf(build) })}
        onClick={() => buildInTown(build)}
      >
        {t('hall.report.build')}
      </Button>
    );
  }
  const hallTab = PAGE_OF[topic];
  if (hallTab) return <Button onClick={() => useTown.setState({ hallTab })}>{t('hall.report.details')}</Button>;
  const isOfTheNight = topic === 'festival' || topic === 'night';
  return isOfTheNight && hasDays && <Button onClick={() => openMenu('daySummary')}>{t('hall.report.night')}</Button>;
}

function headlineOf({ residents, pastYears, year, treasury }: TownRecords): string {
  if (residents.length === 0) return t('hall.report.diedOut');
  if (year === 0) return t('hall.report.notYet');
  const change = residents.length - populationIn(pastYears[year - 1]);
  const milestone = milestoneAt(residents.length);
  return t(treasury.coins < 0 ? 'hall.report.headlineInDeficit' : 'hall.report.headline', {
    residents: residents.length,
    change: change === 0 ? message('hall.report.noChange') : formatSigned(change, true),
    coins: Math.abs(treasury.coins),
    milestone: milestoneName(milestone),
    multiplier: milestone.multiplier,
  });
}

function Item({ finding, town }: { finding: Finding; town: TownRecords }) {
  const { topic, tone, what, why, help, residentId } = finding;
  const [Icon, resident] = [ICONS[topic], findResident(town, residentId)];
  return (
    <li className={`finding ${tone}`}>
      {resident ? <FaceButton town={town} resident={resident} /> : <Icon aria-hidden />}
      <p>
        <strong>{t(what)}</strong>
        <small>
          {why && t(why)} {help && <em>{t(help)}</em>}
        </small>
      </p>
      <Answer finding={finding} town={town} />
    </li>
  );
}

const NEWS: readonly Topic[] = ['sequel', 'pressure', 'births', 'deaths', 'festival'];

/** A brief report has this and the troubles, and leaves out what is routine. */
const isNews = ({ topic, tone }: Finding): boolean => NEWS.includes(topic) || (topic === 'kit' && tone === 'good');

const unfold = (): void => useTown.setState({ isReportBrief: false });

/** The findings come gravest first. The first is set large, and then come the other troubles, and then the rest. */
export function Report({ campaign: { town, report } }: { campaign: CampaignView }) {
  const others = report.slice(1);
  const troubles = others.filter(({ tone }) => tone === 'bad');
  const rest = others.filter((finding) => !troubles.includes(finding));
  const isBrief = useTown(({ isReportBrief }) => isReportBrief);
  const parts = { troubles, rest: isBrief ? rest.filter(isNews) : rest };
  const itemOf = (finding: Finding) => <Item key={t(finding.what)} finding={finding} town={town} />;
  return (
    <>
      <p>{headlineOf(town)}</p>
      <div key={town.year} className="scrolling">
        <ul className="lead">{report.slice(0, 1).map(itemOf)}</ul>
        <PetitionCall />
        {(['troubles', 'rest'] as const)
          .filter((part) => parts[part].length > 0)
          .map((part) => (
            <section key={part}>
              <h2>{t(`hall.report.part.${part}`)}</h2>
              <ul className="findings">{parts[part].map(itemOf)}</ul>
            </section>
          ))}
        {parts.rest.length < rest.length && (
          <Button className="unfold" look="quiet" icon={ChevronDown} onClick={unfold}>
            {t('hall.report.more', { count: rest.length - parts.rest.length })}
          </Button>
        )}
      </div>
    </>
  );
}
