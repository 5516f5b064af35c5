/** Bots decide from the world alone, and change it only through the player's commands. */

import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { TICKS_PER_DAY } from '#shared/clock';
import { builder } from './festival/builder';
import { annexSides } from './festival/land';
import { plannerOf } from './festival/planner';
import { type Part, PAVER, type StyleName, STYLES } from './festival/styles';
import { manageTown } from './mayor';
import { manageRealm } from './pioneer';
import { capForProfit, isSoldOut, peakWanted, raiseCap } from './promoter';

/** Called before every tick. With `keepsCap` it leaves a campaign's ticket cap alone. */
export type Bot = (world: World, keepsCap?: boolean) => void;

/**
 * Makes a festival bot fit for a campaign. Each morning it manages the town first, and if the festival need not grow it
 * uses “run as before” to skip the day. A thorough bot also manages the realm and the ticket cap.
 */
const inCampaigns =
  (festivalBot: Bot, isThorough: boolean): Bot =>
  (world, keepsCap) => {
    const { campaign } = world;
    if (campaign && world.time % TICKS_PER_DAY === 0) {
      const isAmbitious = isThorough && !keepsCap;
      const peak = isAmbitious ? peakWanted(world, campaign) : 0;
      if (peak > 0) {
        raiseCap(world, campaign, peak);
        annexSides(world);
      } else if (isAmbitious) capForProfit(world, campaign);
      if (isThorough) manageRealm(world, campaign);
      manageTown(world, campaign, isThorough);
      if ((isAmbitious ? peak === 0 : isSoldOut(campaign)) && !runCommand(world, { type: 'runAsBefore' })) return;
    }
    festivalBot(world);
  };

export const planner = (style: StyleName = 'many', without?: Part): Bot =>
  inCampaigns(plannerOf(STYLES[style], without), true);

export const BOTS: Record<'idle' | 'builder' | 'planner' | 'paver', Bot> = {
  idle: () => undefined,
  builder: inCampaigns(builder, false),
  planner: planner(),
  paver: inCampaigns(plannerOf(PAVER), true),
};
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
