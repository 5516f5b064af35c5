import { hudOf } from '#main/simulation/game/views/hud';
import { createWorld } from '#main/simulation/game/world';
import { decodeSaveFile, encodeHeadlessSave, worldIn } from '#main/storage/save-file';
import { bannersFor } from '#shared/hud/banners';
import { liveToasts, type Toast, toastsAfter } from '#shared/hud/toasts';
import { NOTHING_SAVED, StepFailure } from './errors';
import { runGameLine } from './game-steps';
import type { ScriptHost } from './host-steps';
import { ScriptedSession } from './scripted-session';

/** Runs scripts with no window. Its screen is the live toasts and banners, and its scratch save is in memory. */
export class HeadlessHost implements ScriptHost {
  readonly session = new ScriptedSession(createWorld(1));
  private toasts: Toast[] = [];
  private scratchSave: Uint8Array | null = null;

  runGameLine(line: string): Promise<string | null> {
    const { session } = this;
    const { worldId } = session;
    const { failure, events } = runGameLine(session, line);
    if (session.worldId !== worldId) this.toasts = [];
    for (const { event, atMs } of events) this.toasts = toastsAfter(this.toasts, event, atMs);
    return Promise.resolve(failure);
  }

  async saveGame(): Promise<void> {
    this.scratchSave = await encodeHeadlessSave(this.session.world, { title: 'Script', runId: 'script', savedAtMs: 0 });
  }

  async loadGame(): Promise<void> {
    if (!this.scratchSave) throw new StepFailure(NOTHING_SAVED);
    this.session.load(await worldIn(decodeSaveFile(this.scratchSave)));
    this.toasts = [];
  }

  visibleText(): Promise<string> {
    const toasts = liveToasts(this.toasts, this.session.scriptMs ?? 0).map(({ text }) => text);
    return Promise.resolve([...toasts, ...bannersFor(hudOf(this.session.world))].join('\n'));
  }

  screenshot(): Promise<void> {
    return Promise.resolve();
  }
}
