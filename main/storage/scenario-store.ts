import { createHash } from 'node:crypto';
import { STARS } from '#shared/content/goals';
import { type Best, isBetter, type TourResults } from '#shared/player/tour-results';
import type { ScenarioList, TourResult } from '#shared/protocol/tour';
import { type Plan, playedPartOf, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { planProblems } from '#shared/scenario/problems';
import { PlayerError } from '#shared/text/errors';
import type { Message } from '#shared/text/message';
import { BUILT_IN_SCENARIOS } from './built-in-scenarios';
import { encodeDocument } from './document';
import type { Files } from './files';
import type { JsonStore } from './json-store';
import { OwnFiles } from './own-files';
import { TaskQueue } from './queue';
import { decodeDraftPlan, decodePlan, encodePlan, MAX_SCENARIO_BYTES } from './scenario-file';

const SCENARIO_FILES = {
  prefix: 'scenario',
  maxBytes: MAX_SCENARIO_BYTES,
  areKeysLoose: true,
  decode: decodeDraftPlan,
  encode: encodePlan,
};

function problemWith(plan: Plan): Message | null {
  const first = planProblems(plan).next();
  return first.done ? null : first.value.said;
}

/** A short name for the parts of a plan that decide how it plays. The game's own keep their results when they are retuned. */
function printOf(id: string, plan: Plan): string | undefined {
  if (BUILT_IN_SCENARIOS.has(id)) return undefined;
  const played = { ...playedPartOf(plan), name: '', brief: '', scenery: '', lessons: [] };
  return createHash('sha256').update(encodeDocument(played)).digest('hex').slice(0, 16);
}

/** The game's scenarios and the player's, with the best result in each. */
export class ScenarioStore {
  private readonly own: OwnFiles<Plan>;
  /** Changes take turns, since each reads a file before it writes it. */
  private readonly queue = new TaskQueue();

  constructor(
    files: Files,
    folder: string,
    private readonly results: JsonStore<TourResults>,
  ) {
    this.own = new OwnFiles(files, folder, SCENARIO_FILES);
  }

  list(): Promise<ScenarioList> {
    return this.queue.run(async () => {
      const { own, problems } = await this.own.list();
      const builtIn = [...BUILT_IN_SCENARIOS].map(([id, { plan }]): [string, Plan] => [id, plan]);
      const scenarios = [...builtIn, ...own].map(([id, plan]) => {
        const isOwn = !BUILT_IN_SCENARIOS.has(id);
        const best = this.bestIn(id, plan) ?? null;
        return { id, isOwn, plan: playedPartOf(plan), best, problem: isOwn ? problemWith(plan) : null };
      });
      return { scenarios, problems };
    });
  }

  read(id: string): Promise<Plan> {
    return this.queue.run(() => this.readNow(id));
  }

  /** Rejects a draft that is not finished, and says what it lacks. */
  async readPlayable(id: string): Promise<Plan> {
    const plan = await this.read(id);
    const problem = problemWith(plan);
    if (problem) throw new PlayerError(problem);
    return plan;
  }

  /** Resolves with its id. A file keeps the solution that it has, even one that an edit has spoilt, since undo may mend it. */
  save(id: string | null, plan: Plan): Promise<string> {
    return this.queue.run(async () => {
      const before = id === null ? null : await this.own.read(id).catch(() => null);
      return this.own.write({ ...plan, solution: (before ?? plan).solution }, id ?? undefined);
    });
  }

  async import(bytes: Uint8Array): Promise<string> {
    return this.save(null, decodePlan(bytes));
  }

  remove(id: string): Promise<void> {
    return this.queue.run(async () => {
      await this.own.remove(id);
      await this.results.set({ results: this.results.value.results.filter((best) => best.id !== id) });
    });
  }

  /** The best game of a scenario of one's own also goes into its file, as the proof that its stars can be earned. */
  keep({ id, plan, stars, score, moves }: TourResult): Promise<void> {
    return this.queue.run(async () => {
      const result = { id, stars, score, plan: printOf(id, plan) };
      const current = await this.readNow(id).catch(() => null);
      if (!current || printOf(id, current) !== result.plan || !isBetter(result, this.bestIn(id, current))) return;
      await this.results.set({ results: [...this.results.value.results.filter((best) => best.id !== id), result] });
      // Whatever solution the file has may be a better one, unless this game was as good as any can be.
      const isProof = stars.length >= (current.solution.length > 0 ? STARS.length : 1);
      if (BUILT_IN_SCENARIOS.has(id) || !isProof || !moves || moves.length > SCENARIO_LIMITS.moves) return;
      await this.own.write({ ...current, solution: moves }, id);
    });
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  private async readNow(id: string): Promise<Plan> {
    return BUILT_IN_SCENARIOS.get(id)?.plan ?? this.own.read(id);
  }

  private bestIn(id: string, plan: Plan): Best | undefined {
    return this.results.value.results.find((best) => best.id === id && best.plan === printOf(id, plan));
  }
}
