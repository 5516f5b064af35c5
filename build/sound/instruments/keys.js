/** Keyboards and tuned percussion. */

import { TAU } from '../dsp/signal.js';
import { decay, shaped, struck } from '../dsp/sources.js';

/** @import { Instrument } from '../music/band.js' */

/** Harmonics and how far each one's drawbar is out. */
const DRAWBARS = [
  [1, 1],
  [2, 0.7],
  [3, 0.45],
  [4, 0.25],
  [6, 0.1],
];

/** Two FM pairs: the tone bar, which barks when it is hit hard, and the tine's ping. @type {Instrument} */
export function electricPiano({ hertz, seconds, velocity }) {
  return shaped({ seconds, release: 0.12 }, (time) => {
    const phase = TAU * hertz * time;
    const bar = Math.sin(phase + (0.5 + 1.7 * velocity * decay(time, 0.4)) * Math.sin(phase));
    const tine = Math.sin(phase + Math.sin(7 * phase)) * decay(time, 0.05);
    return (bar + 0.25 * tine) * decay(time, 1.4) * (1 + 0.12 * Math.sin(TAU * 4.5 * time));
  });
}

/** A tonewheel organ through a turning speaker. @type {Instrument} */
export function organ({ hertz, seconds }) {
  return shaped({ seconds, attack: 0.007 }, (time) => {
    const rotor = Math.sin(TAU * 6.2 * time);
    const phase = TAU * hertz * (time + 0.0001 * rotor);
    return DRAWBARS.reduce((sum, [harmonic, gain]) => sum + gain * Math.sin(harmonic * phase), 0) * (1 + 0.15 * rotor);
  });
}

/** @param {{ hertz: number }} note */
export const marimba = ({ hertz }) =>
  struck(hertz, [
    [1, 1, 0.1 * Math.sqrt(523 / hertz)],
    [4, 0.25, 0.025],
    [9.9, 0.05, 0.008],
  ]);

/** @param {{ hertz: number }} note */
export const vibraphone = ({ hertz }) =>
  struck(hertz, [
    [1, 1, 0.4],
    [4, 0.28, 0.14],
    [10, 0.04, 0.03],
  ]);

/** @param {{ hertz: number }} note */
export const bell = ({ hertz }) =>
  struck(hertz, [
    [1, 1, 0.28],
    [2, 0.35, 0.2],
    [3.01, 0.16, 0.11],
    [5.43, 0.07, 0.04],
  ]);

/** @param {{ hertz: number }} note */
export const woodblock = ({ hertz }) =>
  struck(hertz, [
    [1, 1, 0.016],
    [2.57, 0.3, 0.008],
    [4.2, 0.1, 0.004],
  ]);
