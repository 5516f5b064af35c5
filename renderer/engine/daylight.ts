/** The colours of sun and sky, blended between fixed times of day. */

import { Color } from 'three';
import { hourAt } from '#shared/clock';
import { lerp } from '#shared/maths';
import { environment } from './shading';

const NIGHT = { sky: '#39417f', sun: '#0e1226', night: 1, shadow: 0.1 };
const NOON = { sky: '#b4bac8', sun: '#675a3e', night: 0, shadow: 0.24 };

const KEYS = [
  { hour: 0, ...NIGHT },
  { hour: 4.5, ...NIGHT },
  { hour: 5.7, sky: '#4a80b8', sun: '#5a3420', night: 0.6, shadow: 0.16 },
  { hour: 6.7, sky: '#94a8bc', sun: '#8a5c36', night: 0.15, shadow: 0.2 },
  { hour: 9, ...NOON },
  { hour: 16.5, ...NOON },
  { hour: 18.4, sky: '#aeaeb4', sun: '#88642c', night: 0.05, shadow: 0.26 },
  { hour: 19.1, sky: '#86a0b8', sun: '#94602a', night: 0.2, shadow: 0.26 },
  // Violet light would turn the green grass grey, so the sky passes through teal at dusk.
  { hour: 19.55, sky: '#3f78b4', sun: '#5a3018', night: 0.65, shadow: 0.2 },
  { hour: 20, sky: '#3c54a0', sun: '#30182c', night: 0.92, shadow: 0.14 },
  { hour: 20.8, ...NIGHT },
  { hour: 24, ...NIGHT },
];

const RAIN_SKY = new Color().setRGB(1.02, 1.08, 1.16);
const HEAT_SUN = new Color('#8f6a2e');
const scratch = new Color();

/** Sets the light for a time of day. `rain` and `heat` run from 0 to 1. */
export function lightTheDay(time: number, rain: number, heat: number): void {
  const hour = hourAt(time);
  const next = KEYS.findIndex((key) => key.hour > hour);
  const [from, to] = [KEYS[next - 1], KEYS[next]];
  const share = (hour - from.hour) / (to.hour - from.hour);
  const { uSkyColour, uSunColour, uNight, uShadow, uSun } = environment;

  uNight.value = lerp(from.night, to.night, share);
  environment.uRain.value = rain;
  environment.uHeat.value = heat * (1 - uNight.value);
  uShadow.value = lerp(from.shadow, to.shadow, share) * (1 - 0.75 * rain);
  uSkyColour.value.set(from.sky).lerp(scratch.set(to.sky), share).multiply(scratch.set('#ffffff').lerp(RAIN_SKY, rain));
  uSunColour.value
    .set(from.sun)
    .lerp(scratch.set(to.sun), share)
    .lerp(HEAT_SUN, heat * (1 - uNight.value))
    .multiplyScalar(1 - 0.65 * rain);

  // The sun swings from the south-east to the west and never sets: at night the same light serves as the moon.
  const swing = Math.sin(((hour - 13) / 24) * 2 * Math.PI);
  uSun.value.set(-0.3 - 0.55 * swing, 1.15 - 0.4 * swing * swing, 0.62 - 0.5 * swing).normalize();
}
