/** What a planner does while the night is on: it answers each incident, and meets danger with the mildest measure first. */

import { heedOf } from '#main/simulation/festival/safety/announcements';
import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { INCIDENTS, type Outcome } from '#shared/content/incidents';
import { cellOf } from '#shared/grid';

/** It saves its announcements for when this share of the crowd is listening. */
const LEAST_HEED = 0.7;

/** A rough price in minutes of everyone's night. */
function priceOf({
  minutes,
  teamMinutes,
  volume = 1,
  isEverywhere,
  stars,
  sends,
  holds,
  letsIn = 0,
  upsetsTiles = 0,
  closes,
}: Outcome): number {
  const lasts = Math.min(minutes, teamMinutes ?? minutes);
  const perMinute =
    (1 - volume) * (isEverywhere ? 1 : 0.6) +
    (holds ? 0.2 : 0) +
    10 * letsIn +
    Math.min(1, upsetsTiles / 30) +
    (closes ? 0.1 : 0);
  const music = stars === undefined ? 0 : (3 - stars) * 0.05 * (sends ? 2 : 1);
  return lasts * (perMinute + music) + (teamMinutes ?? 0) * 0.05 + (sends?.to === 'home' ? 100 * sends.share : 0);
}

export function runTheNight(world: World): void {
  const { incidents, alerts, today } = world.festival;
  for (const { kind } of incidents.filter(({ answer }) => answer === null)) {
    const [first, second] = INCIDENTS[kind].answers.map(priceOf);
    const answer = second < first ? 1 : 0;
    if (runCommand(world, { type: 'answerIncident', kind, answer }))
      runCommand(world, { type: 'answerIncident', kind, answer: answer === 0 ? 1 : 0 });
  }
  const crushes = alerts.filter(({ level, quietSeconds }) => level === 'crush' && quietSeconds === 0);
  for (const { tile, audienceOf: stageId } of crushes) {
    if (stageId === 0) continue;
    if (heedOf(world) >= LEAST_HEED) runCommand(world, { type: 'announce', at: cellOf(tile), to: null });
    else if (runCommand(world, { type: 'pauseSet', stageId }) && today.deaths > 0)
      runCommand(world, { type: 'stopShow', stageId });
  }
}
