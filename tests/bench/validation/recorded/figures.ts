/**
 * Figures from recorded human walking, and the scenes in which ours are measured.
 *
 * The recordings are from the Pedestrian Dynamics Data Archive of Forschungszentrum Jülich (doi:10.34735/ped.da), under
 * CC BY 4.0. docs/crowd.md names the experiments, and says how they were reduced to these figures.
 */

import { brushes, crowding, flow, lanesAt, pace, spacingAt, speedAt, veering, widthUsed } from './measures';

const oneWay = (density) => ({
  seconds: 40,
  floor: [[2, 2, 142, 2]],
  groups: [{ start: [2, 2, 140, 2], goal: [142, 2, 2, 2], count: 280 * density }],
});

const twoWay = (rate) => ({
  seconds: 70,
  floor: [[2, 2, 24, 4]],
  groups: [
    { start: [2, 2, 2, 4], goal: [22, 2, 2, 4], count: Math.round(60 * rate), rate },
    { start: [24, 2, 2, 4], goal: [4, 2, 2, 4], count: Math.round(60 * rate), rate },
  ],
});

const PASSAGE = {
  seconds: 120,
  floor: [
    [2, 2, 16, 6],
    [18, 4, 4, 2],
    [22, 2, 6, 6],
  ],
  groups: [{ start: [6, 2, 12, 6], goal: [26, 2, 2, 6], count: 180 }],
};

const GATE = {
  seconds: 120,
  floor: [
    [2, 2, 14, 20],
    [16, 10, 2, 4],
    [18, 2, 10, 20],
  ],
  groups: [{ start: [6, 6, 10, 12], goal: [26, 2, 2, 20], count: 350, mood: 'eager' }],
};

const CORNER = {
  seconds: 100,
  floor: [
    [2, 2, 14, 4],
    [12, 6, 4, 10],
  ],
  groups: [{ start: [2, 2, 2, 4], goal: [12, 14, 4, 2], count: 192, rate: 3.2 }],
};

export const CROSSING = {
  seconds: 600,
  floor: [
    [2, 28, 56, 4],
    [28, 2, 4, 56],
  ],
  groups: [
    { start: [2, 28, 16, 4], goal: [38, 28, 2, 4], count: 150 },
    { start: [42, 28, 16, 4], goal: [20, 28, 2, 4], count: 150 },
    { start: [28, 2, 4, 16], goal: [28, 38, 4, 2], count: 150 },
    { start: [28, 42, 4, 16], goal: [28, 20, 4, 2], count: 150 },
  ],
};

/** A view is a scene, the box of it that is measured, and the axis along which people cross that. */
const view = (scene, box, axis = 0) => ({ scene, box, axis });

const CORRIDORS = Object.fromEntries(
  [0.5, 1, 1.5, 2, 3].map((density) => {
    const scene = oneWay(density);
    return [density, [64, 72, 80, 88, 96, 104].map((x) => view(scene, [x, 2, 8, 2]))];
  }),
);
const COUNTERFLOWS = [1.4, 2, 2.6, 3.2].map((rate) => view(twoWay(rate), [10, 2, 8, 4]));

/** Each is `[name, real, tolerance, views, measure]`. */
export const FIGURES = [
  ['m/s one way at 0.5 per m²', 1.39, 0.14, CORRIDORS[0.5], speedAt(0.5)],
  ['m/s one way at 1 per m²', 1.25, 0.13, CORRIDORS[1], speedAt(1)],
  ['m/s one way at 1.5 per m²', 1.03, 0.13, CORRIDORS[1.5], speedAt(1.5)],
  ['m/s one way at 2 per m²', 0.71, 0.19, CORRIDORS[2], speedAt(2)],
  ['m/s one way at 3 per m²', 0.32, 0.06, CORRIDORS[3], speedAt(3)],
  ['m to the nearest person at 1 per m²', 0.71, 0.09, CORRIDORS[1], spacingAt(1)],
  ['m to the nearest person at 2 per m²', 0.52, 0.06, CORRIDORS[2], spacingAt(2)],
  ['share of the time over 10° off one’s line', 0.02, 0.05, CORRIDORS[1], veering],
  ['m/s both ways at 0.5 per m²', 1.39, 0.26, COUNTERFLOWS, speedAt(0.5)],
  ['m/s both ways at 1 per m²', 1, 0.15, COUNTERFLOWS, speedAt(1)],
  ['m/s both ways at 2 per m²', 0.64, 0.09, COUNTERFLOWS, speedAt(2)],
  ['lanes at 1 per m², from 0 to 1', 0.86, 0.19, COUNTERFLOWS, lanesAt(1)],
  ['share of opposed passes within 0.3 m', 0.002, 0.02, COUNTERFLOWS.slice(0, 3), brushes],
  ['people/m/s through a 2 m passage', 1.88, 0.26, [view(PASSAGE, [18, 4, 4, 2])], flow],
  ['people/m/s through a 4 m gate, eager', 2.4, 0.37, [view(GATE, [16, 10, 2, 4])], flow],
  ['people per m² before that gate', 5.18, 1.16, [view(GATE, [13.9, 10.6, 2, 2.8])], crowding],
  ['share of the width used after a corner', 0.59, 0.08, [view(CORNER, [12, 6, 4, 2], 1)], widthUsed],
  ['m/s in a jammed crossing', 0.14, 0.07, [view(CROSSING, [28, 28, 4, 4])], pace],
];

/** Everyone in these has to reach their goal in time. */
export const MUST_EMPTY = [PASSAGE, GATE, CORNER, CROSSING];
