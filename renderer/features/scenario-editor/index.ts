/** The editor in which players make scenarios of their own. */

import type { Feature } from '../feature';

export const scenarioEditorFeature: Feature = {};
