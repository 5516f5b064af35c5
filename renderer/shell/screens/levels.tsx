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
import { Tabs } from '../../ui/tabs';

/** The game's own levels come in sets of this many, a set to a page. */
const SET_SIZE = 8;
const SETS = ['first', 'second'] as const;
const PAGES = [...SETS, 'own'] as const;
type Page = (typeof PAGES)[number];

/** Kept between visits, so that leaving a level comes back to the page that it was on. */
let lastPage: Page = 'first';
const rememberPage = (page: Page): void => void (lastPage = page);

export function LevelsScreen() {
  const [list, setList] = useState<LevelList>({ levels: [], problems: [], unreadProgress: [] });
  const [page, setPage] = useState(lastPage);
  const refresh = useCallback(
    () => void request('listLevels').then((outcome) => succeeded(outcome) && setList(outcome.value)),
    [],
  );
  useEffect(refresh, [refresh]);
  useEffect(() => rememberPage(page), [page]);
  const builtIn = list.levels.filter(({ isOwn }) => !isOwn);
  const levelsOf = (set: (typeof SETS)[number]) => builtIn.slice(SETS.indexOf(set) * SET_SIZE).slice(0, SET_SIZE);
  const nameOf = (each: Page): string =>
    each === 'own'
      ? t('editor.own.title')
      : t(`supply.levels.set.${each}`, { won: levelsOf(each).filter(({ best }) => best).length });

  async function importLevel(): Promise<void> {
    const outcome = await request('importLevel');
    if (!succeeded(outcome) || !outcome.value) return;
    showToast({ text: t('editor.imported'), tone: 'plain' });
    setPage('own');
    refresh();
  }
  function newLevel(): void {
    rememberPage('own');
    startEditing();
  }
  return (
    <Dialog title={t('supply.title')} className="levels" onClose={closeMenu}>
      <Tabs pages={PAGES} open={page} turnTo={setPage} nameOf={nameOf} />
      {page === 'own' ? <OwnLevels list={list} refresh={refresh} /> : <BuiltInLevels entries={levelsOf(page)} />}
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
