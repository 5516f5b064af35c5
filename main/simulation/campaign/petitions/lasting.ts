/** The effects of past petitions that still hold. They follow from the list of petitions, and are not saved apart. */

import { answerTo, type Petition } from '#shared/campaign/petitions';
import { type Effect, LASTING_YEARS, type PetitionId } from '#shared/content/petitions';
import { sumOf } from '#shared/maths';
import { message, type Message } from '#shared/text/message';
import type { Campaign } from '../state';

type Figure = 'teams' | 'licence' | 'demandPercent' | 'birthPercent' | 'soundPercent' | 'pushingPercent';

/** No cost takes longer than this to come back and wear off. A year has one petition at most, so earlier ones are spent. */
const MOST_YEARS = 8;

function inForce({ petitions, town }: Campaign): { petition: Petition; effect: Effect }[] {
  const holdsSince = (year: number): boolean => town.year >= year && town.year < year + LASTING_YEARS;
  return petitions.slice(-MOST_YEARS).flatMap((petition) => {
    if (!petition.reply) return [];
    const { now, years, later } = answerTo(petition, petition.reply);
    const effects = [holdsSince(petition.year) && now, holdsSince(petition.year + years) && later];
    return effects.filter((effect) => effect !== false).map((effect) => ({ petition, effect }));
  });
}

export const lastingTotal = (campaign: Campaign, figure: Figure): number =>
  sumOf(inForce(campaign), ({ effect }) => effect[figure] ?? 0);

/** The same by whoever asked, for a channel's working. */
export const lastingParts = (campaign: Campaign, figure: Figure): { cause: Message; amount: number }[] =>
  inForce(campaign).map(({ petition: { name }, effect }) => ({
    cause: message('channel.cause.petitionOf', { name }),
    amount: effect[figure] ?? 0,
  }));

export const isShieldedBy = (campaign: Campaign, kind: PetitionId): boolean =>
  inForce(campaign).some(({ petition, effect }) => petition.kind === kind && effect.shields);
