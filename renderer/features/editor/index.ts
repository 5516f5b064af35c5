import type { Feature } from '../feature';

export const editorFeature: Feature = {};
