/** The list of supply runs. It is in the shell because one page is the supply feature's and the other the editor's. */

import { Import, Plus } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import type { LevelList } from '#shared/supply/run';
import { t } from '#shared/text/translate';
import { OwnLevels, startEditing } from '../../features/editor';
import { BuiltInLevels } from '../../features/supply';
import { closeMenu } from '../../link/actions';
import { showToast } from '../../link/feed';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { Button, Dialog } from '../../ui/controls';

/** Kept between visits, so that leaving a level comes back to the page that it was on. */
let wasOnOwn = false;
const rememberPage = (isOnOwn: boolean): void => void (wasOnOwn = isOnOwn);

export function LevelsScreen() {
  const [list, setList] = useState<LevelList>({ levels: [], problems: [], unreadProgress: [] });
  const [isOnOwn, setOnOwn] = useState(wasOnOwn);
  const refresh = useCallback(
    () => void request('listLevels').then((outcome) => succeeded(outcome) && setList(outcome.value)),
    [],
  );
  useEffect(refresh, [refresh]);
  useEffect(() => rememberPage(isOnOwn), [isOnOwn]);
  const builtIn = list.levels.filter(({ isOwn }) => !isOwn);

  async function importLevel(): Promise<void> {
    const outcome = await request('importLevel');
    if (!succeeded(outcome) || !outcome.value) return;
    showToast({ text: t('editor.imported'), tone: 'plain' });
    setOnOwn(true);
    refresh();
  }
  function newLevel(): void {
    rememberPage(true);
    startEditing();
  }
  return (
    <Dialog title={t('supply.title')} className="levels" onClose={closeMenu}>
      <nav className="row tabs" aria-label={t('supply.levels.pages')}>
        <Button look="quiet" aria-pressed={!isOnOwn} onClick={() => setOnOwn(false)}>
          {t('supply.levels.builtIn', { won: builtIn.filter(({ best }) => best).length })}
        </Button>
        <Button look="quiet" aria-pressed={isOnOwn} onClick={() => setOnOwn(true)}>
          {t('editor.own.title')}
        </Button>
      </nav>
      {isOnOwn ? <OwnLevels list={list} refresh={refresh} /> : <BuiltInLevels entries={builtIn} />}
      {list.unreadProgress.length > 0 && (
        <p className="unread-progress grave" role="alert">
          {t('supply.levels.unreadProgress', { first: list.unreadProgress[0], others: list.unreadProgress.length - 1 })}
        </p>
      )}
      <nav className="row">
        <Button icon={Plus} onClick={newLevel}>
          {t('editor.newLevel')}
        </Button>
        <Button icon={Import} onClick={() => void importLevel()}>
          {t('editor.import')}
        </Button>
        <Button className="last" onClick={closeMenu}>
          {t('supply.levels.back')}
        </Button>
      </nav>
    </Dialog>
  );
}
