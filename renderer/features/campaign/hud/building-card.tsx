import { Hammer, Shovel } from 'lucide-react';
import { checkRepair, repairPrice, salvageOf } from '#shared/campaign/lots';
import { BLUEPRINTS, isBusiness, isCivic, isHome, TRADES } from '#shared/content/town-buildings';
import type { CampaignView } from '#shared/protocol/campaign';
import { capitalised, counted, formatCount, formatSigned } from '#shared/text/words';
import { EDUCATION, nameOf, type Resident } from '#shared/town/people';
import { isWorking, type TownBuilding, type TownRecords } from '#shared/town/town';
import { play } from '../../../link/actions';
import { Card } from '../../../ui/card';
import { Button } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { openResident } from '../actions';
import { constructionInWords } from '../describe';
import { useTown } from '../store';
import { TOWN_GUIDE } from '../tools/guide';

export const ResidentLink = ({ resident, label = nameOf(resident) }: { resident: Resident; label?: string }) => (
  <button type="button" className="link" onClick={() => openResident(resident.id)}>
    {label}
  </button>
);

function Occupants({ town, home }: { town: TownRecords; home: TownBuilding }) {
  const household = town.households.find(({ homeId }) => homeId === home.id);
  if (!household)
    return <p>{home.kind === 'lodge' ? 'Waiting for settlers' : 'Vacant, until a young couple needs it'}</p>;
  const members = town.residents.filter(({ householdId }) => householdId === household.id);
  const state = household.isHungry ? ', hungry' : '';
  return (
    <>
      <p>
        The {household.name} household
        <small>
          {members.length} in {BLUEPRINTS[home.kind].beds} beds; {formatSigned(household.coins)} coins{state}
        </small>
      </p>
      <p className="links">
        {members.map((member) => (
          <ResidentLink key={member.id} resident={member} label={`${member.givenName}, ${member.age}`} />
        ))}
      </p>
    </>
  );
}

function Staff({ town, workplace }: { town: TownRecords; workplace: TownBuilding }) {
  return BLUEPRINTS[workplace.kind].jobs.map((trade, seat) => {
    const worker = town.residents.find(({ job }) => job?.buildingId === workplace.id && job.seat === seat);
    const { name, level } = TRADES[trade];
    return (
      <small key={seat}>
        {capitalised(name)}:{' '}
        {worker ? (
          <ResidentLink resident={worker} />
        ) : (
          `vacant${level > 0 ? `, needs ${EDUCATION[level].name} education` : ''}`
        )}
      </small>
    );
  });
}

function statusOf(campaign: CampaignView, building: TownBuilding): string | null {
  const { town } = campaign;
  if (building.constructionState !== 'functioning') return constructionInWords(campaign, building);
  if (building.isClosed) return 'Closed for want of trade. It reopens when the others do well';
  if (building.kind === 'school') {
    const pupils = town.residents.filter(({ schoolId }) => schoolId === building.id).length;
    return pupils > 0 ? counted(pupils, 'pupil') : 'Pupils start at the new year';
  }
  if (!isBusiness(building.kind)) return isCivic(building.kind) ? TOWN_GUIDE[building.kind].use : null;
  return building.builtInYear < town.year && town.year > 0
    ? `Last year’s profit: ${formatSigned(building.profit)}`
    : 'Open for business';
}

export function TownBuildingCard({ campaign }: { campaign: CampaignView }) {
  const { town, settlements } = campaign;
  const id = useTown(({ buildingId }) => buildingId);
  const building = town.buildings.find((each) => each.id === id);
  if (!building) return null;
  const status = statusOf(campaign, building);
  const output = settlements.map(({ outputs }) => outputs[building.id]).find(Boolean);
  return (
    <Card title={capitalised(BLUEPRINTS[building.kind].name)} onClose={() => useTown.setState({ buildingId: null })}>
      {status && <p>{status}</p>}
      {output && <Explained number={output}>{output.name}</Explained>}
      {isHome(building.kind) && <Occupants town={town} home={building} />}
      {isWorking(building) && <Staff town={town} workplace={building} />}
      {!checkRepair(building) && (
        <Button look="primary" icon={Hammer} onClick={() => void play({ type: 'repair', buildingId: building.id })}>
          Repair for {formatCount(repairPrice(building))}
        </Button>
      )}
      <Button
        icon={Shovel}
        title={`${formatCount(salvageOf(town, building))} coins back`}
        onClick={() => void play({ type: 'demolishInTown', buildingId: building.id })}
      >
        Demolish
      </Button>
    </Card>
  );
}
