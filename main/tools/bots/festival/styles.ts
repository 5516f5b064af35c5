/** The ways in which a planner can play. They share all of their code, and differ only by these figures. */

import type { Habit } from '#shared/content/genres';
import type { CardId } from '#shared/content/kit';

export interface Style {
  /** It adds a stage for each so many people, up to the most. */
  peoplePerStage: number;
  mostStages: number;
  /** How many tiles lie between rows of barriers, and how many must be expected to surge before it lays any. */
  barrierRowsApart: number;
  barriersFromSurge: number;
  pavesEverything: boolean;
  hasGatesAllRound: boolean;
  /** The stars that it adds to an artist whose crowd has a habit. */
  fondOf: Partial<Record<Habit, number>>;
  /** The cards that it takes before any other, the best first. */
  wants: readonly CardId[];
}

const MANY_STAGES: Style = {
  peoplePerStage: 900,
  mostStages: 16,
  barrierRowsApart: 9,
  barriersFromSurge: 550,
  pavesEverything: false,
  hasGatesAllRound: false,
  fondOf: {},
  wants: ['mainStage', 'sculptures', 'finale', 'signposts', 'lineArrays'],
};

export const STYLES = {
  many: MANY_STAGES,
  great: {
    ...MANY_STAGES,
    peoplePerStage: 4500,
    wants: ['mainStage', 'screens', 'bigRig', 'towers', 'thrusts', 'hills', 'mediumStages'],
  },
  camping: {
    ...MANY_STAGES,
    peoplePerStage: 1500,
    fondOf: { seated: 1, easy: 1 },
    wants: ['camping', 'mainStage', 'grove', 'disco', 'hills', 'playgrounds', 'crafts', 'fairground'],
  },
} satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];

/** All paving, gates all round and stripes of barriers before every stage. In everything else it is a planner. */
export const PAVER: Style = {
  ...MANY_STAGES,
  barrierRowsApart: 5,
  barriersFromSurge: 0,
  pavesEverything: true,
  hasGatesAllRound: true,
};

/** The parts of the game that a planner can leave at their default. */
export const PARTS = ['lineup', 'kit', 'crew', 'live'] as const;
export type Part = (typeof PARTS)[number];
