/** What the realm's tools for land would do at a tile. */

import { checkClaim, checkPainting, checkStake, claimPrice, LAND_PRICES, type Price } from '#shared/campaign/claims';
import { areaOfBlock, blockAt, type DistrictKind } from '#shared/campaign/districts';
import { checkAct, type Lands } from '#shared/campaign/lands';
import { prospectsOf } from '#shared/campaign/prospects';
import { Terrain } from '#shared/content/terrain';
import {
  areaOfCell,
  areaOfPlot,
  type Cell,
  cellsOf,
  inWorld,
  overlaps,
  plotAt,
  plotsBeside,
  tileAt,
} from '#shared/grid';
import { checkAnnexOnceClaimed } from '#shared/grounds/building/plan';
import { COMMON } from '#shared/grounds/valley';
import { countOf } from '#shared/maths';
import { message, type Message } from '#shared/text/message';
import { refuse } from '#shared/text/refusals';
import { shownNow } from '../../../link/store';
import { buildContextOf } from '../../festival';
import { costOf } from '../describe';
import { impossible, type Intent } from './intent';
import type { LandTool } from './table';

/** A plot's hint mentions a feature from this many tiles of it, which is enough to be worth a sawmill or a quarry. */
const NOTABLE_TILES = 20;
const FEATURES = [
  { name: 'townIntent.land.forest', ground: Terrain.trees },
  { name: 'townIntent.land.rock', ground: Terrain.rock },
  { name: 'townIntent.land.river', ground: Terrain.water },
] as const;

function describePlot({ terrain }: Lands, plot: number): Message {
  const cells = [...cellsOf(areaOfPlot(plot))];
  const features = FEATURES.filter(
    ({ ground }) => countOf(cells, ({ x, z }) => terrain[tileAt(x, z)] === ground) >= NOTABLE_TILES,
  ).map(({ name }) => message(name));
  return features.length > 0 ? message('townIntent.land.with', { features }) : message('townIntent.land.bare');
}

/** Says what the plot is good for, and warns before a settlement takes land that the festival may want. */
function describeForSettlers(lands: Lands, plot: number): Message {
  const prospects = prospectsOf(lands, plot).map((prospect) => message(`prospect.${prospect}.name`));
  const land =
    prospects.length > 0 ? message('townIntent.land.goodFor', { prospects }) : message('townIntent.land.plain');
  return overlaps(areaOfPlot(plot), COMMON) ? message('townIntent.land.common', { land }) : land;
}

const priced = ({ coins, days }: Price): Message[] => costOf(coins, { days });

const toStake = (lands: Lands, plot: number): Intent => ({
  command: { type: 'stakeOut', plot },
  area: areaOfPlot(plot),
  refusal: checkStake(lands, plot),
  hint: message('townIntent.stake', { cost: priced(LAND_PRICES.stake), land: describeForSettlers(lands, plot) }),
});

/** A plot may be claimed already, as when its annexing was undone. Then moving the fence is free. */
function toAnnex(lands: Lands, plot: number, at: Cell): Intent {
  const [area, land] = [areaOfPlot(plot), describePlot(lands, plot)];
  const refusal = checkAnnexOnceClaimed(buildContextOf(shownNow()), at);
  if (lands.realm.groundsClaims.includes(plot)) {
    return { command: { type: 'annex', at }, area, refusal, hint: message('townIntent.annexClaimed', { land }) };
  }
  return {
    command: { type: 'claimAndAnnex', at },
    area,
    refusal: checkClaim(lands, plot, undefined) ?? refusal,
    hint: message('townIntent.annex', { cost: priced(claimPrice(lands.realm, undefined)), land }),
  };
}

function toClaim(lands: Lands, plot: number, favouriteId: number | null): Intent {
  const beside = lands.realm.coveredSettlements.filter(({ claimedTerritories }) =>
    [plot, ...plotsBeside(plot)].some((next) => claimedTerritories.includes(next)),
  );
  const claimant = beside.find(({ id }) => id === favouriteId) ?? beside.at(0);
  if (!claimant) return impossible(areaOfPlot(plot), checkAct(lands, 2) ?? refuse('claimDetached'));
  return {
    command: { type: 'claim', plot, settlementId: claimant.id },
    area: areaOfPlot(plot),
    refusal: checkClaim(lands, plot, claimant),
    hint: message('townIntent.claim', {
      settlement: claimant.name,
      cost: priced(claimPrice(lands.realm, claimant)),
      land: describeForSettlers(lands, plot),
    }),
  };
}

/** When a plot lies beside two settlements, the claim goes to the one with `favouriteId`. */
export function toTakeLand(lands: Lands, tool: LandTool, at: Cell, favouriteId: number | null): Intent {
  if (!inWorld(at.x, at.z)) return impossible(areaOfCell(at), refuse('plotOutsideValley'));
  const plot = plotAt(at.x, at.z);
  if (tool === 'stake') return toStake(lands, plot);
  return tool === 'grounds' ? toAnnex(lands, plot, at) : toClaim(lands, plot, favouriteId);
}

/** A null `kind` takes the block out of its district. */
export const toPaint = (lands: Lands, at: Cell, kind: DistrictKind | null): Intent => ({
  command: { type: 'paintDistrict', at, kind },
  area: inWorld(at.x, at.z) ? areaOfBlock(blockAt(at)) : areaOfCell(at),
  refusal: checkPainting(lands, at, kind),
  hint: kind
    ? message('townIntent.paint', { kind: message(`districtLabel.${kind}`), coins: LAND_PRICES.districtBlock })
    : message('townIntent.clearBlock'),
});
