/** The town hall's first page: what changed last year, why, and what would help. */

import {
  Baby,
  Briefcase,
  Castle,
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
import { titleOf } from '../describe';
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
import { chooseTownTool, leaveMenusFor, showBuilding } from '../actions';
import { openSettlement } from '../realm/actions';
import { useTown } from '../store';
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
        onClick={() => (leaveMenusFor('town'), chooseTownTool(build))}
      >
        {t('hall.report.build')}
      </Button>
    );
  }
  if (topic === 'money')
    return <Button onClick={() => useTown.setState({ hallTab: 'budget' })}>{t('hall.report.details')}</Button>;
  return (
    topic === 'festival' && hasDays && <Button onClick={() => openMenu('daySummary')}>{t('hall.report.night')}</Button>
  );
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

export function Report({ campaign: { town, report } }: { campaign: CampaignView }) {
  return (
    <>
      <p>{headlineOf(town)}</p>
      <ul key={town.year} className="findings scrolling">
        {report.map((finding) => {
          const { topic, tone, what, why, help } = finding;
          const Icon = ICONS[topic];
          return (
            <li key={t(what)} className={`finding ${tone}`}>
              <Icon aria-hidden />
              <p>
                <strong>{t(what)}</strong>
                <small>
                  {why && t(why)} {help && <em>{t(help)}</em>}
                </small>
              </p>
              <Answer finding={finding} town={town} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
