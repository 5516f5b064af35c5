/** Each need that comes on with time has a clock in every person, which counts down to their next visit. */

import { choiceColumn, column, type Column, type Columns } from '#main/simulation/crowd/columns';
import { NEED_KINDS, NEEDS, type Onset, TIMED_NEEDS, type TimedNeed } from '#shared/content/needs';

type ClockName = `${TimedNeed}InSeconds`;
const clockName = (kind: TimedNeed): ClockName => `${kind}InSeconds`;

/** Seconds until they want each thing. Below 0, it is how long they have been wanting it. */
const CLOCK_COLUMNS = Object.fromEntries(
  TIMED_NEEDS.map((kind) => [clockName(kind), column(Float32Array, { initial: NEEDS[kind].onset.everySeconds })]),
) as Record<ClockName, Column<Float32Array>>;

export const NEED_COLUMNS = {
  /** What their errand is for, as a place in `NEED_KINDS`. */
  need: choiceColumn(NEEDS),
  ...CLOCK_COLUMNS,
};

/** Longer than any route, and shorter than none. */
const ANY_WALK_TILES = 1e6;

/** A need's row of the table, joined to its column, so that loops over the crowd look nothing up by name. */
export interface NeedClock extends Required<Onset> {
  need: number;
  inSeconds: Float32Array;
}

export const needClocksOf = (columns: Columns<typeof NEED_COLUMNS>): NeedClock[] =>
  TIMED_NEEDS.map((kind) => ({
    isHawked: false,
    worthTiles: ANY_WALK_TILES,
    ...NEEDS[kind].onset,
    need: NEED_KINDS.indexOf(kind),
    inSeconds: columns[clockName(kind)],
  }));
