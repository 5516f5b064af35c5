import { ScrollText } from 'lucide-react';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { Button, Dialog } from '../../ui/controls';

const PARTS = ['game', 'translations', 'type', 'icons', 'libraries', 'crowd'] as const;

export function CreditsScreen() {
  return (
    <Dialog title={t('credits.title')} className="credits" onClose={closeMenu}>
      <dl>
        {PARTS.map((part) => (
          <div key={part}>
            <dt>{t(`credits.${part}.part`)}</dt>
            <dd>{t(`credits.${part}.credit`)}</dd>
          </div>
        ))}
      </dl>
      <nav className="row">
        <Button icon={ScrollText} onClick={() => void ask('openLicences')}>
          {t('credits.licences')}
        </Button>
        <Button className="last" data-focus onClick={closeMenu}>
          {t('screen.back')}
        </Button>
      </nav>
    </Dialog>
  );
}
