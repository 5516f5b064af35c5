/** What a show is like from where someone stands. */

import { FOLLOWINGS } from '#shared/content/genres';
import { MOST_STARS } from '#shared/festival/records';
import { bleedOf, clarityOf, intrusionOf, loudnessAt, viewFrom } from '#shared/grounds/rigs';
import { AuraBit, type Surroundings } from '#shared/grounds/surroundings';
import type { Stage } from '../grounds/venues';
import { isMissingAnother, loves } from '../people/favourites';
import type { FestivalWorld } from '../world';
import { Cause, moment, Thought } from './moment';
import { ATMOSPHERE, LOSSES, WEIGHTS } from './tuning';

/** From 0 to 100 each. People are sorted by tile, so most have the same as whoever was judged before them. */
const sensed = { tile: -1, stageId: 0, view: 0, clarity: 0, bleed: 0 };

export function forgetWhatWasSensed(): void {
  sensed.tile = -1;
}

function sense({ grounds, venues: { billedStages }, perks }: FestivalWorld, stage: Stage, tile: number): void {
  if (sensed.tile === tile && sensed.stageId === stage.id) return;
  const loudness = loudnessAt(stage.rig, tile, stage.reachPercent);
  let intrusion = 0;
  for (let index = 0; index < billedStages.length; index++) {
    const other = billedStages[index];
    if (other !== stage) intrusion += intrusionOf(loudnessAt(other.rig, tile, other.reachPercent));
  }
  sensed.tile = tile;
  sensed.stageId = stage.id;
  sensed.view = viewFrom(stage.rig, grounds, tile);
  sensed.clarity = clarityOf(loudness);
  sensed.bleed = bleedOf(loudness, Math.round(intrusion * perks.bleed));
}

/** From 0 to 100. It needs a close crowd, all of a piece, and enough of one for the stage. */
function atmosphereOn(world: FestivalWorld, place: Surroundings, stage: Stage, tile: number, isDark: boolean): number {
  const { show } = stage;
  const isSeated = show !== undefined && FOLLOWINGS[show.artist.genre].habit === 'seated';
  const closeness = Math.min(
    1,
    world.crowd.people.occupancy[tile] / (isSeated ? ATMOSPHERE.seatedTile : ATMOSPHERE.closeTile),
  );
  const fullness = show ? Math.min(1, show.house.heads / stage.rig.size.fullHouse) : 0;
  const house = ATMOSPHERE.emptyHouse + (1 - ATMOSPHERE.emptyHouse) * fullness;
  const glare = place.auras[tile] & AuraBit.glare ? ATMOSPHERE.inGlare : 1;
  const light = isDark ? glare * world.perks.nightAtmosphere : ATMOSPHERE.byDay;
  const heat = (show ? ATMOSPHERE.byTemper[show.artist.temper] : 1) * (stage.isPeaking ? ATMOSPHERE.atPeak : 1);
  return Math.min(100, Math.round(closeness * place.openness[tile] * house * light * heat));
}

export function judgeShow(
  world: FestivalWorld,
  place: Surroundings,
  person: number,
  tile: number,
  stage: Stage,
  isDark: boolean,
): void {
  const { losses } = moment;
  if (stage.reachPercent === 0) {
    if (stage.isInterrupted) moment.weight = WEIGHTS.show;
    losses[stage.isInterrupted ? Cause.silence : Cause.boredom] = stage.isInterrupted
      ? LOSSES.silence
      : LOSSES.boredom / 2;
    return;
  }
  const isFavourite = stage.show?.id === world.crowd.people.columns.setId[person] || loves(world, person, stage);
  const isDiscovery = stage.stars > MOST_STARS;
  const atmosphere = atmosphereOn(world, place, stage, tile, isDark) / 100;
  sense(world, stage, tile);

  moment.weight = isFavourite || isDiscovery ? WEIGHTS.favourite : WEIGHTS.show;
  moment.delight =
    atmosphere >= ATMOSPHERE.electricFrom ? Thought.electric : isFavourite ? Thought.favourite : Thought.discovery;
  const starsShort = Math.max(0, MOST_STARS - stage.stars - world.perks.stars);
  losses[Cause.music] =
    starsShort * (LOSSES.perStar + starsShort * LOSSES.perStarSquared) +
    (isFavourite || isDiscovery ? 0 : LOSSES.unloved);
  if (isMissingAnother(world, person, stage)) losses[Cause.clash] = LOSSES.clash;
  losses[Cause.view] = LOSSES.view * (1 - sensed.view / 100) * (isDark ? world.perks.nightView : 1);
  losses[Cause.sound] = LOSSES.sound * (1 - sensed.clarity / 100);
  losses[Cause.bleed] = (LOSSES.bleed * sensed.bleed) / 100;
  losses[Cause.atmosphere] = LOSSES.atmosphere * (1 - atmosphere);
}
