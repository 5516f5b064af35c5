/** The one place where the renderer learns which commands there are. Only their types cross from the simulation. */

import type { Command } from '#main/simulation/game/commands';

export type { Command };
