import { Hammer } from 'lucide-react';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { Button, Dialog } from '../../../ui/controls';
import { leaveMenusFor } from '../actions';
import { AsBefore } from '../hud/as-before';
import { Saga } from '../realm/saga';
import { HALL_TABS, useCampaign, useTown } from '../store';
import { Budget } from './budget';
import { Charts } from './charts';
import { Report } from './report';
import { Residents } from './residents';

const PAGES = { report: Report, saga: Saga, budget: Budget, charts: Charts, residents: Residents };

export function TownHallScreen() {
  const [campaign, current] = [useCampaign(), useTown(({ hallTab }) => hallTab)];
  if (!campaign) return null;
  const { year } = campaign.town;
  const Page = PAGES[current];
  return (
    <Dialog
      title={year > 0 ? t('hall.title', { year }) : t('hall.firstYear')}
      className="report town-hall"
      onClose={closeMenu}
    >
      <div className="row tabs">
        {HALL_TABS.map((hallTab) => (
          <Button
            key={hallTab}
            look="quiet"
            aria-pressed={hallTab === current}
            onClick={() => useTown.setState({ hallTab })}
          >
            {t(`hall.tab.${hallTab}`)}
          </Button>
        ))}
      </div>
      <div className={`hall-page ${current}-page`}>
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
