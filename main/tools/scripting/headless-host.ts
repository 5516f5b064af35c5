import { hudOf } from '#main/simulation/game/views/hud';
import { summaryOf } from '#main/simulation/game/views/summary';
import { createWorld } from '#main/simulation/game/world';
import { decompress } from '#main/storage/container';
import { createSaveFile, decodeSaveFile, encodeSaveFile } from '#main/storage/save-file';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { Session } from '#main/worker/session';
import { bannersFor } from '#shared/hud/banners';
import { liveToasts, type Toast, toastsAfter } from '#shared/hud/toasts';
import { NOTHING_SAVED, StepFailure } from './errors';
import { runGameLine } from './game-steps';
import type { ScriptHost } from './host-steps';

/** Runs scripts with no window. Its screen is the live toasts and banners, and its scratch slot is in memory. */
export class HeadlessHost implements ScriptHost {
  readonly session = new Session(createWorld(1));
  private toasts: Toast[] = [];
  private scratchSlot: Uint8Array | null = null;

  runGameLine(line: string): Promise<string | null> {
    const { session } = this;
    const { worldId } = session;
    const failure = runGameLine(session, line);
    if (session.worldId !== worldId) this.toasts = [];
    for (const { event, scriptMs } of session.takeEvents())
      this.toasts = toastsAfter(this.toasts, event, scriptMs ?? 0);
    return Promise.resolve(failure);
  }

  async saveGame(): Promise<void> {
    const { world } = this.session;
    const header = {
      title: 'Script',
      kind: 'named',
      runId: 'script',
      savedAtMs: 0,
      order: 0,
      summary: summaryOf(world),
    } as const;
    this.scratchSlot = encodeSaveFile(await createSaveFile(header, new Uint8Array(), encodeWorld(world)));
  }

  async loadGame(): Promise<void> {
    if (!this.scratchSlot) throw new StepFailure(NOTHING_SAVED);
    const { compressed, formatVersion } = decodeSaveFile(this.scratchSlot);
    this.session.begin(decodeWorld(await decompress(compressed), formatVersion), this.session.speed);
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
