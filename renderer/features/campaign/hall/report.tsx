import {
  Baby,
  Briefcase,
  Castle,
  Coins,
  Flame,
  Flower,
  GraduationCap,
  type LucideIcon,
  Siren,
  Soup,
  Tent,
  Thermometer,
} from 'lucide-react';
import { milestoneAt } from '#shared/content/milestones';
import type { CampaignView, Finding, Topic } from '#shared/protocol/campaign';
import { counted, formatSigned } from '#shared/text/words';
import { populationIn } from '#shared/town/records';
import { isRuin, type TownRecords } from '#shared/town/town';
import { openMenu } from '../../../link/actions';
import { useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { chooseTownTool, leaveMenusFor, showBuilding } from '../actions';
import { openSettlement } from '../realm/actions';
import { useTown } from '../store';
import { TOWN_GUIDE } from '../tools/guide';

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
};

/** Takes the player to where they can answer a finding. */
function Answer({ finding: { topic, build, settlementId }, town }: { finding: Finding; town: TownRecords }) {
  const hasDays = useShown(({ pastDays }) => pastDays.length === town.year);
  const ruin = topic === 'fire' && town.buildings.find(isRuin);
  const inTown = (act: () => void) => () => {
    leaveMenusFor('town');
    act();
  };
  if (settlementId) return <Button onClick={() => openSettlement(settlementId)}>Open</Button>;
  if (ruin) return <Button onClick={inTown(() => showBuilding(ruin))}>Show me</Button>;
  if (build) {
    return (
      <Button
        icon={TOWN_GUIDE[build].Icon}
        aria-label={`Build: ${TOWN_GUIDE[build].name}`}
        onClick={inTown(() => chooseTownTool(build))}
      >
        Build
      </Button>
    );
  }
  if (topic === 'money') return <Button onClick={() => useTown.setState({ hallTab: 'budget' })}>Details</Button>;
  return topic === 'festival' && hasDays && <Button onClick={() => openMenu('daySummary')}>The night</Button>;
}

function headlineOf({ residents, pastYears, year, treasury }: TownRecords): string {
  if (residents.length === 0) return 'The town has died out. Nobody is left to work, or to pay tax.';
  if (year === 0) return 'A day at the festival is a year in town. The first report comes at 06:00 tomorrow.';
  const change = residents.length - populationIn(pastYears[year - 1]);
  const { name, multiplier } = milestoneAt(residents.length);
  const coins =
    treasury.coins < 0 ? `a deficit of ${counted(-treasury.coins, 'coin')}` : counted(treasury.coins, 'coin');
  return `${counted(residents.length, 'resident')} (${change === 0 ? 'no change' : formatSigned(change, '+')}) and ${coins}. ${name}: crime, illness and fire are ×${multiplier}.`;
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
            <li key={`${topic} ${finding.settlementId}`} className={`finding ${tone}`}>
              <Icon aria-hidden />
              <p>
                <strong>{what}</strong>
                <small>
                  {why} {help && <em>{help}</em>}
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
