/**
 * The paired trial of kit. A planner plays up to a morning, and then plays that day once with each card in place of its
 * own pick. That ranks the cards, and so says of every offer of three which would have been the best.
 */

import { giveCard } from '#main/simulation/festival/kit/deck';
import { createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { BOTS } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { CARD_IDS, cardOf } from '#shared/content/kit';
import { scoreOfDay } from '#shared/festival/records';
import { mean } from '../figures';
import { row } from './table';

const MORNINGS = [4, 5, 6, 7];

export const kitJobs = (seeds) =>
  seeds.map((seed) => ({ part: 'kit', player: 'planner', seed, day: MORNINGS[seed % MORNINGS.length] }));

export function runKitTrial({ seed, day }, onCard) {
  const world = createWorld(seed);
  while (world.festival.today.day < day && !world.festival.shutDown) playDay(world, BOTS.planner);
  Object.assign(world.festival.kit, { picksOwed: 0, offer: [] });
  const morning = encodeWorld(world);
  const scores = {};
  for (const card of CARD_IDS.filter((id) => cardOf(id).gives || !world.festival.kit.cards.includes(id))) {
    const twin = decodeWorld(morning.slice());
    giveCard(twin, card);
    scores[card] = scoreOfDay(playDay(twin, BOTS.planner));
    onCard({ day, card, score: Math.round(scores[card]) });
  }
  return { scores };
}

const pairs = (count) => (count * (count - 1)) / 2;

/** The share of the offers with this card in them in which it beats both of the others. */
function shareWon(scores, card) {
  const all = Object.values(scores);
  return pairs(all.filter((score) => score < scores[card]).length) / pairs(all.length - 1);
}

export function kitRows(trials) {
  if (trials.length === 0) return [];
  const shares = CARD_IDS.map((card) => ({
    card,
    percent: Math.round(
      100 * mean(trials.filter(({ scores }) => card in scores).map(({ scores }) => shareWon(scores, card))),
    ),
  })).toSorted((a, b) => b.percent - a.percent);
  const named = (some) => some.map(({ card, percent }) => `${card} ${percent}%`).join(', ');
  const [over, under] = [
    shares.filter(({ percent }) => percent > 70),
    shares.filter(({ percent }) => !(percent >= 10)),
  ];
  return [
    row(
      'Kit: no pick is the best of its three in over 70% of offers',
      named(over.length > 0 ? over : shares.slice(0, 1)),
      over.length === 0,
    ),
    row('Kit: none in under 10%', named(under.length > 0 ? under : shares.slice(-1)), under.length === 0),
  ];
}
