/** What can be had on demand in the sandbox. */

import { z } from 'zod';
import type { CommandRule } from '#main/simulation/core/commands';
import { sendAwayOutside } from '#main/simulation/festival/entry/outside';
import { recordPeak } from '#main/simulation/festival/grounds/progression';
import { foresee, placeOfIncident } from '#main/simulation/festival/incidents/director';
import { playCards } from '#main/simulation/festival/kit/deck';
import { resized } from '#main/simulation/festival/lineup/artists';
import { assignStages } from '#main/simulation/festival/lineup/staging';
import { removeEveryone } from '#main/simulation/festival/people/attendee';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { dayAt, isOpenAt, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { type Artist, WEATHER_KINDS } from '#shared/festival/records';
import { incidentIdSchema } from '#shared/festival/state';
import { crowdSizeSchema } from '#shared/player/set-up';
import { RULE_CARDS } from '#shared/scenario/plan';
import { type Refusal, refuse } from '#shared/text/refusals';
import { crowdBookedFor, type Sandbox } from './state';
import { roomToSummon, summonCrowd } from './summon';

/** An incident that is asked for still gives time to answer it. */
const WARNING_TICKS = 15 * TICKS_PER_MINUTE;

type WorldWithSandbox = FestivalWorld & { sandbox?: Sandbox };

const sandboxCommand = <Schema extends z.ZodObject>(rule: {
  schema: Schema;
  check?(world: FestivalWorld, command: z.infer<Schema>): Refusal | null;
  apply(world: FestivalWorld, command: z.infer<Schema>, sandbox: Sandbox): void;
}): CommandRule<WorldWithSandbox, Schema> => ({
  schema: rule.schema,
  check: (world, command) => (world.sandbox ? (rule.check?.(world, command) ?? null) : refuse('notSandbox')),
  apply: (world, command) => world.sandbox && rule.apply(world, command, world.sandbox),
});

const summon = sandboxCommand({
  schema: z.object({ people: z.int().min(1).max(MAX_ATTENDEES) }),
  check(world, { people }) {
    if (!isOpenAt(world.time)) return refuse('closedNow');
    const room = roomToSummon(world);
    return people > room ? refuse('noRoomToSummon', { room }) : null;
  },
  apply(world, { people }) {
    summonCrowd(world, people);
    recordPeak(world);
  },
});

const clearGrounds = sandboxCommand({
  schema: z.object({}),
  apply(world) {
    removeEveryone(world);
    sendAwayOutside(world);
    for (const set of world.festival.sets) set.waiting = 0;
    world.festival.alerts = [];
  },
});

/** Every artist who is booked grows or shrinks with the crowd. */
const setTickets = sandboxCommand({
  schema: z.object({ tickets: crowdSizeSchema }),
  apply(world, { tickets }, sandbox) {
    const { offers, sets } = world.festival;
    const scale = crowdBookedFor(tickets) / crowdBookedFor(sandbox.tickets);
    const scaled = (artist: Artist): Artist => resized(artist, artist.draw * scale);
    offers.artists = offers.artists.map(scaled);
    for (const set of sets) set.artist = scaled(set.artist);
    sandbox.tickets = tickets;
    offers.tickets = crowdBookedFor(tickets);
    world.terms = world.scenario.terms?.(world.grounds) ?? world.terms;
    assignStages(world);
  },
});

/** It lasts until the next opening. With no kind, the sky clears. */
const setWeather = sandboxCommand({
  schema: z.object({ kind: z.enum(WEATHER_KINDS).nullable(), isSevere: z.boolean() }),
  apply({ festival, time, events }, { kind, isSevere }) {
    festival.weather = kind ? [{ kind, start: time, end: timeOn(dayAt(time) + 1, 10), isSevere }] : [];
    if (kind) events.push({ type: 'weatherBegan', kind });
  },
});

const stageIncident = sandboxCommand({
  schema: z.object({ kind: incidentIdSchema }),
  check: (world, { kind }) =>
    placeOfIncident(world, kind, world.time + WARNING_TICKS) ? null : refuse('noPlaceForIncident'),
  apply: (world, { kind }) => void foresee(world, kind, world.time + WARNING_TICKS),
});

const toggleCard = sandboxCommand({
  schema: z.object({ card: z.enum(RULE_CARDS) }),
  apply(world, { card }) {
    const { kit } = world.festival;
    kit.cards = kit.cards.includes(card) ? kit.cards.filter((held) => held !== card) : [...kit.cards, card];
    playCards(world);
  },
});

/** The clock jumps to an hour of the same day, and nothing in between is played. */
const jumpTo = sandboxCommand({
  schema: z.object({ hour: z.int().min(0).max(23) }),
  check: ({ time }, { hour }) => (timeOn(dayAt(time), hour) > time ? null : refuse('pastTime')),
  apply(world, { hour }) {
    world.time = timeOn(dayAt(world.time), hour);
    world.scenario.bookLineup(world);
  },
});

export const SANDBOX_COMMANDS = { summon, clearGrounds, setTickets, setWeather, stageIncident, toggleCard, jumpTo };
