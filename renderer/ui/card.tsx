import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text/translate';
import { IconButton } from './controls';
import { LookUpButton } from './look-up';

interface CardProps {
  title: string;
  /** In the handbook. */
  entry: string;
  onClose: () => void;
  children: ReactNode;
}

/** The panel that describes whatever is selected. */
export function Card({ title, entry, onClose, children }: CardProps) {
  return (
    <section className="panel inspector" aria-label={t('ui.selection')} data-entry={entry}>
      <h2>
        {title}
        <LookUpButton entry={entry} />
        <IconButton icon={X} label={t('ui.close')} onClick={onClose} />
      </h2>
      {children}
    </section>
  );
}
