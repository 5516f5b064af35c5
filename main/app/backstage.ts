import type { BrowserWindow } from 'electron';
import log from 'electron-log/main';
import { causeOf } from '#main/storage/errors';
import { SimulationHost } from '#main/worker/host';
import { Reels } from '#main/worker/reels';
import { Rehearsals } from '#main/worker/rehearsals';
import { type RunResult, withRun } from '#shared/player/runs';
import { NOTICE_CHANNEL, UPDATE_CHANNEL } from '#shared/protocol/bridge';
import type { Notice, Troubles } from '#shared/protocol/notices';
import type { TourResult } from '#shared/protocol/tour';
import { PlayerError, problemOf } from '#shared/text/errors';
import { message } from '#shared/text/message';
import { inEnglish } from '#shared/text/translate';
import { Game } from './game';
import type { Stores } from './stores';
import { SupplyRuns } from './supply-runs';

/** A simulation thread that dies this many times without sending a single update is not going to work. */
const MAX_FALSE_STARTS = 3;

export interface BackstageOptions {
  workerScript: string;
  helperScript: string;
  rehearsalScript: string;
  reelScript: string;
  onHopeless(error: Error): void;
}

/** Joins the simulation to the window and the stores, and restarts it when it fails. */
export class Backstage {
  readonly host: SimulationHost;
  readonly game: Game;
  readonly rehearsals: Rehearsals;
  readonly reels: Reels;
  readonly supplyRuns: SupplyRuns;
  private worldId = 0;
  private troubles: Troubles;
  private falseStarts = 0;

  constructor(
    private readonly window: BrowserWindow,
    private readonly stores: Stores,
    private readonly options: BackstageOptions,
  ) {
    this.troubles = { autosave: null, simulation: null, unreadFiles: stores.unreadFiles };
    this.host = new SimulationHost(options, {
      update: (update) => {
        this.falseStarts = 0;
        if (update.snapshot.worldId !== this.worldId) this.rehearsals.cancel();
        this.worldId = update.snapshot.worldId;
        this.send(UPDATE_CHANNEL, update);
      },
      dayBegan: (canBeTriedAgain) => {
        this.rehearsals.cancel();
        void this.game.autosave(canBeTriedAgain ? 'morning' : 'auto');
      },
      runEnded: (result) => this.recordRun(result),
      scenarioEnded: (result) => this.recordResult(result),
      failed: (error) => this.recover(error),
    });
    this.rehearsals = new Rehearsals(options.rehearsalScript, (rehearsal) =>
      this.notify({ type: 'rehearsal', rehearsal }),
    );
    this.reels = new Reels(options.reelScript);
    this.supplyRuns = new SupplyRuns(this.host, stores.levels);
    this.game = new Game(this.host, stores.saves, (autosave) => this.report({ autosave }));
  }

  /** Brings the page and the simulation into step, after either has started afresh. */
  async attach(): Promise<void> {
    this.report({});
    this.reels.close();
    this.notify({ type: 'rehearsal', rehearsal: this.rehearsals.latest });
    await this.host.simulation.setSlowOnAlert(this.stores.settings.value.slowOnAlert);
    await this.host.simulation.attach();
  }

  async rehearse(): Promise<void> {
    const captured = await this.host.simulation.capture();
    if (!captured) throw new PlayerError(message('failure.noGameToRehearse'));
    this.rehearsals.start(captured.state);
  }

  /** For when the player cannot see the game: the computer is going to sleep, or the page has crashed. */
  pauseAndSave(): void {
    this.host.simulation.setSpeed(0).catch(log.warn);
    void this.game.autosave();
  }

  notify(notice: Notice): void {
    this.send(NOTICE_CHANNEL, notice);
  }

  report(change: Partial<Troubles>): void {
    if (change.autosave) log.error(inEnglish(change.autosave));
    this.troubles = { ...this.troubles, ...change };
    this.notify({ type: 'troubles', troubles: this.troubles });
  }

  private send(channel: string, payload: unknown): void {
    const { window } = this;
    if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(channel, payload);
  }

  private recordRun(result: RunResult): void {
    const { bestRuns } = this.stores;
    const runs = withRun(bestRuns.value.runs, { ...result, runId: this.game.runId, endedAtMs: Date.now() });
    bestRuns.set({ runs }).catch((error: unknown) => log.error('The best runs were not saved', error));
  }

  private recordResult(result: TourResult): void {
    this.stores.scenarios
      .keep(result)
      .catch((error: unknown) => this.report({ autosave: message('failure.saveResult', { cause: causeOf(error) }) }));
  }

  private recover(error: Error): void {
    log.error('The simulation stopped', error);
    if (++this.falseStarts > MAX_FALSE_STARTS) return this.options.onHopeless(error);
    this.host.restart();
    this.report({ simulation: problemOf(error) });
    this.attach().catch(log.warn);
  }
}
