/** The palette of each time of day, and the path of the sun. */

import { Color, MathUtils } from 'three';
import { lerp } from '#shared/maths';
import { environment } from './environment';
import { tintTheGrass } from './grass';

/** A colour as it is written for the screen, and a strength. */
type Light = [string, number];

interface Palette {
  sun: Light;
  sky: Light;
  /** What comes back up off the ground. */
  bounce: Light;
  horizon: Light;
  zenith: Light;
  /** Of the sun, in degrees: clockwise from north, and above the horizon. */
  bearing: number;
  elevation: number;
  night: number;
}

const NIGHT: Palette = {
  sun: ['#a8bcff', 0.17],
  sky: ['#5668d8', 0.3],
  bounce: ['#5a4aa8', 0.2],
  horizon: ['#2a2c68', 1],
  zenith: ['#090c28', 1],
  bearing: 150,
  elevation: 50,
  night: 1,
};

const NOON: Palette = {
  sun: ['#ffe8c2', 1.08],
  sky: ['#b4cdff', 0.52],
  bounce: ['#f0e2b8', 0.52],
  horizon: ['#dcecf2', 1],
  zenith: ['#5aa2ea', 1],
  bearing: 165,
  elevation: 52,
  night: 0,
};

const DAWN: Palette = {
  sun: ['#ffc0a0', 2.2],
  sky: ['#b2c4fa', 0.68],
  bounce: ['#e8c2c8', 0.42],
  horizon: ['#ffd9cc', 1],
  zenith: ['#7f9fe0', 1],
  bearing: 100,
  elevation: 17,
  night: 0.12,
};

const GOLDEN_HOUR: Palette = {
  sun: ['#ffc67c', 2.25],
  sky: ['#a5bcf5', 0.56],
  bounce: ['#ffc890', 0.42],
  horizon: ['#ffd9a0', 1],
  zenith: ['#6f9ad8', 1],
  bearing: 282,
  elevation: 22,
  night: 0.08,
};

const DUSK: Palette = {
  sun: ['#ff9c5c', 1.15],
  sky: ['#62a0e8', 0.56],
  bounce: ['#d880a8', 0.28],
  horizon: ['#f08f88', 0.8],
  zenith: ['#353c90', 1],
  bearing: 292,
  elevation: 13,
  night: 0.7,
};

/** One light is both sun and moon. It is out while it crosses from the place of one to that of the other. */
const BLUE_HOUR: Palette = {
  ...NIGHT,
  sun: ['#ff7f58', 0],
  sky: ['#5f74e0', 0.44],
  horizon: ['#6a58a8', 1],
  night: 0.9,
};

const DAY: [hour: number, Palette][] = [
  [0, NIGHT],
  [4.3, NIGHT],
  [5, BLUE_HOUR],
  [5.1, { ...BLUE_HOUR, bearing: 85, elevation: 12 }],
  [5.9, DAWN],
  [9.5, { ...NOON, bearing: 125, elevation: 42 }],
  [13, NOON],
  [16.3, { ...NOON, sun: ['#ffdfab', 1.35], bearing: 262, elevation: 40 }],
  [18.1, GOLDEN_HOUR],
  [18.9, { ...GOLDEN_HOUR, sun: ['#ffb868', 2.5], bearing: 287, elevation: 18, night: 0.15 }],
  [19.6, DUSK],
  [20.1, { ...BLUE_HOUR, bearing: 297, elevation: 12 }],
  [20.2, BLUE_HOUR],
  [21, NIGHT],
  [24, NIGHT],
];

const UNIFORM_OF = {
  sun: environment.uSunColour,
  sky: environment.uSkyColour,
  bounce: environment.uBounceColour,
  horizon: environment.uHorizon,
  zenith: environment.uZenith,
};

/** What each light is multiplied by in the heaviest rain, and in the worst heat. */
const WEATHER = {
  sun: { rain: new Color(0.16, 0.19, 0.26), heat: new Color(1.22, 1.08, 0.8) },
  sky: { rain: new Color(1.25, 1.15, 0.95), heat: new Color(1.15, 1, 0.8) },
  bounce: { rain: new Color(0.6, 0.7, 0.95), heat: new Color(1.25, 1.1, 0.8) },
  horizon: { rain: new Color(0.5, 0.55, 0.62), heat: new Color(1.2, 1.05, 0.75) },
  zenith: { rain: new Color(1.5, 0.7, 0.42), heat: new Color(1.3, 1.15, 1) },
};

const WHITE = new Color(1, 1, 1);
const scratch = new Color();

/** Sets the light for an hour from 0 up to 24. `rain` and `heat` run from 0 to 1. */
export function lightTheDay(hour: number, rain: number, heat: number): void {
  const next = DAY.findIndex(([start]) => start > hour);
  const [[start, from], [end, to]] = [DAY[next - 1], DAY[next]];
  const share = (hour - start) / (end - start);
  const [night, bearing, elevation] = (['night', 'bearing', 'elevation'] as const).map((figure) =>
    lerp(from[figure], to[figure], share),
  );
  // Lamps come on under a black sky, whatever the hour.
  environment.uNight.value = Math.max(night, 0.2 * rain);
  environment.uRain.value = rain;
  environment.uHeat.value = heat * (1 - night);
  tintTheGrass(environment.uHeat.value, night);
  environment.uSun.value.setFromSphericalCoords(
    1,
    MathUtils.degToRad(90 - elevation),
    MathUtils.degToRad(180 - bearing),
  );

  for (const light of ['sun', 'sky', 'bounce', 'horizon', 'zenith'] as const) {
    UNIFORM_OF[light].value
      .set(from[light][0])
      .multiplyScalar(from[light][1])
      .lerp(scratch.set(to[light][0]).multiplyScalar(to[light][1]), share)
      .multiply(scratch.lerpColors(WHITE, WEATHER[light].rain, rain))
      .multiply(scratch.lerpColors(WHITE, WEATHER[light].heat, environment.uHeat.value));
  }
}
