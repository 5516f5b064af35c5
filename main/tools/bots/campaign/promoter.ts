/** The bot that decides whether a campaign's festival is played or run as before, and that orders its kit. */

import { lackOf } from '#main/simulation/campaign/realm/orders';
import { rerunsRunning } from '#main/simulation/campaign/resolve-day';
import type { Campaign } from '#main/simulation/campaign/state';
import { runCommand } from '#main/simulation/game/commands';
import { campaignHud } from '#main/simulation/game/views/campaign';
import { forecastOf, isLodgeDue } from '#main/simulation/game/views/outlook';
import type { World } from '#main/simulation/game/world';
import { isWon } from '#shared/campaign/acts';
import { type RecipeId, RECIPES } from '#shared/content/recipes';
import { needsSpans } from './roadmender';

const MOST_RERUNS_RUNNING = 2;

/** A festival that sells this share of what it may was limited by that, and not by demand. */
const SOLD_OUT = 0.95;

/** The kit that it wants, the best first. It orders each once. */
const KIT_WANTED: readonly RecipeId[] = [
  'mainStage',
  'spans',
  'mediumStages',
  'screens',
  'towers',
  'finale',
  'greenRoom',
  'ponchos',
  'sculptures',
  'lineArrays',
  'radios',
  'crafts',
  'signposts',
  'mats',
  'masts',
  'misters',
  'fairground',
  'shuttle',
  'disco',
  'hills',
  'grove',
  'kitchens',
  'lasers',
];

/** It keeps this many things on order, and this many coins back. */
const ORDERING = { queue: 3, reserve: 300 };

/** With `isHomeMade`, it orders only what the town can make without any outpost. */
export function orderKit(world: World, campaign: Campaign, isHomeMade: boolean): void {
  const { realm, town } = campaign;
  for (const recipe of KIT_WANTED) {
    const { act, coins } = RECIPES[recipe];
    const isHad = recipe === 'spans' ? !needsSpans(world, campaign) : world.festival.kit.cards.includes(recipe);
    const isStuck = realm.orders.filter((id) => lackOf(campaign, id)).length >= 2 && lackOf(campaign, recipe) !== null;
    if (isHad || isStuck || (isHomeMade && act > 1) || realm.orders.length >= ORDERING.queue) continue;
    if (town.treasury.coins >= coins + ORDERING.reserve) runCommand(world, { type: 'orderKit', recipe });
  }
}

/** Whether the night might end the act, which only one that is played can do. */
function mayEndAct(world: World, campaign: Campaign): boolean {
  if (isWon(campaign.actState)) return false;
  const others = campaignHud(world, campaign).saga.slice(0, -1);
  return campaign.actState.currentAct === 2
    ? isLodgeDue(campaign, forecastOf(campaign))
    : others.every(({ isMet }) => isMet);
}

/** It skips a festival that would be no larger than the last, has no new kit to show, and cannot end the act. */
export function isWorthSkipping(world: World, campaign: Campaign): boolean {
  const isSoldOut = (campaign.lastPlayed?.record.ticketHolders ?? 0) >= SOLD_OUT * (world.terms.ticketCap ?? Infinity);
  const hasNewKit = campaign.realm.kitMade.length > 0;
  return isSoldOut && !hasNewKit && rerunsRunning(campaign) < MOST_RERUNS_RUNNING && !mayEndAct(world, campaign);
}
