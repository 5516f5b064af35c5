import { type LucideIcon, Mountain, TreePine } from 'lucide-react';
import type { Cargo } from '#shared/supply/level';

/** Each cargo has its own shape as well as its own colour, so that a colour-blind player can tell them apart. */
export const CARGO_LOOKS: Record<Cargo, { colour: string; arrowColour: string; Icon: LucideIcon }> = {
  wood: { colour: '#f08a2c', arrowColour: '#b8520c', Icon: TreePine },
  stone: { colour: '#4f86e8', arrowColour: '#1f4fb8', Icon: Mountain },
};

const UNFILTERED_COLOUR = '#f58fc0';

/** A piece and its route take the colour of the one cargo that it accepts, and are pink if it accepts any. */
export const colourOfFilter = (filter: Cargo | null): string =>
  filter ? CARGO_LOOKS[filter].colour : UNFILTERED_COLOUR;
