import { type CommandOf, type RealmCommand, type TownCommand } from '#shared/commands';
import { refuse } from '#shared/refusals';
import { noteTownChange } from '../campaign/calendar';
import type { Campaign } from '../campaign/state';
import { assignStages } from '../festival/staging';
import { type Country, REALM_ACTIONS } from '../realm/commands';
import { TOWN_ACTIONS } from '../town/commands';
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
