import { createCrowd, type Crowd } from '#main/simulation/crowd/crowd';
import { type Perks, perksOf } from '#shared/content/kit';
import { TILE_COUNT } from '#shared/grid';
import { type Grounds, groundsFrom, type Layout } from '#shared/grounds/grounds';
import type { GameEvent } from '#shared/protocol/events';
import { PERSON_COLUMNS } from './columns';
import { type Forecourts, forecourtsOf, outsideRouteCount } from './entry/forecourts';
import { type NeedClock, needClocksOf } from './facilities/columns';
import { floorOf } from './grounds/floor';
import type { History } from './grounds/history';
import { type Venues, venuesOf } from './grounds/venues';
import { MOST_ROUTES, Route } from './routes';
import { PLAIN_TERMS, type Scenario, type Terms } from './scenario';
import { createFestival, type Festival } from './state';

export type FestivalCrowd = Crowd<typeof PERSON_COLUMNS>;

/** All that the festival's rules may read and change. The game's whole `World` is this and a little more. */
export interface FestivalWorld {
  seed: number;
  /** Ticks run so far. */
  ticks: number;
  /** The clock, which unlike `ticks` can jump. */
  time: number;
  /** Replaced, never changed, by each edit. */
  grounds: Grounds;
  nextBuildingId: number;
  history: History;
  /** Everyone on the grounds, and everyone before the gates. */
  crowd: FestivalCrowd;
  outside: FestivalCrowd;
  festival: Festival;

  // The rest is not saved, since it follows from what is.
  scenario: Scenario<FestivalWorld>;
  terms: Terms;
  perks: Perks;
  /** Per tile, a `CoverBit` for each job that a team is doing there. */
  cover: Uint8Array;
  venues: Venues;
  forecourts: Forecourts;
  /** By group, its leader's handle. */
  leaders: Map<number, number>;
  needClocks: NeedClock[];
  /** What has happened since the world's owner last emptied this. */
  events: GameEvent[];
}

export type FestivalScenario = Scenario<FestivalWorld>;

/** A world on this layout in which nothing has been booked and no route solved. */
export function blankFestivalWorld(seed: number, scenario: FestivalScenario, layout: Layout): FestivalWorld {
  const grounds = groundsFrom(layout);
  const floor = floorOf(grounds);
  const crowd = createCrowd(seed, floor, PERSON_COLUMNS, MOST_ROUTES);
  crowd.firstGatheringRoute = Route.openStages;
  const venues = venuesOf(grounds, floor);
  const forecourts = forecourtsOf(grounds, venues.gates, scenario.approach?.(grounds));
  const terms = scenario.terms?.(grounds) ?? PLAIN_TERMS;
  return {
    seed,
    ticks: 0,
    time: 0,
    grounds,
    nextBuildingId: layout.buildings.length + 1,
    history: { done: [], undone: [] },
    crowd,
    outside: createCrowd(seed + 1, forecourts.floor, PERSON_COLUMNS, outsideRouteCount(forecourts)),
    festival: createFestival(seed),
    scenario,
    terms,
    perks: perksOf([], terms.perks),
    cover: new Uint8Array(TILE_COUNT),
    venues,
    forecourts,
    leaders: new Map(),
    needClocks: needClocksOf(crowd.people.columns),
    events: [],
  };
}

export function judgeObjectives(world: FestivalWorld): void {
  const { objectives } = world.scenario;
  for (let index = 0; index < objectives.length; index++) objectives[index](world);
}
