import { anxious, murmur, roar } from './crowd.js';
import { birds, crickets, rain } from './nature.js';

/**
 * The lengths differ so that beds which play together do not repeat together. Levels are RMS, in dBFS. The codec errs
 * differently at a loop's two ends, and the crowds have too little treble to hide that step, so they get more quality.
 */
export const AMBIENCE = {
  'crowd-murmur': { make: murmur, seconds: 16, level: -22, quality: 4 },
  'crowd-roar': { make: roar, seconds: 13, level: -20, quality: 2 },
  'crowd-anxious': { make: anxious, seconds: 14, level: -20, quality: 4 },
  rain: { make: rain, seconds: 12, level: -24, quality: 1 },
  birds: { make: birds, seconds: 19, level: -28, quality: 0 },
  crickets: { make: crickets, seconds: 11, level: -30, quality: 0 },
};
