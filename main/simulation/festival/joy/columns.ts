import { choiceColumn, column } from '#main/simulation/crowd/columns';
import { MOST_JOY, THOUGHTS } from '#shared/content/joy';

export const JOY_COLUMNS = {
  /** How they feel just now, and what is most on their mind, as a place in `THOUGHTS`. */
  mood: column(Uint8Array, { initial: MOST_JOY, range: [0, MOST_JOY] }),
  thought: choiceColumn(THOUGHTS),
  /** Their moods so far, from 0 to 1, each multiplied by how much its moment counted; and the sum of those weights. */
  moodSum: column(Float32Array, { range: [0, 1e6] }),
  moodWeight: column(Float32Array, { range: [0, 1e6] }),
  /** What their night has added to the day's joy so far. */
  joy: column(Float32Array, { range: [0, 1] }),
  /** 1 for someone who went home before they wanted to. */
  isCutShort: column(Uint8Array, { range: [0, 1] }),
};
