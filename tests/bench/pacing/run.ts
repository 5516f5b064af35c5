import { createWorld } from '#main/simulation/game/world';
import { BOTS } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { phaseAt, TICKS_PER_DAY, TICKS_PER_REAL_SECOND } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { tilesApart } from '#shared/grid';
import { STRATEGIES } from './strategies';

/** One festival, and all that the pacing table asks about it. */
export function runFestival({ player, seed, days, liftsDeathLimit = false }, onDay = () => {}) {
  const world = createWorld(seed);
  const { festival } = world;
  const alerts = [];
  const records = [];
  while (records.length < days && !festival.shutDown && festival.maxAttendeesEver < MAX_ATTENDEES) {
    let firstNightAlertId = 0;
    const { curves, ...record } = playDay(world, BOTS[player] ?? STRATEGIES[player], () => {
      for (const event of world.events) if (event.type === 'alertRaised') alerts.push({ ...event, time: world.time });
      if (phaseAt(world.time) === 'night') firstNightAlertId ||= festival.nextAlertId;
      if (!liftsDeathLimit || festival.shutDown === 'flops') return;
      festival.deathCount = 0;
      festival.shutDown = null;
    });
    // An alert that worsens is still the one alert.
    const nightAlerts = festival.nextAlertId - (firstNightAlertId || festival.nextAlertId);
    records.push({ ...record, nightAlerts, fullestTile: Math.max(...curves.fullestTile) });
    onDay(records.at(-1));
  }
  const isFairlyWarned = (death) =>
    alerts.some(({ tile, time }) => {
      const seconds = (death.time - time) / TICKS_PER_REAL_SECOND;
      return tilesApart(tile, death.tile) <= 10 && seconds >= 20 && seconds <= 120;
    });
  return {
    player,
    seed,
    records,
    cause: festival.shutDown,
    daysSurvived: world.time / TICKS_PER_DAY,
    firstUnlockSeconds: (festival.firstUnlockTicks ?? Infinity) / TICKS_PER_REAL_SECOND,
    firstDangerousDay: records.find(({ fullestTile }) => fullestTile >= PEOPLE_PER_TILE.dangerous)?.day ?? Infinity,
    deaths: festival.deaths.length,
    deathsWarnedOf: festival.deaths.filter(isFairlyWarned).length,
  };
}
