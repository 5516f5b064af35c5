/** Bots decide from the world alone, and change it only through the player's commands. */

import type { Campaign } from '#main/simulation/campaign/state';
import { buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { canChooseArtist } from '#main/simulation/festival/lineup/headliner';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { isOpenAt, TICKS_PER_DAY, TICKS_PER_HOUR, TICKS_PER_MINUTE } from '#shared/clock';
import { SERVICE_KINDS } from '#shared/content/facilities';
import {
  type Area,
  areaOfCell,
  type Cell,
  centreOfTile,
  overlaps,
  PLOT_TILES,
  plotAt,
  WORLD_TILES,
} from '#shared/grid';
import { Draft, sparePlots } from '#shared/grounds/building/draft';
import type { Site } from '#shared/grounds/buildings';
import { COMMON } from '#shared/grounds/valley';
import { leastBy, lengthOf } from '#shared/maths';
import {
  barriersFor,
  facilitiesWanted,
  facilityPlaces,
  gatePlaces,
  gatesWanted,
  type Pitch,
  pitchesFor,
} from './blueprint';
import { manageTown } from './mayor';
import { manageRealm } from './pioneer';
import { capForProfit, isSoldOut, peakWanted, raiseCap } from './promoter';

/** Called before every tick. With `keepsCap` it leaves a campaign's ticket cap alone. */
export type Bot = (world: World, keepsCap?: boolean) => void;

export const isOnTheHour = ({ time }: World): boolean => time % TICKS_PER_HOUR === 0 && isOpenAt(time);

/** Builds as many of these as the rules allow, up to a count for each kind, in one paste. */
export function buildUpTo(world: World, sites: readonly Site[], wanted = Infinity): void {
  const draft = new Draft(buildContextOf(world));
  for (const site of sites) if (draft.countOf(site.kind) < wanted && !draft.checkSite(site)) draft.add(site);
  const block = { surfaces: [], sites: draft.edit.added.map(({ kind, x, z, facing }) => ({ kind, x, z, facing })) };
  if (block.sites.length > 0) runCommand(world, { type: 'paste', block, at: { x: 0, z: 0 } });
}

function addFacilitiesAndGates(world: World, pitches: readonly Pitch[]): void {
  const places = facilityPlaces(world.grounds.bounds, pitches);
  buildUpTo(world, gatePlaces(world), gatesWanted(world));
  for (const kind of SERVICE_KINDS) {
    buildUpTo(
      world,
      places.map((place) => ({ ...place, kind, facing: 'west' })),
      facilitiesWanted(world, kind),
    );
  }
}

function chooseCalmerHeadliner(world: World): void {
  const [first, second] = world.festival.offers.artists;
  const offer = second.eagerShare < first.eagerShare ? 1 : 0;
  if (canChooseArtist(world) && offer !== world.festival.offers.chosen)
    runCommand(world, { type: 'chooseHeadliner', offer });
}

/** Leaves the first stage where it is, picks the calmer headliner, and adds stages, facilities and gates as slots unlock. */
function builder(world: World): void {
  if (!isOnTheHour(world)) return;
  chooseCalmerHeadliner(world);
  const pitches = pitchesFor(world);
  buildUpTo(
    world,
    pitches.slice(1).map(({ stage }) => stage),
  );
  addFacilitiesAndGates(world, pitches);
}

const cornersOf = ({ x, z, width, depth }: Area) => ({ from: { x, z }, to: { x: x + width - 1, z: z + depth - 1 } });

/** Claims these cells' plots for the grounds, if they are in the common meadow. Returns whether all are claimed. */
function claimAll(world: World, { realm }: Campaign, cells: readonly Cell[]): boolean {
  if (!cells.every((cell) => overlaps(areaOfCell(cell), COMMON))) return false;
  return cells
    .map(({ x, z }) => plotAt(x, z))
    .every(
      (plot) => realm.groundsClaims.includes(plot) || !runCommand(world, { type: 'claim', plot, settlementId: null }),
    );
}

/** Annexes a whole side at a time, so that the grounds stay a rectangle. */
function annexSides(world: World): void {
  for (;;) {
    const { x, z, width, depth } = world.grounds.bounds;
    const growsWider = width <= depth;
    const plots = (growsWider ? depth : width) / PLOT_TILES;
    if (sparePlots(world.grounds.owners, world.festival.maxAttendeesEver) < plots) return;
    const beyond = (start: number, size: number): number => (start + size < WORLD_TILES ? start + size : start - 1);
    const side = Array.from({ length: plots }, (_, plot) =>
      growsWider
        ? { x: beyond(x, width), z: z + plot * PLOT_TILES }
        : { x: x + plot * PLOT_TILES, z: beyond(z, depth) },
    );
    if (world.campaign && !claimAll(world, world.campaign, side)) return;
    if (side.some((at) => runCommand(world, { type: 'annex', at }))) return;
  }
}

/** Once someone has died today, it stops the show that is nearest to a crush. */
function answerCrushes(world: World): void {
  const crush = world.festival.alerts.find(({ level }) => level === 'crush');
  if (!crush || world.festival.today.deaths === 0) return;
  const at = centreOfTile(crush.tile);
  const stage = leastBy(world.venues.billedStages, ({ front }) => lengthOf(front.x - at.x, front.z - at.z));
  if (stage) runCommand(world, { type: 'stopShow', stageId: stage.id });
}

/** Lays the grounds out afresh each morning for the crowd that is booked, tops up hourly, and answers a crush. */
function planner(world: World): void {
  if (world.time % TICKS_PER_MINUTE === 0) answerCrushes(world);
  if (!isOnTheHour(world)) return;
  if (world.time % TICKS_PER_DAY === 0) {
    chooseCalmerHeadliner(world);
    annexSides(world);
    runCommand(world, { type: 'demolish', ...cornersOf(world.grounds.bounds) });
    runCommand(world, { type: 'drawPath', ...cornersOf(world.grounds.bounds) });
  }
  const pitches = pitchesFor(world);
  buildUpTo(
    world,
    pitches.map(({ stage }) => stage),
  );
  // Slots may run out, so every stage gets its two most important barriers before any gets more.
  const rows = pitches.map(barriersFor);
  buildUpTo(world, [...rows.flatMap((sites) => sites.slice(0, 2)), ...rows.flat()]);
  addFacilitiesAndGates(world, pitches);
}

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

export const BOTS: Record<'idle' | 'builder' | 'planner', Bot> = {
  idle: () => undefined,
  builder: inCampaigns(builder, false),
  planner: inCampaigns(planner, true),
};
export type BotName = keyof typeof BOTS;
export const BOT_NAMES = Object.keys(BOTS) as BotName[];
