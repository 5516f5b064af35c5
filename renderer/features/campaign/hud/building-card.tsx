/** The card of the selected building: how it is doing, and who lives or works there. */

import { Hammer, Shovel } from 'lucide-react';
import { checkRepair, repairPrice } from '#shared/campaign/lots';
import { duesOf, salvageOf } from '#shared/campaign/salvage';
import { BLUEPRINTS, isBusiness, isCivic, isHome, type Trade, TRADES } from '#shared/content/town-buildings';
import { countOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { message, type Message } from '#shared/text/message';
import { formatSigned } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { nameOf, type Resident } from '#shared/town/people';
import { isWorking, type TownBuilding, type TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { Card } from '../../../ui/card';
import { Button } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { constructionOf, educationAt, titleOf } from '../describe';
import { useCampaign, useTown } from '../store';
import { ResidentLink, ResidentLinks } from './resident-link';
import { withControl } from './with-control';

function Occupants({ town, home }: { town: TownRecords; home: TownBuilding }) {
  const household = town.households.find(({ homeId }) => homeId === home.id);
  if (!household) return <p>{t(home.kind === 'lodge' ? 'townCard.awaitsSettlers' : 'townCard.vacantHome')}</p>;
  const members = town.residents.filter(({ householdId }) => householdId === household.id);
  return (
    <>
      <p>
        {t('townCard.household', { name: household.name })}
        <small>
          {t('townCard.householdState', {
            members: members.length,
            beds: BLUEPRINTS[home.kind].beds,
            savings: formatSigned(household.coins),
            isHungry: household.isHungry,
          })}
        </small>
      </p>
      <p className="links">
        <ResidentLinks residents={members} />
      </p>
    </>
  );
}

function Job({ trade, worker }: { trade: Trade; worker: Resident | undefined }) {
  const [title, { level }] = [message(`town.trade.${trade}.title`), TRADES[trade]];
  if (worker) {
    return withControl(message('townCard.job', { title, name: nameOf(worker) }), <ResidentLink resident={worker} />);
  }
  return level > 0
    ? t('townCard.skilledVacancy', { title, education: educationAt(level) })
    : t('townCard.vacancy', { title });
}

function Staff({ town, workplace }: { town: TownRecords; workplace: TownBuilding }) {
  return BLUEPRINTS[workplace.kind].jobs.map((trade, seat) => (
    <small key={seat}>
      <Job
        trade={trade}
        worker={town.residents.find(({ job }) => job?.buildingId === workplace.id && job.seat === seat)}
      />
    </small>
  ));
}

function statusOf(campaign: CampaignView, building: TownBuilding): Message | null {
  const { town } = campaign;
  if (building.constructionState !== 'functioning') return constructionOf(campaign, building);
  if (building.isClosed) return message('townCard.closed');
  if (building.kind === 'school') {
    return message('townCard.pupils', { pupils: countOf(town.residents, ({ schoolId }) => schoolId === building.id) });
  }
  if (!isBusiness(building.kind)) return isCivic(building.kind) ? message(`townTool.${building.kind}.tip`) : null;
  return building.builtInYear < town.year && town.year > 0
    ? message('townCard.profit', { profit: formatSigned(building.profit) })
    : message('townCard.open');
}

export function TownBuildingCard() {
  const [campaign, id] = [useCampaign(), useTown(({ buildingId }) => buildingId)];
  if (!campaign) return null;
  const { town, settlements } = campaign;
  const building = town.buildings.find((each) => each.id === id);
  if (!building) return null;
  const status = statusOf(campaign, building);
  const output = settlements.map(({ outputs }) => outputs[building.id]).find(Boolean);
  return (
    <Card
      title={t(titleOf(building.kind))}
      entry={`townTool.${building.kind}`}
      onClose={() => useTown.setState({ buildingId: null })}
    >
      {status && <p>{t(status)}</p>}
      {output && (
        <Explained number={output} entry="number.goods">
          {t(output.name)}
        </Explained>
      )}
      {isHome(building.kind) && <Occupants town={town} home={building} />}
      {isWorking(building) && <Staff town={town} workplace={building} />}
      {!checkRepair(building) && (
        <Button look="primary" icon={Hammer} onClick={() => void play({ type: 'repair', buildingId: building.id })}>
          {t('townCard.repair', { coins: repairPrice(building) })}
        </Button>
      )}
      <Button
        icon={Shovel}
        title={t('townCard.salvage', { coins: salvageOf(town, building), owed: duesOf(town, building).total })}
        onClick={() => void play({ type: 'demolishInTown', buildingId: building.id })}
      >
        {t('townCard.demolish')}
      </Button>
    </Card>
  );
}
