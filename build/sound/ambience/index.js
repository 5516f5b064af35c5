import { anxious, murmur, roar } from './crowd.js';
import { birds, crickets, rain } from './nature.js';

/** The lengths differ so that beds which play together do not repeat together. Levels are RMS, in dBFS. */
export const AMBIENCE = {
  'crowd-murmur': { make: murmur, seconds: 16, level: -22 },
  'crowd-roar': { make: roar, seconds: 13, level: -20 },
  'crowd-anxious': { make: anxious, seconds: 14, level: -20 },
  rain: { make: rain, seconds: 12, level: -24 },
  birds: { make: birds, seconds: 19, level: -28 },
  crickets: { make: crickets, seconds: 11, level: -30 },
};
