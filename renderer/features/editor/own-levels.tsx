/** The page of the player's own levels, from which they are played, edited, exported and deleted. */

import { Pencil, Play, Trash2, Upload } from 'lucide-react';
import { useState } from 'react';
import type { LevelList, ListedLevel } from '#shared/supply/run';
import { t } from '#shared/text/translate';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { Button, IconButton, useEscape } from '../../ui/controls';
import { LevelPlan, LevelRecord, nameOfLevel, playFromList } from '../supply';
import { lackOf } from './contents';
import { exportLevel, startEditing } from './editing';
import { ProspectNote } from './prospect';

function OwnLevel({ entry, refresh }: { entry: ListedLevel; refresh: () => void }) {
  const { id, level } = entry;
  const [isConfirming, setConfirming] = useState(false);
  useEscape(isConfirming, () => setConfirming(false));
  const isFinished = lackOf(level) === null;
  return (
    <li className="save">
      <LevelPlan level={level} />
      <div className="save-text">
        <strong>{nameOfLevel(entry)}</strong>
        {isFinished || entry.best ? <LevelRecord entry={entry} /> : <small>{t('editor.own.unfinished')}</small>}
        {isFinished && <ProspectNote prospect={entry.prospect} />}
      </div>
      {isConfirming ? (
        <>
          <Button
            look="danger"
            icon={Trash2}
            onClick={() => void request('deleteLevel', id).then(succeeded).then(refresh)}
          >
            {t('editor.own.deleteForGood')}
          </Button>
          <Button onClick={() => setConfirming(false)}>{t('editor.own.keep')}</Button>
        </>
      ) : (
        <>
          <Button icon={Play} disabled={!isFinished} onClick={() => void playFromList(id)}>
            {t('editor.own.play')}
          </Button>
          <IconButton icon={Pencil} label={t('editor.own.edit')} onClick={() => startEditing(id, level)} />
          <IconButton
            icon={Upload}
            label={t('editor.export')}
            disabled={!isFinished}
            onClick={() => void exportLevel(id)}
          />
          <IconButton icon={Trash2} label={t('editor.own.delete')} onClick={() => setConfirming(true)} />
        </>
      )}
    </li>
  );
}

export function OwnLevels({ list: { levels, problems }, refresh }: { list: LevelList; refresh: () => void }) {
  const own = levels.filter(({ isOwn }) => isOwn);
  return (
    <ul className="save-list own-levels">
      {own.map((entry) => (
        <OwnLevel key={entry.id} entry={entry} refresh={refresh} />
      ))}
      {problems.map((problem, index) => (
        <li key={index} className="grave">
          {t('editor.own.problem', { problem })}
        </li>
      ))}
      {own.length + problems.length === 0 && <li className="empty">{t('editor.own.none')}</li>}
    </ul>
  );
}
