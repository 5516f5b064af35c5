import { Hammer } from 'lucide-react';
import { capitalised } from '#shared/text/words';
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
      title={year > 0 ? `Morning report: year ${year}` : 'The first year'}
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
            {capitalised(hallTab)}
          </Button>
        ))}
      </div>
      <div className={`hall-page ${current}-page`}>
        <Page campaign={campaign} />
      </div>
      <nav className="row">
        <AsBefore isAlwaysThere />
        <Button icon={Hammer} className="last" onClick={() => leaveMenusFor('town')}>
          To the town
        </Button>
        <Button look="primary" data-focus onClick={closeMenu}>
          On with the show
        </Button>
      </nav>
    </Dialog>
  );
}
