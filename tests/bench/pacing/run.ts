import { createWorld } from '#main/simulation/game/world';
import { BOTS, planner } from '#main/tools/bots/bots';
import { PARTS, STYLE_NAMES } from '#main/tools/bots/festival/styles';
import { playDay } from '#main/tools/bots/play';
import { isOpenAt, phaseAt, TICKS_PER_DAY, TICKS_PER_REAL_SECOND } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { tilesApart } from '#shared/grid';
import { isMoment } from '#shared/protocol/events';
import { STRATEGIES } from './strategies';

/** The planner's other styles, and the planner with each part left at its default. */
export const VARIANTS = {
  ...Object.fromEntries(STYLE_NAMES.slice(1).map((style) => [style, planner(style)])),
  ...Object.fromEntries(PARTS.map((part) => [`without ${part}`, planner(undefined, part)])),
};

/** One festival, and all that the pacing table asks about it. */
export function runFestival({ player, seed, days, liftsDeathLimit = false }, onDay = () => {}) {
  const world = createWorld(seed);
  const { festival } = world;
  const alerts = [];
  const records = [];
  while (records.length < days && !festival.shutDown && festival.maxAttendeesEver < MAX_ATTENDEES) {
    let firstNightAlertId = 0;
    let [quietTicks, longestQuietTicks] = [0, 0];
    const {
      curves,
      verdict: _verdict,
      ...record
    } = playDay(world, BOTS[player] ?? VARIANTS[player] ?? STRATEGIES[player], () => {
      quietTicks = isOpenAt(world.time) && !world.events.some(isMoment) ? quietTicks + 1 : 0;
      longestQuietTicks = Math.max(longestQuietTicks, quietTicks);
      for (const event of world.events) if (event.type === 'alertRaised') alerts.push({ ...event, time: world.time });
      if (phaseAt(world.time) === 'night') firstNightAlertId ||= festival.nextAlertId;
      if (!liftsDeathLimit || festival.shutDown === 'flops') return;
      festival.deathCount = 0;
      festival.shutDown = null;
    });
    // An alert that worsens is still the one alert.
    const nightAlerts = festival.nextAlertId - (firstNightAlertId || festival.nextAlertId);
    records.push({
      ...record,
      nightAlerts,
      quietSeconds: longestQuietTicks / TICKS_PER_REAL_SECOND,
      fullestTile: Math.max(...curves.fullestTile),
    });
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
