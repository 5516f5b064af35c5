import type { FestivalWorld } from '#main/simulation/festival/world';
import { spend } from '#main/simulation/town/money';
import type { Price } from '#shared/campaign/claims';
import type { Lands } from '#shared/campaign/lands';
import type { Settlement } from '#shared/campaign/realm';
import type { Campaign } from './state';

/** The campaign together with the world's seed and terrain, which is everything that its commands' rules read. */
export type Country = Campaign & Lands & { seed: number };

export const countryOf = ({ seed, grounds }: FestivalWorld, campaign: Campaign): Country => ({
  ...campaign,
  seed,
  terrain: grounds.terrain,
});

export const settlementWith = ({ realm }: Country, id: number | null): Settlement | undefined =>
  realm.coveredSettlements.find((each) => each.id === id);

export function payFor({ town, realm }: Country, { coins, days }: Price): void {
  spend(town, 'building', town.outside, coins);
  realm.workDays -= days;
}
