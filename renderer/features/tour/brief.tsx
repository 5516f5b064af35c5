import { Play } from 'lucide-react';
import { briefOfScenario, nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { useHud, useShown } from '../../link/store';
import { Button, Dialog } from '../../ui/controls';
import { TeachMe } from '../hints';
import { GoalList, withoutFigure } from './goal-list';
import { Reading } from './reading';

export function BriefScreen() {
  const tour = useHud('tour');
  const hasBegun = useShown(({ hud }) => hud.time > 0);
  if (!tour) return null;
  return (
    <Dialog title={t(nameOfScenario(tour.id, tour.name))} className="tour-brief" onClose={closeMenu}>
      <div className="scrolling">
        <Reading label={t('brief.open')}>
          <p>{t(briefOfScenario(tour.id, tour.brief))}</p>
        </Reading>
        <GoalList {...tour} goals={hasBegun ? tour.goals : tour.goals.map(withoutFigure)} />
      </div>
      <small>{t('brief.rules', { days: tour.days })}</small>
      <nav className="row">
        {tour.lessons.length > 0 && <TeachMe lessonIds={tour.lessons} />}
        <Button look="primary" className="last" icon={Play} data-focus onClick={closeMenu}>
          {t(hasBegun ? 'brief.close' : 'brief.begin')}
        </Button>
      </nav>
    </Dialog>
  );
}
