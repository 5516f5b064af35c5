import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text/translate';
import { WithKeys } from './controls';

interface HintBoxProps {
  title: string;
  why: string;
  /** Keys go in square brackets. */
  how: string;
  /** They follow the title. */
  children?: ReactNode;
}

/** One thing to learn: what it is, why it matters and how to do it. */
export function HintBox({ title, why, how, children }: HintBoxProps) {
  return (
    <section className="hint" aria-label={t('ui.hint')}>
      <h2>
        <Lightbulb aria-hidden />
        {title}
        {children}
      </h2>
      <p>{why}</p>
      <p className="how">
        <WithKeys text={how} />
      </p>
    </section>
  );
}
