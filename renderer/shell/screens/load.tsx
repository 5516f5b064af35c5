import { FileWarning, FolderOpen, Import, Pencil, Play, Trash2, Upload, X } from 'lucide-react';
import { useState } from 'react';
import type { DamagedSave, SaveEntry } from '#shared/player/saves';
import type { Outcome } from '#shared/protocol/requests';
import { closeMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { load, succeeded } from '../../link/saving';
import { Button, Dialog, IconButton, takeFocus, useEscape } from '../../ui/controls';
import { formatDate, SaveCard, useSaveList } from './save-card';
import { TitleField } from './title-field';

/** Waits for a change to the folder, reports it, and reads the folder again. */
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
  const { id, title } = save;
  const [mode, setMode] = useState<'idle' | 'renaming' | 'deleting'>('idle');
  useEscape(mode !== 'idle', () => setMode('idle'));

  function rename(newTitle: string): void {
    change(request('renameSave', { id, title: newTitle }));
    setMode('idle');
  }
  if (mode === 'renaming') {
    return (
      <SaveCard save={save} heading={<TitleField initial={title} action="Rename" onSubmit={rename} />}>
        <IconButton icon={X} label="Cancel" onClick={() => setMode('idle')} />
      </SaveCard>
    );
  }
  if (mode === 'deleting') {
    return (
      <SaveCard save={save}>
        <Button look="danger" icon={Trash2} onClick={() => change(request('deleteSave', id))}>
          Delete for good
        </Button>
        <Button onClick={() => setMode('idle')}>Keep it</Button>
      </SaveCard>
    );
  }
  return (
    <SaveCard save={save}>
      <Button ref={isNewest ? takeFocus : undefined} icon={Play} onClick={() => void load(id).then(refresh)}>
        Load
      </Button>
      <IconButton icon={Pencil} label="Rename" onClick={() => setMode('renaming')} />
      <IconButton
        icon={Upload}
        label="Export"
        onClick={() => change(request('exportSave', { id, title }), 'Save exported')}
      />
      <IconButton icon={Trash2} label="Delete" onClick={() => setMode('deleting')} />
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
        <span>This file cannot be loaded: {problem}.</span>
        <small>
          {formatDate(changedAtMs)}, {id}
        </small>
      </div>
      <Button title="Moves it to the folder “damaged”, unchanged" onClick={() => change(request('deleteSave', id))}>
        Set aside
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
    <Dialog title="Load a game" className="saves" onClose={closeMenu}>
      <ul className="save-list">
        {saves.map((save) => (
          <SaveRow key={save.id} save={save} isNewest={save === saves[0]} change={change} refresh={refresh} />
        ))}
        {damaged.map((save) => (
          <DamagedRow key={save.id} save={save} change={change} />
        ))}
        {isRead && saves.length + damaged.length === 0 && <li className="empty">{problem ?? 'No saved games yet.'}</li>}
      </ul>
      <nav className="row">
        <Button icon={Import} onClick={() => change(request('importSave'), 'Save imported')}>
          Import
        </Button>
        <Button icon={FolderOpen} onClick={() => change(request('openSavesFolder'))}>
          Open the saves folder
        </Button>
        <Button className="last" data-focus onClick={closeMenu}>
          Back
        </Button>
      </nav>
    </Dialog>
  );
}
