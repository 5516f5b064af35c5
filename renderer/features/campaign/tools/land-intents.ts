/** What the realm's tools for land would do at a tile. */

import { checkClaim, checkPainting, checkStake, claimPrice, LAND_PRICES, type Price } from '#shared/campaign/claims';
import { areaOfBlock, blockAt, type DistrictKind } from '#shared/campaign/districts';
import { checkAct, type Lands } from '#shared/campaign/lands';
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
import { Terrain } from '#shared/grounds/grounds';
import { COMMON } from '#shared/grounds/valley';
import { countOf } from '#shared/maths';
import { refuse } from '#shared/text/refusals';
import { listed } from '#shared/text/words';
import type { Command } from '../../../link/command-types';
import { costInWords } from '../describe';
import type { Intent } from './town-intents';

/** Enough to be worth a sawmill or a quarry. */
const NOTABLE_TILES = 20;
const FEATURES = { forest: Terrain.trees, rock: Terrain.rock, river: Terrain.water };

function describePlot({ terrain }: Lands, plot: number, isForGrounds: boolean): string {
  const cells = [...cellsOf(areaOfPlot(plot))];
  const features = Object.entries(FEATURES)
    .filter(([, kind]) => countOf(cells, ({ x, z }) => terrain[tileAt(x, z)] === kind) >= NOTABLE_TILES)
    .map(([name]) => name);
  if (!isForGrounds && overlaps(areaOfPlot(plot), COMMON)) return 'The festival could grow into this meadow';
  return `Meadow${features.length > 0 ? `, with ${listed(features)}` : ''}`;
}

const priced = ({ coins, days }: Price): string => costInWords(coins, { days });

/** `favourite` gets a claim that could go to either of two settlements. */
export function toTakeLand(
  lands: Lands,
  tool: 'stake' | 'claim' | 'grounds',
  at: Cell,
  favourite: number | null,
): Intent {
  if (!inWorld(at.x, at.z))
    return { commands: [], area: areaOfCell(at), refusal: refuse('plotOutsideValley'), hint: '' };
  const plot = plotAt(at.x, at.z);
  const intent = (what: string, refusal: Intent['refusal'], ...commands: Command[]): Intent => ({
    commands,
    area: areaOfPlot(plot),
    refusal,
    hint: `${what}. ${describePlot(lands, plot, tool === 'grounds')}`,
  });
  if (tool === 'stake') {
    return intent(`Stake out an outpost: ${priced(LAND_PRICES.stake)}`, checkStake(lands, plot), {
      type: 'stakeOut',
      plot,
    });
  }
  if (tool === 'grounds') {
    const annex: Command = { type: 'annex', at };
    if (lands.realm.groundsClaims.includes(plot)) return intent('Already claimed for the grounds', null, annex);
    const what = `Add to the grounds: ${priced(claimPrice(lands.realm, undefined))}`;
    return intent(what, checkClaim(lands, plot, undefined), { type: 'claim', plot, settlementId: null }, annex);
  }
  const beside = lands.realm.coveredSettlements.filter(({ claimedTerritories }) =>
    [plot, ...plotsBeside(plot)].some((next) => claimedTerritories.includes(next)),
  );
  const claimant = beside.find(({ id }) => id === favourite) ?? beside.at(0);
  if (!claimant) return intent('', checkAct(lands, 2) ?? refuse('claimDetached'));
  const what = `Claim for ${claimant.name}: ${priced(claimPrice(lands.realm, claimant))}`;
  return intent(what, checkClaim(lands, plot, claimant), { type: 'claim', plot, settlementId: claimant.id });
}

export const toPaint = (lands: Lands, at: Cell, kind: DistrictKind | null): Intent => ({
  commands: [{ type: 'paintDistrict', at, kind }],
  area: inWorld(at.x, at.z) ? areaOfBlock(blockAt(at)) : areaOfCell(at),
  refusal: checkPainting(lands, at, kind),
  hint: kind ? `A block of the ${kind} district: ${LAND_PRICES.districtBlock} coins` : 'Clear this block',
});
