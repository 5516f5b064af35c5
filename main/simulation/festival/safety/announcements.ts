/** An announcement sends some of a crowd elsewhere. Each one is heeded less than the last, until time has passed. */

import { openTileNear } from '#main/simulation/crowd/paths';
import { TICKS_PER_HOUR } from '#shared/clock';
import { HEARD_TILES } from '#shared/content/danger';
import { tilesApart } from '#shared/grid';
import { leastBy } from '#shared/maths';
import { venueNear } from '../crew/posts';
import type { Stage } from '../grounds/venues';
import { quietPlaceFrom } from '../incidents/places';
import { showOn } from '../lineup/programme';
import { nameThePlace, summon } from '../people/summons';
import type { FestivalWorld } from '../world';

export const ANNOUNCEMENTS = {
  /** The share who go when all are listening, and how long they stay away. */
  share: 0.3,
  seconds: 50,
  /** Each leaves this share of the crowd's attention, and an hour brings back the second figure. */
  heedLeft: 0.55,
  heedPerHour: 0.12,
  /** A place this near a stage stands for that stage. */
  stageTiles: 6,
} as const;

/** From 0 to 1. */
export const heedOf = ({ festival: { heed }, time }: FestivalWorld): number =>
  Math.min(1, heed.share + (ANNOUNCEMENTS.heedPerHour * Math.max(0, time - heed.at)) / TICKS_PER_HOUR);

/** The nearest show that is out of earshot of the announcement. */
function otherShowFrom(world: FestivalWorld, tile: number): Stage | undefined {
  const tilesTo = ({ approach }: Stage): number => tilesApart(approach[0], tile);
  const others = world.venues.billedStages.filter((stage) => !stage.cutOff && tilesTo(stage) > HEARD_TILES);
  return leastBy(
    others.filter(({ id }) => showOn(world, id)?.role === 'support'),
    tilesTo,
  );
}

/** With no place to go to, it names another show, or failing that somewhere quiet. Those who go stop pushing for good. */
export function announce(world: FestivalWorld, from: number, to: number | null): void {
  const { festival, crowd, venues, time } = world;
  const heed = heedOf(world);
  const stage = to === null ? otherShowFrom(world, from) : venueNear(venues.billedStages, to, ANNOUNCEMENTS.stageTiles);
  const call = {
    to: stage ?? nameThePlace(world, to === null ? quietPlaceFrom(world, from) : openTileNear(crowd.floor, to)),
    share: ANNOUNCEMENTS.share * heed,
    seconds: ANNOUNCEMENTS.seconds,
    isHeardOn: (tile: number): boolean => tilesApart(tile, from) <= HEARD_TILES,
  };
  const { eager, backMetres } = crowd.people.columns;
  const count = summon(world, call, (person) => {
    eager[person] = 0;
    backMetres[person] ||= 1;
  });
  festival.heed = { share: heed * ANNOUNCEMENTS.heedLeft, at: time };
  world.events.push({ type: 'announced', count });
}
