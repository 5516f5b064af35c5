/** One settlement's screen: its people, its supply, its buildings, and what to do there next. */

import { ChessKnight, Flag, Hammer, House, LandPlot, Trash2, Truck, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LAND_PRICES } from '#shared/campaign/claims';
import { favours, standsIn } from '#shared/campaign/districts';
import { buildingsOf, coreBuildingOf, CRATE_COINS, GOODS, residentsOf, type Settlement } from '#shared/campaign/realm';
import type { CampaignView, Haulage, SettlementView } from '#shared/protocol/campaign';
import { message, type Message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import type { TownBuilding } from '#shared/town/town';
import { closeMenu, play } from '../../../link/actions';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { Explained } from '../../../ui/explained';
import { playSettlementBoard } from '../../supply';
import { constructionOf, costOf, titleOf } from '../describe';
import { ResidentLinks } from '../hud/resident-link';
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
    <Part title={t('settlementScreen.people')}>
      <p className="links scrolling">
        {residents.length === 0 && t('settlementScreen.nobody')}
        <ResidentLinks residents={residents} />
      </p>
      <Button
        look={settlement.foundingState === 'provisional' && !refusal ? 'primary' : 'plain'}
        icon={Users}
        disabled={refusal !== null}
        onClick={() => void play({ type: 'sendSettlers', settlementId: settlement.id })}
      >
        <span>
          {t('settlementScreen.sendSettlers')}
          <small>{refusal ? t(refusal.message) : t('settlementScreen.settlersCome')}</small>
        </span>
      </Button>
    </Part>
  );
}

const deliveryOf = ({ crates, coins }: Haulage): Message => message('settlementScreen.delivery', { crates, coins });

function Supply({ settlement: { id: settlementId, crews }, view: { run, par, haulers } }: Subject) {
  const hire = (count: number): void => void play({ type: 'hireHaulers', settlementId, crews: count });
  return (
    <Part title={t('settlementScreen.supply')}>
      <p>
        {run
          ? t('settlementScreen.run', { delivery: deliveryOf(run) })
          : crews === 0 && t('settlementScreen.nothingDelivered')}
        <small>{t('settlementScreen.haulageTerms', { coins: CRATE_COINS })}</small>
      </p>
      <Button
        look={run || crews > 0 ? 'plain' : 'primary'}
        icon={ChessKnight}
        onClick={() => void playSettlementBoard(settlementId)}
      >
        <span>
          {run ? t('settlementScreen.improveRun') : t('settlementScreen.planRun')}
          <small>{t('settlementScreen.par', { delivery: deliveryOf(par) })}</small>
        </span>
      </Button>
      <fieldset className="crews" aria-label={t('settlementScreen.crews')}>
        <Truck aria-hidden />
        <span>{t('settlementScreen.haulers')}</span>
        <span className="row tabs">
          {haulers.map((haulage, count) => (
            <Button
              key={count}
              look="quiet"
              title={
                count > 0
                  ? t('settlementScreen.crewsDeliver', { count, delivery: deliveryOf(haulage) })
                  : t('settlementScreen.noCrews')
              }
              aria-pressed={count === crews}
              onClick={() => hire(count)}
            >
              {count}
            </Button>
          ))}
        </span>
        <small>
          {crews > 0
            ? t('settlementScreen.crewsAdd', { delivery: deliveryOf(haulers[crews]) })
            : t('settlementScreen.oneCrewAdds', { delivery: deliveryOf(haulers[1]) })}
        </small>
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
    const [name, output] = [t(titleOf(building.kind)), view.outputs[building.id]];
    const status = output?.name ?? constructionOf(campaign, building);
    return (
      <li key={building.id}>
        {output ? (
          <Explained number={output} entry="number.goods">
            {name}
          </Explained>
        ) : (
          name
        )}
        <small>{status && t(status)}</small>
      </li>
    );
  }
  return (
    <Part title={t('settlementScreen.buildings')}>
      <ul className="scrolling lots">
        {buildings.length === 0 && <li>{t('settlementScreen.nothingSited')}</li>}
        {outside.map(rowOf)}
        {settlement.districts.map((district) => {
          const inside = buildings.filter((building) => standsIn(building, district));
          return (
            <li key={district.kind} className="district" style={{ borderColor: DISTRICT_COLOURS[district.kind] }}>
              <strong>{t(district.name)}</strong>
              <small>
                {t('settlementScreen.district', {
                  kind: district.kind,
                  isInUse: inside.some((each) => favours(district, each)),
                })}
              </small>
              <ul>{inside.map(rowOf)}</ul>
            </li>
          );
        })}
      </ul>
    </Part>
  );
}

/** The button that abandons a settlement which is not yet founded, or raises the banner of one that is, from Act 4. */
function Fate({ campaign: { actState }, settlement: { id: settlementId, foundingState, hasBanner }, view }: Subject) {
  const [isSure, setSure] = useState(false);
  const refusal = view.refusals.raiseBanner;
  if (foundingState === 'provisional') {
    const abandon = (): void => void play({ type: 'abandon', settlementId }).then((hasRun) => hasRun && closeMenu());
    return (
      <Button look={isSure ? 'danger' : 'quiet'} icon={Trash2} onClick={() => (isSure ? abandon() : setSure(true))}>
        {isSure ? t('settlementScreen.confirmAbandon') : t('settlementScreen.abandon')}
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
        {t('settlementScreen.raiseBanner')}
        <small>{refusal ? t(refusal.message) : t(costOf(LAND_PRICES.banner, {}))}</small>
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
  return (
    <Dialog title={name} className="report settlement" onClose={closeMenu}>
      <p>
        {t('settlementScreen.standing', { foundingState, isFirstOutpost, hasBanner })}{' '}
        {view.next && <em>{t('settlementScreen.next', { step: view.next })}</em>}
      </p>
      <dl className="figures">
        <Figure label={t('settlementScreen.claims')} entry="townTool.claim">
          {t('settlementScreen.plots', { count: claimedTerritories.length })}
        </Figure>
        <Figure label={t('settlementScreen.residents')} entry="number.population">
          {residentsOf(campaign.town, settlement).length}
        </Figure>
        {GOODS.map((good) => (
          <Figure key={good} entry="number.goods" label={t(`settlementScreen.stock.${good}`)}>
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
          {hasLodge ? t('settlementScreen.build') : t('settlementScreen.siteLodge')}
        </Button>
        {foundingState === 'founded' && (
          <Button icon={House} onClick={() => workOn(settlement, 'town', 'cottage')}>
            {t('settlementScreen.buildHomes')}
          </Button>
        )}
        <Button icon={LandPlot} onClick={() => workOn(settlement, 'realm', 'claim')}>
          {t('settlementScreen.claim')}
        </Button>
        <Fate {...subject} />
        <Button className="last" data-focus onClick={closeMenu}>
          {t('settlementScreen.close')}
        </Button>
      </nav>
    </Dialog>
  );
}
