import type { Plan } from '#shared/scenario/plan';
import type { Message } from '#shared/text/message';
import { request } from '../../link/requests';

/** Keeps one scenario's file up to date. A plan can run to megabytes, so of those that pile up only the last is written. */
export class Autosave {
  private waiting: Plan | null = null;
  /** A new file gets its id from its first save, so saves take turns. */
  private turns = Promise.resolve();

  constructor(
    private id: string | null,
    private readonly report: (problem: Message | null) => void,
  ) {}

  save(plan: Plan): void {
    this.waiting = plan;
    this.turns = this.turns.then(() => this.write());
  }

  /** The file's id, once every save so far is done. Null if there is no file. */
  async settled(): Promise<string | null> {
    await this.turns;
    return this.id;
  }

  private async write(): Promise<void> {
    const plan = this.waiting;
    if (!plan) return;
    this.waiting = null;
    const outcome = await request('saveScenario', { id: this.id, plan });
    if (outcome.ok) this.id = outcome.value;
    this.report(outcome.ok ? null : outcome.problem);
  }
}
