import { lotOf } from '#shared/content/town-buildings';
import { areaOfPlot, centreOf } from '#shared/grid';
import { TOWN_AREA } from '#shared/grounds/valley';
import type { GameEvent } from '#shared/protocol/events';
import { PAINT } from '../../../engine/palette';
import { confettiOver, dustAround, spectacle } from '../../festival';

/** Raises dust and throws confetti for what happens in town. */
export function celebrate(event: GameEvent): void {
  if (event.type === 'townBuilt' || event.type === 'townDemolished') {
    spectacle.add(dustAround(lotOf(event.building), PAINT.cream));
  } else if (event.type === 'milestoneChanged' && event.to.from > event.from.from) {
    spectacle.add(confettiOver(centreOf(TOWN_AREA), 30));
  } else if (event.type === 'settlementFounded' || event.type === 'bannerRaised') {
    spectacle.add(confettiOver(centreOf(areaOfPlot(event.plot)), 24));
  }
}
