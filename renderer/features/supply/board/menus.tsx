/** The screens that stand in for the pause menu and for “How to play” on a board. */

import { ArrowLeft, BookOpen, Play, Settings } from 'lucide-react';
import { PIECES } from '#shared/supply/board';
import { KINDS } from '#shared/supply/level';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { closeMenu, openMenu } from '../../../link/actions';
import { Button, Dialog } from '../../../ui/controls';
import { KIND_ICONS } from './parts';
import type { WayBack } from './way-back';

export function BoardMenu({ wayBack, onLeave }: { wayBack: WayBack; onLeave: () => void }) {
  return (
    <Dialog title={t('supply.title')} onClose={closeMenu}>
      <nav className="menu">
        <Button look="primary" icon={Play} onClick={closeMenu}>
          {t('supply.menu.resume')}
        </Button>
        <Button icon={BookOpen} onClick={() => openMenu('help')}>
          {t('supply.menu.rules')}
        </Button>
        <Button icon={Settings} onClick={() => openMenu('settings')}>
          {t('supply.menu.settings')}
        </Button>
        <Button icon={ArrowLeft} onClick={onLeave}>
          {t(wayBack.menuLabel)}
        </Button>
      </nav>
    </Dialog>
  );
}

export const RULES = ['shuttle', 'passing', 'filters', 'collisions'] as const;

export function RulesScreen() {
  return (
    <Dialog title={t('supply.rules.title')} className="help" onClose={closeMenu}>
      <div className="columns">
        <ul className="lessons">
          {RULES.map((rule) => (
            <li key={rule}>
              <p>
                <strong>{t(`supply.rules.${rule}.title`)}</strong>
                {t(`supply.rules.${rule}.text`)}
              </p>
            </li>
          ))}
        </ul>
        <ul className="lessons guide">
          {KINDS.map((kind) => {
            const Icon = KIND_ICONS[kind];
            return (
              <li key={kind}>
                <Icon aria-hidden />
                <p>
                  <strong>
                    {t('supply.rules.status', { piece: message(`supply.kind.${kind}`), status: PIECES[kind].status })}
                  </strong>
                  {t('supply.rules.moves', { kind })}
                </p>
              </li>
            );
          })}
        </ul>
      </div>
      <Button look="primary" onClick={closeMenu}>
        {t('supply.rules.close')}
      </Button>
    </Dialog>
  );
}
