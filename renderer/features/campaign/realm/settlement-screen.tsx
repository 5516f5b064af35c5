import { ChessKnight, Flag, Hammer, House, LandPlot, Trash2, Truck, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LAND_PRICES } from '#shared/campaign/claims';
import { favours, standsIn } from '#shared/campaign/districts';
import { buildingsOf, coreBuildingOf, CRATE_COINS, GOODS, residentsOf, type Settlement } from '#shared/campaign/realm';
import { BLUEPRINTS } from '#shared/content/town-buildings';
import type { CampaignView, Haulage, SettlementView } from '#shared/protocol/campaign';
import { t } from '#shared/text/translate';
import { capitalised, counted, formatCount } from '#shared/text/words';
import type { TownBuilding } from '#shared/town/town';
import { closeMenu, play } from '../../../link/actions';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { playSettlementBoard } from '../../supply/visits';
import { constructionInWords } from '../describe';
import { ResidentLink } from '../hud/building-card';
import { useCampaign, useTown } from '../store';
import { workOn } from './actions';
import { DISTRICT_COLOURS } from './colours';

interface Subject {
  campaign: CampaignView;
  settlement: Settlement;
  view: SettlementView;
}

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="figure part">
    <h2>{title}</h2>
    {children}
  </section>
);

function People({ campaign: { town }, settlement, view }: Subject) {
  const residents = residentsOf(town, settlement);
  const refusal = view.refusals.sendSettlers;
  return (
    <Part title="People">
      <p className="links scrolling">
        {residents.length === 0 && 'Nobody lives here yet.'}
        {residents.map((resident) => (
          <ResidentLink key={resident.id} resident={resident} label={`${resident.givenName}, ${resident.age}`} />
        ))}
      </p>
      <Button
        look={settlement.foundingState === 'provisional' && !refusal ? 'primary' : 'plain'}
        icon={Users}
        disabled={refusal !== null}
        onClick={() => void play({ type: 'sendSettlers', settlementId: settlement.id })}
      >
        <span>
          Send settlers<small>{refusal ? t(refusal.message) : 'A young family moves here from town'}</small>
        </span>
      </Button>
    </Part>
  );
}

const inWords = ({ crates, coins }: Haulage): string => `${crates} crates a year, for ${coins} coins`;

function Supply({ settlement: { id: settlementId, crews }, view: { run, par, haulers } }: Subject) {
  const hire = (count: number): void => void play({ type: 'hireHaulers', settlementId, crews: count });
  return (
    <Part title="Supply">
      <p>
        {run ? `Your run brings up to ${inWords(run)}.` : crews === 0 && 'Nothing is delivered yet.'}
        <small>
          Haulage is paid only in years when building needs it. Crates cost {CRATE_COINS} coins each on top.
        </small>
      </p>
      <Button
        look={run || crews > 0 ? 'plain' : 'primary'}
        icon={ChessKnight}
        onClick={() => void playSettlementBoard(settlementId)}
      >
        <span>
          {run ? 'Improve' : 'Plan'} the supply run<small>At par: {inWords(par)}</small>
        </span>
      </Button>
      <fieldset className="crews" aria-label="Crews of haulers">
        <Truck aria-hidden />
        <span>Haulers</span>
        <span className="row tabs">
          {haulers.map((haulage, count) => (
            <Button
              key={count}
              look="quiet"
              title={count > 0 ? `${counted(count, 'crew')}: ${inWords(haulage)}` : 'No crews'}
              aria-pressed={count === crews}
              onClick={() => hire(count)}
            >
              {count}
            </Button>
          ))}
        </span>
        <small>{crews > 0 ? `They add ${inWords(haulers[crews])}` : `One crew adds ${inWords(haulers[1])}`}</small>
      </fieldset>
    </Part>
  );
}

function Buildings({ campaign, settlement, view }: Subject) {
  const buildings = buildingsOf(campaign.town, settlement);
  const outside = buildings.filter(
    (building) => !settlement.districts.some((district) => standsIn(building, district)),
  );
  function rowOf(building: TownBuilding) {
    const [name, output] = [capitalised(BLUEPRINTS[building.kind].name), view.outputs[building.id]];
    return (
      <li key={building.id}>
        {output ? <Explained number={output}>{name}</Explained> : name}
        <small>{output?.name ?? constructionInWords(campaign, building)}</small>
      </li>
    );
  }
  return (
    <Part title="Buildings and districts">
      <ul className="scrolling lots">
        {buildings.length === 0 && <li>Nothing is sited yet.</li>}
        {outside.map(rowOf)}
        {settlement.districts.map((district) => {
          const inside = buildings.filter((building) => standsIn(building, district));
          return (
            <li key={district.kind} className="district" style={{ borderColor: DISTRICT_COLOURS[district.kind] }}>
              <strong>{district.name}</strong>
              <small>
                {capitalised(district.kind)} district
                {!inside.some((each) => favours(district, each)) && ', with no building of its kind'}
              </small>
              <ul>{inside.map(rowOf)}</ul>
            </li>
          );
        })}
      </ul>
    </Part>
  );
}

/** What only some settlements can do: raise a banner, or be given up. */
function Fate({ campaign: { actState }, settlement: { id: settlementId, foundingState, hasBanner }, view }: Subject) {
  const [isSure, setSure] = useState(false);
  const refusal = view.refusals.raiseBanner;
  if (foundingState === 'provisional') {
    const abandon = (): void => void play({ type: 'abandon', settlementId }).then(closeMenu);
    return (
      <Button look={isSure ? 'danger' : 'quiet'} icon={Trash2} onClick={() => (isSure ? abandon() : setSure(true))}>
        {isSure ? 'Give up its land?' : 'Abandon'}
      </Button>
    );
  }
  if (actState.currentAct < 4 || hasBanner) return null;
  return (
    <Button
      look={refusal ? 'plain' : 'primary'}
      icon={Flag}
      disabled={refusal !== null}
      onClick={() => void play({ type: 'raiseBanner', settlementId })}
    >
      <span>
        Raise its banner<small>{refusal ? t(refusal.message) : `${LAND_PRICES.banner} coins`}</small>
      </span>
    </Button>
  );
}

export function SettlementScreen() {
  const [campaign, id] = [useCampaign(), useTown(({ settlementId }) => settlementId)];
  const settlement = campaign?.realm.coveredSettlements.find((each) => each.id === id);
  const view = campaign?.settlements.find((each) => each.id === id);
  if (!campaign || !settlement || !view) return null;
  const subject = { campaign, settlement, view };
  const { name, foundingState, isFirstOutpost, hasBanner, claimedTerritories, stock } = settlement;
  const hasLodge = coreBuildingOf(campaign.town, settlement) !== undefined;
  const standing = [
    foundingState,
    isFirstOutpost && 'the first outpost',
    hasBanner && 'under a banner, and sharing its stock',
  ];
  return (
    <Dialog title={name} className="report settlement" onClose={closeMenu}>
      <p>
        {capitalised(standing.filter(Boolean).join('; '))}. {view.next && <em>Next: {view.next}</em>}
      </p>
      <dl className="figures">
        <Figure label="Claims">{counted(claimedTerritories.length, 'plot')}</Figure>
        <Figure label="Residents">{residentsOf(campaign.town, settlement).length}</Figure>
        {GOODS.map((good) => (
          <Figure key={good} label={`${capitalised(good)} in stock`}>
            {formatCount(stock[good])}
          </Figure>
        ))}
      </dl>
      <div className="parts">
        <People {...subject} />
        <Supply {...subject} />
        <Buildings {...subject} />
      </div>
      <nav className="row">
        <Button
          look={hasLodge ? 'plain' : 'primary'}
          icon={Hammer}
          onClick={() => workOn(settlement, 'realm', hasLodge ? 'inspect' : 'lodge')}
        >
          {hasLodge ? 'Build' : 'Site the lodge'}
        </Button>
        {foundingState === 'founded' && (
          <Button icon={House} onClick={() => workOn(settlement, 'town', 'cottage')}>
            Homes and shops
          </Button>
        )}
        <Button icon={LandPlot} onClick={() => workOn(settlement, 'realm', 'claim')}>
          Claim
        </Button>
        <Fate {...subject} />
        <Button className="last" data-focus onClick={closeMenu}>
          Close
        </Button>
      </nav>
    </Dialog>
  );
}
