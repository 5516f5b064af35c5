export { hintsFeature } from './feature';
export { lessonsFor, restartHints, useHints } from './progress';
export { TeachMe } from './teach-me';
