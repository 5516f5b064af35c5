/** What the tools that build, repair and demolish would do. */

import type { Lands } from '#shared/campaign/lands';
import {
  checkBuilding,
  checkDemolition,
  checkRepair,
  facingStreet,
  needsOf,
  priceOf,
  repairPrice,
  touchesAnother,
} from '#shared/campaign/lots';
import type { Land } from '#shared/campaign/network';
import { duesOf, salvageOf } from '#shared/campaign/salvage';
import { BLUEPRINTS, lotOf, type TownKind } from '#shared/content/town-buildings';
import { type Cell, turned } from '#shared/grid';
import { message } from '#shared/text/message';
import type { TownBuilding } from '#shared/town/town';
import { costOf, nounOf, titleOf } from '../describe';
import type { Intent } from './intent';
import { lanesClosedBy, warnedOfLanes } from './lane-forecast';

/** The building is centred on the tile, and turned `turns` quarters from facing the nearest street. */
export function toBuild(lands: Lands & Land, kind: TownKind, at: Cell, turns: number): Intent {
  const { tiles } = BLUEPRINTS[kind];
  const corner = { x: at.x - Math.floor(tiles / 2), z: at.z - Math.floor(tiles / 2) };
  const site = { kind, ...corner, facing: turned(facingStreet(kind, corner), turns) };
  const refusal = checkBuilding(lands, site);
  const hint = message(touchesAnother(lands.town, site) ? 'townIntent.buildTouching' : 'townIntent.build', {
    building: titleOf(kind),
    cost: costOf(priceOf(site), needsOf(site)),
  });
  return {
    command: { type: 'buildInTown', site },
    area: lotOf(site),
    site,
    refusal,
    hint: warnedOfLanes(hint, refusal ? 0 : lanesClosedBy(lands, site)),
  };
}

export const toRepair = (building: TownBuilding): Intent => ({
  command: { type: 'repair', buildingId: building.id },
  area: lotOf(building),
  refusal: checkRepair(building),
  hint: message('townIntent.repair', {
    building: nounOf(building.kind),
    cost: costOf(repairPrice(building), needsOf(building, true)),
  }),
});

export const toDemolish = (lands: Lands, building: TownBuilding): Intent => ({
  command: { type: 'demolishInTown', buildingId: building.id },
  area: lotOf(building),
  refusal: checkDemolition(lands, building),
  hint: message('townIntent.demolish', {
    building: nounOf(building.kind),
    coins: salvageOf(lands.town, building),
    owed: duesOf(lands.town, building).total,
  }),
});
