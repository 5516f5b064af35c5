/** The morning report on the settlements. */

import type { Campaign } from '#main/simulation/campaign/state';
import { buildingsOf, type Goods, GOODS, residentsOf } from '#shared/campaign/realm';
import { sumOf } from '#shared/maths';
import type { CampaignView, Finding, SettlementView } from '#shared/protocol/campaign';
import { message, type Message } from '#shared/text/message';
import { isBeingBuilt, type TownBuilding } from '#shared/town/town';
import { paragraphOf, thoseThatApply } from './reading';

type YearsToBuild = CampaignView['yearsToBuild'];

const goodsIn = (goods: Goods): Message[] =>
  GOODS.filter((good) => goods[good] > 0).map((good) => message(`report.realm.goods.${good}`, { count: goods[good] }));

/** What a settlement's building sites still need. False if they need nothing. */
function workLeftAt(sites: readonly TownBuilding[], yearsToBuild: YearsToBuild): Message | false {
  const crates = sumOf(sites, ({ needs }) => needs.wood + needs.stone);
  const days = sumOf(sites, ({ needs }) => needs.days);
  const needs = thoseThatApply(
    crates > 0 && message('report.realm.crates', { count: crates }),
    days > 0 && message('report.realm.workDays', { count: days }),
  );
  if (needs.length === 0) return false;
  const years = Math.max(...sites.map(({ id }) => yearsToBuild[id] ?? Infinity));
  return years < Infinity
    ? message('report.realm.building', { needs, years })
    : message('report.realm.stalled', { needs });
}

/** A finding for each settlement where something happened, or should. `views` is in the order of the settlements. */
export function settlementFindings(
  { town, realm }: Campaign,
  views: readonly SettlementView[],
  yearsToBuild: YearsToBuild,
): Finding[] {
  return realm.coveredSettlements.flatMap((settlement, index): Finding[] => {
    const [delivered, made] = [goodsIn(settlement.delivered), goodsIn(settlement.made)];
    const news = thoseThatApply(
      delivered.length > 0 && message('report.realm.delivered', { goods: delivered }),
      made.length > 0 && message('report.realm.made', { goods: made }),
      workLeftAt(buildingsOf(town, settlement).filter(isBeingBuilt), yearsToBuild),
    );
    const { next } = views[index];
    if (!next && news.length === 0) return [];
    const residents = residentsOf(town, settlement).length;
    return [
      {
        topic: 'realm',
        tone: next ? 'bad' : 'good',
        what: message('report.realm.what', { settlement: settlement.name, residents }),
        why: paragraphOf(news),
        help: next,
        build: null,
        settlementId: settlement.id,
      },
    ];
  });
}
