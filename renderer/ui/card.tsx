import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text/translate';
import { IconButton } from './controls';

/** The panel that describes whatever is selected. */
export function Card({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  return (
    <section className="panel inspector" aria-label={t('ui.selection')}>
      <h2>
        {title}
        <IconButton icon={X} label={t('ui.close')} onClick={onClose} />
      </h2>
      {children}
    </section>
  );
}
