/** The bot that answers petitions. It puts a price on everything, and takes the answer that comes to more. */

import type { Campaign } from '#main/simulation/campaign/state';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { answerTo, openPetitionIn, type Reply } from '#shared/campaign/petitions';
import type { Effect } from '#shared/content/petitions';
import { sumOf } from '#shared/maths';

/** In coins at the first act's prices, for each unit of an effect. */
const WORTH: Record<Exclude<keyof Effect, 'coins' | 'card' | 'floods' | 'spreads'>, number> = {
  days: 0.6,
  spans: 30,
  wood: 4,
  weariness: -5,
  crime: -0.5,
  mends: 150,
  grudgeYears: -70,
  fame: 120,
  schoolYears: 30,
  clearsDebt: 100,
  cures: 120,
  sickens: -150,
  burns: -200,
  teams: 100,
  licence: 0.05,
  demandPercent: 20,
  birthPercent: 5,
  soundPercent: 10,
  pushingPercent: -25,
  shields: 350,
};
const CARD_WORTH = 300;

function worthOf({ coins = 0, card, ...rest }: Effect, scale: number): number {
  const names = Object.keys(WORTH) as (keyof typeof WORTH)[];
  return coins / scale + (card ? CARD_WORTH : 0) + sumOf(names, (name) => Number(rest[name] ?? 0) * WORTH[name]);
}

export function answerPetition(world: World, { petitions }: Campaign): void {
  const petition = openPetitionIn(petitions);
  if (!petition) return;
  const valueOf = (reply: Reply): number => {
    const { now, later } = answerTo(petition, reply);
    return worthOf(now, petition.scale) + worthOf(later, petition.scale);
  };
  const isGranted =
    valueOf('granted') > valueOf('refused') && !runCommand(world, { type: 'answerPetition', reply: 'granted' });
  if (!isGranted) runCommand(world, { type: 'answerPetition', reply: 'refused' });
}
