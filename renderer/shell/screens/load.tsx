import { FileWarning, FolderOpen, Import, Pencil, Play, Trash2, Upload, X } from 'lucide-react';
import { useState } from 'react';
import { type DamagedSave, type SaveEntry, titleOfSave } from '#shared/player/saves';
import type { Outcome } from '#shared/protocol/requests';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { load, succeeded } from '../../link/saving';
import { Button, Dialog, IconButton, takeFocus, useEscape } from '../../ui/controls';
import { formatDate } from '../../ui/dates';
import { SaveCard } from './save-card';
import { useSaveList } from './save-list';
import { TitleField } from './title-field';

/** Waits for a change to the saves folder, shows `done` or the failure, and then reads the folder again. */
type Change = (pending: Promise<Outcome<boolean | void>>, done?: string) => void;

function SaveRow({
  save,
  isNewest,
  change,
  refresh,
}: {
  save: SaveEntry;
  isNewest: boolean;
  change: Change;
  refresh: () => void;
}) {
  const [{ id }, title] = [save, t(titleOfSave(save))];
  const [mode, setMode] = useState<'idle' | 'renaming' | 'deleting'>('idle');
  useEscape(mode !== 'idle', () => setMode('idle'));

  function rename(newTitle: string): void {
    change(request('renameSave', { id, title: newTitle }));
    setMode('idle');
  }
  if (mode === 'renaming') {
    return (
      <SaveCard save={save} heading={<TitleField initial={title} action={t('load.rename')} onSubmit={rename} />}>
        <IconButton icon={X} label={t('load.cancel')} onClick={() => setMode('idle')} />
      </SaveCard>
    );
  }
  if (mode === 'deleting') {
    return (
      <SaveCard save={save}>
        <Button look="danger" icon={Trash2} onClick={() => change(request('deleteSave', id))}>
          {t('load.confirmDelete')}
        </Button>
        <Button onClick={() => setMode('idle')}>{t('saves.keep')}</Button>
      </SaveCard>
    );
  }
  return (
    <SaveCard save={save}>
      <Button ref={isNewest ? takeFocus : undefined} icon={Play} onClick={() => void load(id).then(refresh)}>
        {t('load.load')}
      </Button>
      <IconButton icon={Pencil} label={t('load.rename')} onClick={() => setMode('renaming')} />
      <IconButton
        icon={Upload}
        label={t('load.export')}
        onClick={() => change(request('exportSave', { id, title }), t('load.exported'))}
      />
      <IconButton icon={Trash2} label={t('load.delete')} onClick={() => setMode('deleting')} />
    </SaveCard>
  );
}

function DamagedRow({ save: { id, problem, changedAtMs }, change }: { save: DamagedSave; change: Change }) {
  return (
    <li className="save damaged">
      <div className="thumbnail">
        <FileWarning aria-hidden />
      </div>
      <div className="save-text">
        <span>{t('load.damaged', { problem })}</span>
        <small>{t('load.damagedFile', { date: formatDate(changedAtMs), file: id })}</small>
      </div>
      <Button title={t('load.setAsideTip')} onClick={() => change(request('deleteSave', id))}>
        {t('load.setAside')}
      </Button>
    </li>
  );
}

export function LoadScreen() {
  const { saves, damaged, isRead, problem, refresh } = useSaveList();
  const change: Change = (pending, done) => {
    void pending.then((outcome) => {
      if (succeeded(outcome) && outcome.value && done) showToast({ text: done, tone: 'plain' });
      refresh();
    });
  };
  return (
    <Dialog title={t('load.title')} className="saves" onClose={closeMenu}>
      <ul className="save-list">
        {saves.map((save) => (
          <SaveRow key={save.id} save={save} isNewest={save === saves[0]} change={change} refresh={refresh} />
        ))}
        {damaged.map((save) => (
          <DamagedRow key={save.id} save={save} change={change} />
        ))}
        {isRead && saves.length + damaged.length === 0 && (
          <li className="empty">{t(problem ?? message('load.empty'))}</li>
        )}
      </ul>
      <nav className="row">
        <Button icon={Import} onClick={() => change(request('importSave'), t('load.imported'))}>
          {t('load.import')}
        </Button>
        <Button icon={FolderOpen} onClick={() => change(request('openSavesFolder'))}>
          {t('load.openFolder')}
        </Button>
        <Button className="last" data-focus onClick={closeMenu}>
          {t('screen.back')}
        </Button>
      </nav>
    </Dialog>
  );
}
