import { boardOf } from '#main/simulation/campaign/realm/board';
import { haulageOf, hiredHaulage } from '#main/simulation/campaign/realm/haulage';
import { outputOf } from '#main/simulation/campaign/realm/production';
import type { Campaign } from '#main/simulation/campaign/state';
import {
  buildingsOf,
  coreBuildingOf,
  type Goods,
  GOODS,
  isSupplied,
  MOST_CREWS,
  residentsOf,
  type Settlement,
} from '#shared/campaign/realm';
import { BLUEPRINTS } from '#shared/content/town-buildings';
import { sumOf } from '#shared/maths';
import type { CampaignView, Finding, SettlementView } from '#shared/protocol/campaign';
import { counted, listed } from '#shared/text/words';
import { isBeingBuilt, isRuin, isWorking } from '#shared/town/town';
import { checkCommand } from '../commands';
import type { World } from '../world';

function nextStepFor({ town, config, actState }: Campaign, settlement: Settlement): string | null {
  const [lodge, buildings] = [coreBuildingOf(town, settlement), buildingsOf(town, settlement)];
  const lacksClaims = config.act2.minClaimedTerritories - settlement.claimedTerritories.length;
  const idle = buildings.find((each) => isWorking(each) && outputOf(town, each)?.value === 0);
  if (!lodge) return 'Site its lodge.';
  if (isRuin(lodge)) return 'Repair its lodge.';
  if (settlement.foundingState === 'provisional') return 'Send settlers, to found it.';
  if (!isSupplied(settlement)) return 'Win its supply run, or hire haulers, to bring wood and stone.';
  if (settlement.isFirstOutpost && lacksClaims > 0) return `Claim ${counted(lacksClaims, 'more plot')} beside it.`;
  if (idle) return `Its ${BLUEPRINTS[idle.kind].name} has no workers: raise its priority.`;
  return actState.currentAct === 4 && !settlement.hasBanner && isWorking(lodge) ? 'Raise its banner.' : null;
}

export function settlementView(world: World, campaign: Campaign, settlement: Settlement): SettlementView {
  const { id: settlementId, run } = settlement;
  const board = boardOf(world.seed, world.grounds.terrain, settlement);
  const outputs = buildingsOf(campaign.town, settlement).flatMap((building) => {
    const output = isWorking(building) && outputOf(campaign.town, building);
    return output ? [[building.id, output] as const] : [];
  });
  return {
    id: settlementId,
    run: run && haulageOf(board, run),
    par: haulageOf(board, board.par),
    haulers: Array.from({ length: MOST_CREWS + 1 }, (_, crews) => hiredHaulage(board, crews)),
    outputs: Object.fromEntries(outputs),
    next: nextStepFor(campaign, settlement),
    refusals: {
      sendSettlers: checkCommand(world, { type: 'sendSettlers', settlementId }),
      raiseBanner: checkCommand(world, { type: 'raiseBanner', settlementId }),
    },
  };
}

const goodsIn = (goods: Goods): string =>
  listed(GOODS.filter((good) => goods[good] > 0).map((good) => `${goods[good]} ${good}`));

/** A line of the morning report for each settlement where something happened, or should. */
export function settlementFindings(
  { town, realm }: Campaign,
  views: readonly SettlementView[],
  yearsToBuild: CampaignView['yearsToBuild'],
): Finding[] {
  return realm.coveredSettlements.flatMap((settlement, index): Finding[] => {
    const sites = buildingsOf(town, settlement).filter(isBeingBuilt);
    const crates = sumOf(sites, ({ needs }) => needs.wood + needs.stone);
    const days = sumOf(sites, ({ needs }) => needs.days);
    const [delivered, made, { next }] = [goodsIn(settlement.delivered), goodsIn(settlement.made), views[index]];
    const wants = listed(
      [crates > 0 && counted(crates, 'crate'), days > 0 && `${days} workers’ days`].filter((each) => each !== false),
    );
    const years = Math.max(...sites.map(({ id }) => yearsToBuild[id] ?? Infinity));
    const why = [
      delivered && `Took in ${delivered}.`,
      made && `Made ${made}.`,
      wants && `Building there still takes ${wants}${years < Infinity ? `: ${counted(years, 'more year')}` : ''}.`,
    ];
    if (!next && !why.some(Boolean)) return [];
    return [
      {
        topic: 'realm',
        tone: next ? 'bad' : 'good',
        what: `${settlement.name}: ${counted(residentsOf(town, settlement).length, 'resident')}`,
        why: why.filter(Boolean).join(' '),
        help: next,
        build: null,
        settlementId: settlement.id,
      },
    ];
  });
}
