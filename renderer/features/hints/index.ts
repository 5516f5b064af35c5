export { hintsFeature } from './feature';
export { isWaiting, lessonsFor, restartHints, useHints } from './progress';
export { TeachMe } from './teach-me';
