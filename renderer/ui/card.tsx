import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './controls';

/** The panel that describes whatever is selected. */
export function Card({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  return (
    <section className="panel inspector" aria-label="Selection">
      <h2>
        {title}
        <IconButton icon={X} label="Close" onClick={onClose} />
      </h2>
      {children}
    </section>
  );
}
