/** Making a picture or a film: its progress, cancelling it, and saving it where the player chooses. */

import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import type { PictureFile, PictureType } from '#shared/player/pictures';
import { problemOf } from '#shared/text/errors';
import { t } from '#shared/text/translate';
import { closeMenu, openMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { useStore } from '../../link/store';
import { Button, Dialog, Meter, takeFocus } from '../../ui/controls';
import { easel, type Shoot, type Shutter } from '../painter';

export interface Job extends Shoot {
  type: PictureType;
  /** The player has not seen it yet, so it is shown before they are asked where to save it. */
  isShownFirst?: boolean;
  /** `goOn` shows the share that is done and lets the window breathe. It throws if the player has cancelled. */
  make(shutter: Shutter, goOn: (share: number) => Promise<void>): Promise<Omit<PictureFile, 'type'>>;
}

const PROOF_ROWS = 1000;

interface Exporting {
  type: PictureType;
  share: number;
  /** It is kept until it has been saved or thrown away, so that a cancelled dialog or a full disk loses nothing. */
  made: PictureFile | null;
  problem: string | null;
  cancelling: AbortController;
}

const useExporting = create<Exporting>(() => ({
  type: 'png',
  share: 0,
  made: null,
  problem: null,
  cancelling: new AbortController(),
}));

const isOpen = (): boolean => useStore.getState().menus.at(-1) === 'exporting';

function close(): void {
  useExporting.getState().cancelling.abort();
  useExporting.setState({ made: null });
  if (isOpen()) closeMenu();
}

async function save(made: PictureFile): Promise<void> {
  const outcome = await request('exportPicture', made);
  if (!outcome.ok || !outcome.value)
    return useExporting.setState({ made, problem: outcome.ok ? null : t(outcome.problem) });
  close();
  showToast({ text: t('exporting.saved'), tone: 'good' });
}

/** Each job waits for the one before, which may still be winding up after being cancelled. */
let lastJob: Promise<unknown> = Promise.resolve();

export function startExport(job: Job): void {
  const cancelling = new AbortController();
  async function goOn(share: number): Promise<void> {
    // Loading a game closes every menu, this one included.
    if (!isOpen()) cancelling.abort();
    if (!cancelling.signal.aborted) useExporting.setState({ share });
    await new Promise((resolve) => setTimeout(resolve));
    cancelling.signal.throwIfAborted();
  }
  async function run(): Promise<void> {
    try {
      // The dialog is given time to appear, since the first frame may hold the page for seconds.
      await new Promise((resolve) => setTimeout(resolve, 100));
      await goOn(0);
      const made = await easel.painter?.shoot(job, (shutter) => job.make(shutter, goOn));
      await goOn(1);
      if (made && job.isShownFirst) useExporting.setState({ made: { ...made, type: job.type } });
      else if (made) await save({ ...made, type: job.type });
    } catch (error) {
      if (!cancelling.signal.aborted) useExporting.setState({ problem: t(problemOf(error)) });
    }
  }
  useExporting.setState({ type: job.type, share: 0, made: null, problem: null, cancelling });
  openMenu('exporting');
  lastJob = lastJob.then(run);
}

function Proof({ bytes }: Pick<PictureFile, 'bytes'>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void createImageBitmap(new Blob([bytes]), { resizeHeight: PROOF_ROWS, resizeQuality: 'high' }).then((bitmap) =>
      canvas.current?.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap),
    );
  }, [bytes]);
  return <canvas ref={canvas} className="proof" aria-hidden />;
}

export function ExportingScreen() {
  const { type, share, made, problem } = useExporting();
  const title = t(`exporting.title.${type}`);
  return (
    <Dialog title={title} className="exporting" onClose={close}>
      {problem && <p role="alert">{problem}</p>}
      {made?.type === 'png' && <Proof bytes={made.bytes} />}
      {made && <p>{t('exporting.unsaved')}</p>}
      {!made && !problem && <Meter label={title} share={share} />}
      <nav className="row">
        {made && (
          <Button look="primary" ref={takeFocus} onClick={() => void save(made)}>
            {t('exporting.save')}
          </Button>
        )}
        <Button data-focus onClick={close}>
          {t(made ? 'exporting.discard' : problem ? 'ui.close' : 'exporting.cancel')}
        </Button>
      </nav>
    </Dialog>
  );
}
