import { noteTownChange } from '#main/simulation/campaign/calendar';
import { type Country, REALM_ACTIONS } from '#main/simulation/campaign/realm/commands';
import type { Campaign } from '#main/simulation/campaign/state';
import { assignStages } from '#main/simulation/festival/lineup/staging';
import { TOWN_ACTIONS } from '#main/simulation/town/commands';
import { type CommandOf, type RealmCommand, type TownCommand } from '#shared/protocol/commands';
import { refuse } from '#shared/text/refusals';
import type { World } from '../world';
import type { Action } from './action';

export const countryOf = ({ seed, grounds }: World, campaign: Campaign): Country => ({
  ...campaign,
  seed,
  terrain: grounds.terrain,
});

export const inTown = <Type extends TownCommand['type']>(type: Type): Action<CommandOf<Type>> => ({
  check: (world, command) =>
    world.campaign ? TOWN_ACTIONS[type].check(countryOf(world, world.campaign), command) : refuse('noTown'),
  apply(world, command) {
    if (world.campaign) world.events.push(...TOWN_ACTIONS[type].apply(world.campaign.town, command));
    noteTownChange(world);
  },
});

export const inRealm = <Type extends RealmCommand['type']>(type: Type): Action<CommandOf<Type>> => ({
  check: (world, command) =>
    world.campaign ? REALM_ACTIONS[type].check(countryOf(world, world.campaign), command) : refuse('noTown'),
  apply(world, command) {
    const event = world.campaign && REALM_ACTIONS[type].apply(countryOf(world, world.campaign), command);
    if (event) world.events.push(event);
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
