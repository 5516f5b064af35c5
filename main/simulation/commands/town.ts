import type { CommandOf, TownCommand } from '#shared/commands';
import { refuse } from '#shared/refusals';
import { noteTownChange } from '../campaign/calendar';
import { assignStages } from '../festival/staging';
import { TOWN_ACTIONS } from '../town/commands';
import type { Action } from './action';

export const inTown = <Type extends TownCommand['type']>(type: Type): Action<CommandOf<Type>> => ({
  check: ({ campaign, grounds }, command) =>
    campaign ? TOWN_ACTIONS[type].check(campaign.town, command, grounds.terrain) : refuse('noTown'),
  apply(world, command) {
    if (world.campaign) world.events.push(...TOWN_ACTIONS[type].apply(world.campaign.town, command));
    noteTownChange(world);
  },
});

export const setTicketCap: Action<CommandOf<'setTicketCap'>> = {
  check: ({ campaign }) => (campaign ? null : refuse('noTown')),
  apply(world, { tickets }) {
    if (world.campaign) world.campaign.ticketCap = tickets;
    assignStages(world);
  },
};
