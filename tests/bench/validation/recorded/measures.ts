/** What is measured in footage. Each takes a list of it, and gives NaN if there is too little to go on. */

import { FRAMES_PER_SECOND } from '#main/tools/walking/walk';
import { clamp, groupBy, sumOf } from '#shared/maths';
import { mean } from '../../figures';
import { quantile } from './footage';

/** Figures at a given density come from stretches of this length and time that are near it. */
const STRETCH = { metres: 4, frames: 2 * FRAMES_PER_SECOND, nearDensity: 0.25, fewest: 4 };

const meanOf = (values) => mean(values.map(Number).filter(Number.isFinite));
const inside = (sightings) => sightings.filter(({ isInside }) => isInside);
const everyInside = ({ frames }) => frames.flatMap(inside);
const pairsOf = (items) => items.flatMap((a, index) => items.slice(0, index).map((b) => [a, b]));

function* stretchesOf({ frames, length, width }) {
  for (let start = 0; start + STRETCH.frames <= frames.length; start += STRETCH.frames) {
    for (let place = 0; (place + 1) * STRETCH.metres <= length; place++) {
      const moments = frames.slice(start, start + STRETCH.frames).map((everyone) => ({
        everyone,
        here: inside(everyone).filter(({ along }) => Math.floor(along / STRETCH.metres) === place),
      }));
      yield { moments, density: meanOf(moments.map(({ here }) => here.length)) / (STRETCH.metres * width) };
    }
  }
}

/** Fits a line to the stretches near a density and reads it there, so that it matters little which side they lie. */
const atDensity = (measure) => (wanted) => (footages) => {
  const points = footages
    .flatMap((footage) => [...stretchesOf(footage)])
    .filter(({ density }) => Math.abs(density - wanted) <= STRETCH.nearDensity)
    .map(({ moments, density }) => ({ density, value: measure(moments) }))
    .filter(({ value }) => Number.isFinite(value));
  if (points.length < STRETCH.fewest) return NaN;
  const [densities, values] = ['density', 'value'].map((key) => points.map((point) => point[key]));
  const held = (value, among) => clamp(value, Math.min(...among), Math.max(...among));
  const centre = mean(densities);
  const slope =
    sumOf(points, ({ density, value }) => (density - centre) * value) /
    (sumOf(densities, (density) => (density - centre) ** 2) + 1e-9);
  return held(mean(values) + slope * (held(wanted, densities) - centre), values);
};

const twiceASecond = (moments) => moments.filter((_, index) => index % (FRAMES_PER_SECOND / 2) === 0);

export const speedAt = atDensity((moments) =>
  meanOf(moments.flatMap(({ here }) => here.map(({ velocity, sense }) => velocity?.[0] * sense))),
);

export const spacingAt = atDensity((moments) => {
  const apart = (a, b) => (a === b ? Infinity : Math.hypot(a.along - b.along, a.across - b.across));
  const nearest = ({ here, everyone }) => here.map((one) => Math.min(...everyone.map((other) => apart(one, other))));
  return meanOf(twiceASecond(moments).flatMap(nearest));
});

/** 1 when all who walk within 0.25 m of one line go the same way, and 0 when the two ways mix at random. */
export const lanesAt = atDensity((moments) => {
  const shareOfFirst = meanOf(moments.flatMap(({ here }) => here.map(({ group }) => group === 0)));
  if (Math.abs(shareOfFirst - 0.5) > 0.25) return NaN;
  const inLine = twiceASecond(moments).flatMap(({ here }) =>
    pairsOf(here).filter(([a, b]) => Math.abs(a.across - b.across) < 0.25),
  );
  return 2 * meanOf(inLine.map(([a, b]) => a.group === b.group)) - 1;
});

/** Of opposed pairs who pass within 1 m, the share who pass within 0.3 m, centre to centre. */
export function brushes(footages) {
  const gaps = footages.flatMap(({ frames }) => {
    const gapByPair = new Map();
    for (let frame = 1; frame < frames.length; frame++) {
      const before = new Map(frames[frame - 1].map(({ id, along }) => [id, along]));
      for (const [a, b] of pairsOf(inside(frames[frame]))) {
        const hasPassed = a.group !== b.group && (before.get(a.id) - before.get(b.id)) * (a.along - b.along) <= 0;
        if (hasPassed && !gapByPair.has(`${a.id} ${b.id}`))
          gapByPair.set(`${a.id} ${b.id}`, Math.abs(a.across - b.across));
      }
    }
    return [...gapByPair.values()];
  });
  return meanOf(gaps.filter((gap) => gap < 1).map((gap) => gap < 0.3));
}

export function veering(footages) {
  const walks = footages.flatMap((footage) => [...groupBy(everyInside(footage), ({ id }) => id).values()]);
  return meanOf(
    walks
      .filter(({ length }) => length > 3 * FRAMES_PER_SECOND)
      .flatMap((sightings) => {
        const steps = sightings.map(({ velocity }) => velocity).filter(Boolean);
        const [x, y] = [0, 1].map((axis) => sumOf(steps, (step) => step[axis]));
        return steps.map(([dx, dy]) => Math.abs(Math.atan2(dy * x - dx * y, dx * x + dy * y)) > Math.PI / 18);
      }),
  );
}

const averaged = (measure) => (footages) => meanOf(footages.map(measure));

export const flow = averaged(({ passed, frames, width }) => (0.8 * passed * FRAMES_PER_SECOND) / frames.length / width);

export const crowding = averaged(
  (footage) => everyInside(footage).length / (footage.frames.length * footage.length * footage.width),
);

export const pace = averaged((footage) =>
  meanOf(everyInside(footage).map(({ velocity }) => velocity && Math.hypot(...velocity))),
);

/** The share of the width that holds the middle eight tenths of the walkers. */
export const widthUsed = averaged((footage) => {
  const places = everyInside(footage)
    .map(({ across }) => across)
    .toSorted((a, b) => a - b);
  return (quantile(places, 0.9) - quantile(places, 0.1)) / footage.width;
});
