import {
  BookOpen,
  ChartLine,
  Coins,
  Hammer,
  HardHat,
  type LucideIcon,
  Newspaper,
  ScrollText,
  Speaker,
  Ticket,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { openPetitionIn } from '#shared/campaign/petitions';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { Button, Dialog } from '../../../ui/controls';
import { leaveMenusFor } from '../actions';
import { AsBefore } from '../hud/as-before';
import { Saga } from '../realm/saga';
import { HALL_TABS, type HallTab, useCampaign, useTown } from '../store';
import { Budget } from './budget';
import { Charts } from './charts';
import { Roster } from './crew';
import { Kit } from './kit';
import { useLanding } from './landing';
import { Petitions } from './petitions';
import { Report } from './report';
import { Residents } from './residents';
import { Tickets } from './tickets';

const PAGES: Record<HallTab, { icon: LucideIcon; Page: ComponentType<{ campaign: CampaignView }> }> = {
  report: { icon: Newspaper, Page: Report },
  petitions: { icon: ScrollText, Page: Petitions },
  tickets: { icon: Ticket, Page: Tickets },
  crew: { icon: HardHat, Page: Roster },
  kit: { icon: Speaker, Page: Kit },
  saga: { icon: BookOpen, Page: Saga },
  budget: { icon: Coins, Page: Budget },
  charts: { icon: ChartLine, Page: Charts },
  residents: { icon: Users, Page: Residents },
};

export function TownHallScreen() {
  // It follows the whole store, so that it lands again when a link to another resident replaces their life story.
  const [campaign, { hallTab: current }] = [useCampaign(), useTown()];
  const page = useLanding(current);
  if (!campaign) return null;
  const { year } = campaign.town;
  const { Page } = PAGES[current];
  return (
    <Dialog
      title={year > 0 ? t('hall.title', { year, isReport: current === 'report' }) : t('hall.firstYear')}
      className="report town-hall"
      onClose={closeMenu}
    >
      <div className="hall-tabs">
        {HALL_TABS.map((hallTab) => (
          <Button
            key={hallTab}
            look="quiet"
            icon={PAGES[hallTab].icon}
            aria-pressed={hallTab === current}
            // The report opens by itself, to be read and closed. Any other page was asked for.
            data-focus={(hallTab === current && current !== 'report') || undefined}
            onClick={() => useTown.setState({ hallTab })}
          >
            <span>{t(`hall.tab.${hallTab}`)}</span>
            {hallTab === 'petitions' && openPetitionIn(campaign.petitions) && <mark>{formatCount(1)}</mark>}
          </Button>
        ))}
      </div>
      <div ref={page} className={`hall-page ${current}-page`}>
        <Page campaign={campaign} />
      </div>
      <nav className="row">
        <AsBefore isAlwaysThere />
        <Button icon={Hammer} className="last" onClick={() => leaveMenusFor('town')}>
          {t('hall.toTown')}
        </Button>
        <Button look="primary" data-focus onClick={closeMenu}>
          {t('hall.close')}
        </Button>
      </nav>
    </Dialog>
  );
}
