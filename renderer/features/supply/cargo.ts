import { type LucideIcon, Mountain, TreePine } from 'lucide-react';
import type { Cargo } from '#shared/supply/level';

/** The cargoes differ in shape wherever they differ in colour. */
export const CARGO_LOOKS: Record<Cargo, { colour: string; Icon: LucideIcon; production: string }> = {
  wood: { colour: '#f08a2c', Icon: TreePine, production: 'Sawmill' },
  stone: { colour: '#4f86e8', Icon: Mountain, production: 'Quarry' },
};

export const UNFILTERED_COLOUR = '#f58fc0';
