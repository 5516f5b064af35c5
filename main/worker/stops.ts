/** When a game that is running fast should slow down for the player. */

import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { checkCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { dayAt, timeOn } from '#shared/clock';
import { type GameEvent, isMoment } from '#shared/protocol/events';
import { isReached, type SkipTarget } from '#shared/protocol/skip-target';

export const isTrouble = (event: GameEvent): boolean =>
  event.type === 'personDied' || event.type === 'incidentForeseen' || (event.type === 'alertRaised' && event.isNews);

/** To be asked after each tick of a skip ahead. One with a target stops short only for trouble, the headliner or a new day. */
export function endsSkip(world: World, target: SkipTarget | undefined): boolean {
  const { time, events, festival } = world;
  if (!target) return time === timeOn(dayAt(time), 0) || events.some(isMoment);
  const canSkip = !checkCommand(world, { type: 'skipToMorning' });
  return (
    isReached(target, { time, maxAttendeesEver: festival.maxAttendeesEver, canSkip }) ||
    time === headlineSet(festival)?.start ||
    events.some((event) => isTrouble(event) || event.type === 'dayEnded')
  );
}
