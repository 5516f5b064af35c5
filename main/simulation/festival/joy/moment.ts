/** One person's present moment, while it is being judged. There is only the one, so that judging allocates nothing. */

import { type Delight, JOY_CAUSES, type JoyCause, THOUGHTS } from '#shared/content/joy';
import { recordOf } from '#shared/maths';
import { WEIGHTS } from './tuning';

/** Each cause's place in `JOY_CAUSES`, and each thought's in `THOUGHTS`. */
export const Cause: Record<JoyCause, number> = { ...recordOf(JOY_CAUSES, (cause) => JOY_CAUSES.indexOf(cause)) };
export const Thought: Record<Delight | JoyCause, number> = { ...recordOf(THOUGHTS, (each) => THOUGHTS.indexOf(each)) };

export const moment = {
  /** By cause, from 0 to 1, before what this kind of fan minds is taken into account. */
  losses: new Float32Array(JOY_CAUSES.length),
  weight: 0,
  /** What they would think, if nothing much were wrong. */
  delight: 0,
};

export function beginMoment(): void {
  for (let cause = 0; cause < moment.losses.length; cause++) moment.losses[cause] = 0;
  moment.weight = WEIGHTS.passing;
  moment.delight = Thought.content;
}
