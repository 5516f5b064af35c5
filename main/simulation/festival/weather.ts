import { between, chance } from '#main/simulation/core/random';
import { WALKING } from '#main/simulation/crowd/tuning';
import { TICKS_PER_HOUR, TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { type ScareKind, WEATHER_KINDS, type WeatherKind } from '#shared/festival/records';
import { WORLD_METRES } from '#shared/grid';
import { clamp } from '#shared/maths';
import { startScare } from './safety/scares';
import type { FestivalWorld } from './world';

/** For each kind: the chance on a day, and the ranges of its starting hour and its length in hours. */
const CLIMATE = {
  rain: { chance: 0.3, hour: [11, 22], hours: [2, 5] },
  heatwave: { chance: 0.25, hour: [11, 14], hours: [3, 6] },
} as const;

/** From `fromDay` on, this share of spells is severe. Such a spell has a scare every so often, near someone. */
const SEVERE = { fromDay: 3, share: 0.35, everyTicks: 70 * TICKS_PER_MINUTE, nearMetres: 15 } as const;
const SCARE_IN = { rain: 'thunder', heatwave: 'bang' } as const;

export function isWeather({ festival: { weather }, time }: FestivalWorld, kind: WeatherKind): boolean {
  for (let index = 0; index < weather.length; index++) {
    if (weather[index].kind === kind && time >= weather[index].start && time < weather[index].end) return true;
  }
  return false;
}

/** A day has one spell at most, and the first day none. */
export function forecastWeather({ festival, time, terms }: FestivalWorld, day: number): void {
  const random = festival.random.weather;
  festival.weather = festival.weather.filter((spell) => spell.end > time);
  const kind = WEATHER_KINDS.find((candidate) =>
    chance(random, terms.weather?.[candidate] ?? CLIMATE[candidate].chance),
  );
  if (!kind || day === 1) return;
  const { hour, hours } = CLIMATE[kind];
  const start = timeOn(day, Math.round(between(random, hour[0], hour[1])));
  const end = start + Math.round(between(random, hours[0], hours[1])) * TICKS_PER_HOUR;
  festival.weather.push({ kind, start, end, isSevere: chance(random, SEVERE.share) && day >= SEVERE.fromDay });
}

function scareSomeone(world: FestivalWorld, kind: ScareKind): void {
  const { count, columns } = world.crowd.people;
  if (count === 0) return;
  const random = world.festival.random.attendees;
  const person = Math.floor(between(random, 0, count));
  const near = (metres: number): number =>
    clamp(metres + between(random, -1, 1) * SEVERE.nearMetres, 0, WORLD_METRES - 1);
  startScare(world, kind, { x: near(columns.x[person]), z: near(columns.z[person]) });
}

export function applyWeather(world: FestivalWorld): void {
  world.crowd.grassPace = isWeather(world, 'rain') ? WALKING.onWetGrass : WALKING.onGrass;
  for (const { kind, start, end, isSevere } of world.festival.weather) {
    if (start === world.time) world.events.push({ type: 'weatherBegan', kind });
    const isDue = world.time > start && world.time < end && (world.time - start) % SEVERE.everyTicks === 0;
    if (isSevere && isDue) scareSomeone(world, SCARE_IN[kind]);
  }
}
