import { type Plan, planSchema } from '#shared/scenario/plan';

const FILES: [string, unknown][] = [];

/** The Tour, in order. A scenario's id is its number, counting from `1`. */
export const BUILT_IN_SCENARIOS = new Map(
  FILES.map(([name, written], index): [string, { file: string; plan: Plan }] => [
    String(index + 1),
    { file: `assets/scenarios/${name}.json`, plan: planSchema.parse(written) },
  ]),
);
