/** Bots decide from the world alone, and change it only through the player's commands. */

import type { Campaign } from '#main/simulation/campaign/state';
import { licenceOf } from '#main/simulation/campaign/terms';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { TICKS_PER_DAY } from '#shared/clock';
import { mostTickets, ticketsDemanded, ticketsSought, VALLEY_PARTS } from './campaign/ambition';
import { answerPetition } from './campaign/magistrate';
import { manageTown, offerFamilyGrant, widenLicence } from './campaign/mayor';
import { manageRealm } from './campaign/pioneer';
import { isWorthSkipping, orderKit } from './campaign/promoter';
import { leadAllThroughTown, ticketsWithWidestWays, widenWays } from './campaign/roadmender';
import { builder } from './festival/builder';
import { annexSides } from './festival/land';
import { plannerOf } from './festival/planner';
import { PARTS, PAVER, type StyleName, STYLES } from './festival/styles';

/** Called before every tick. With `keepsCap` it leaves a campaign's ticket cap alone. */
export type Bot = (world: World, keepsCap?: boolean) => void;

/** The parts of the game that a planner can go without: those of the festival, and those of a campaign's valley. */
export const ALL_PARTS = [...PARTS, ...VALLEY_PARTS] as const;
export type AnyPart = (typeof ALL_PARTS)[number];

/** A thorough bot's morning. The act's own demands come first, then room for the crowd, then the town, then kit. */
function manageValley(world: World, campaign: Campaign, keepsCap: boolean, without?: AnyPart): void {
  if (without !== 'town') answerPetition(world, campaign);
  manageRealm(world, campaign, without === 'outposts');
  if (!keepsCap) {
    if (campaign.ticketCap !== mostTickets(campaign))
      runCommand(world, { type: 'setTicketCap', tickets: mostTickets(campaign) });
    const tickets = Math.min(ticketsSought(world, campaign), ticketsWithWidestWays(world, campaign));
    widenLicence(world, campaign, without === 'town' ? Math.min(tickets, ticketsDemanded(campaign)) : tickets);
    widenWays(world, campaign, Math.min(tickets, licenceOf(campaign).value));
    annexSides(world);
  } else {
    // A festival that may not grow has to earn more from each fan.
    leadAllThroughTown(world, campaign);
  }
  manageTown(world, campaign, without !== 'town');
  if (keepsCap) return;
  offerFamilyGrant(world, campaign);
  if (without !== 'kit') orderKit(world, campaign, without === 'outposts');
}

/** Makes a festival bot fit for a campaign. Each morning it manages the valley first, and may then skip the day. */
const inCampaigns =
  (festivalBot: Bot, manage: (world: World, campaign: Campaign, keepsCap: boolean) => void): Bot =>
  (world, keepsCap = false) => {
    const { campaign } = world;
    if (campaign && world.time % TICKS_PER_DAY === 0) {
      manage(world, campaign, keepsCap);
      if (isWorthSkipping(world, campaign) && !runCommand(world, { type: 'runAsBefore' })) return;
    }
    festivalBot(world);
  };

export const planner = (style: StyleName = 'many', without?: AnyPart): Bot =>
  inCampaigns(
    plannerOf(
      STYLES[style],
      PARTS.find((part) => part === without),
    ),
    (world, campaign, keepsCap) => manageValley(world, campaign, keepsCap, without),
  );

export const BOTS: Record<'idle' | 'builder' | 'planner' | 'paver', Bot> = {
  idle: () => undefined,
  builder: inCampaigns(builder, (world, campaign) => manageTown(world, campaign, false)),
  planner: planner(),
  paver: inCampaigns(plannerOf(PAVER), manageValley),
};
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
