import { t } from '#shared/text/translate';
import { Headliner } from './headliner';
import { Timeline } from './timeline';

export function LineUp() {
  return (
    <section className="panel lineup" aria-label={t('lineup.title')}>
      <Headliner />
      <Timeline />
    </section>
  );
}
