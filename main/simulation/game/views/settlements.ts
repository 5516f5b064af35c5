/** What the window is shown of one settlement, beyond its saved state. */

import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import { haulageOf, hiredHaulage } from '#main/simulation/campaign/realm/haulage';
import { outputOf } from '#main/simulation/campaign/realm/production';
import type { Campaign } from '#main/simulation/campaign/state';
import { supplyWayOf } from '#main/simulation/campaign/ways/supply-way';
import { surveyOf } from '#main/simulation/campaign/ways/survey';
import { buildingsOf, coreBuildingOf, isSupplied, MOST_CREWS, type Settlement } from '#shared/campaign/realm';
import type { SettlementView } from '#shared/protocol/campaign';
import type { Kind } from '#shared/supply/level';
import { message, type Message } from '#shared/text/message';
import { isRuin, isWorking } from '#shared/town/town';
import { checkCommand } from '../commands';
import type { World } from '../world';

/** The first thing that is holding a settlement back, if anything is. */
function nextStepFor({ town, config, actState }: Campaign, settlement: Settlement): Message | null {
  const [lodge, buildings] = [coreBuildingOf(town, settlement), buildingsOf(town, settlement)];
  const lacksClaims = config.act2.minClaimedTerritories - settlement.claimedTerritories.length;
  const idle = buildings.find((each) => isWorking(each) && outputOf(town, each)?.value === 0);
  if (!lodge) return message('realm.next.siteLodge');
  if (isRuin(lodge)) return message('realm.next.repairLodge');
  if (settlement.foundingState === 'provisional') return message('realm.next.sendSettlers');
  if (!isSupplied(settlement)) return message('realm.next.supply');
  if (settlement.isFirstOutpost && lacksClaims > 0) return message('realm.next.claim', { count: lacksClaims });
  if (settlement.isCutOff) return message('realm.next.layRoad');
  if (idle) return message('realm.next.staff', { building: message(`town.building.${idle.kind}.name`) });
  return actState.currentAct === 4 && !settlement.hasBanner && isWorking(lodge)
    ? message('realm.next.raiseBanner')
    : null;
}

/** An older save has only the pieces that are on the board now, which may not be those that won. */
function carsOf({ run, wonLayout, layout }: Settlement): Kind[] {
  const pieces = wonLayout.length > 0 ? wonLayout : layout;
  return Array.from({ length: run?.pieces ?? 0 }, (_, index) => pieces.at(index)?.kind ?? 'rook');
}

export function settlementView(world: World, campaign: Campaign, settlement: Settlement): SettlementView {
  const { id: settlementId, run } = settlement;
  const board = boardOf(countryOf(world, campaign), settlement);
  const outputs = buildingsOf(campaign.town, settlement).flatMap((building) => {
    const output = isWorking(building) && outputOf(campaign.town, building);
    return output ? [[building.id, output] as const] : [];
  });
  return {
    id: settlementId,
    run: run && haulageOf(run),
    par: haulageOf(board.par),
    haulers: Array.from({ length: MOST_CREWS + 1 }, (_, crews) => hiredHaulage(crews)),
    cars: carsOf(settlement),
    way: run ? supplyWayOf(surveyOf(campaign, world.grounds).ground, settlement) : [],
    outputs: Object.fromEntries(outputs),
    next: nextStepFor(campaign, settlement),
    refusals: {
      sendSettlers: checkCommand(world, { type: 'sendSettlers', settlementId }),
      raiseBanner: checkCommand(world, { type: 'raiseBanner', settlementId }),
    },
  };
}
