import { between, chance } from '#main/simulation/core/random';
import { WALKING } from '#main/simulation/crowd/tuning';
import { TICKS_PER_HOUR, timeOn } from '#shared/clock';
import type { WeatherKind } from '#shared/festival/records';
import type { FestivalWorld } from './world';

/** For each kind: the chance on a day, and the ranges of its starting hour and its length in hours. */
const CLIMATE = {
  rain: { chance: 0.3, hour: [11, 22], hours: [2, 5] },
  heatwave: { chance: 0.25, hour: [11, 14], hours: [3, 6] },
} as const;

export function isWeather({ festival: { weather }, time }: FestivalWorld, kind: WeatherKind): boolean {
  for (let index = 0; index < weather.length; index++) {
    if (weather[index].kind === kind && time >= weather[index].start && time < weather[index].end) return true;
  }
  return false;
}

/** A day has one spell at most, and the first day none. */
export function forecastWeather({ festival, time }: FestivalWorld, day: number): void {
  const random = festival.random.weather;
  festival.weather = festival.weather.filter((spell) => spell.end > time);
  const kind = (['rain', 'heatwave'] as const).find((candidate) => chance(random, CLIMATE[candidate].chance));
  if (!kind || day === 1) return;
  const { hour, hours } = CLIMATE[kind];
  const start = timeOn(day, Math.round(between(random, hour[0], hour[1])));
  festival.weather.push({ kind, start, end: start + Math.round(between(random, hours[0], hours[1])) * TICKS_PER_HOUR });
}

export function applyWeather(world: FestivalWorld): void {
  world.crowd.grassPace = isWeather(world, 'rain') ? WALKING.onWetGrass : WALKING.onGrass;
  for (const { kind, start } of world.festival.weather) {
    if (start === world.time) world.events.push({ type: 'weatherBegan', kind });
  }
}
