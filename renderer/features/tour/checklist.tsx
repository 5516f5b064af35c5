import { ChevronDown, ChevronUp, ScrollText } from 'lucide-react';
import { create } from 'zustand';
import { t } from '#shared/text/translate';
import { openMenu } from '../../link/actions';
import { onNewWorld, useHud } from '../../link/store';
import { IconButton } from '../../ui/controls';
import { GoalList } from './goal-list';

/** `wasUsed` is for the hint about it: one of its buttons has been pressed. */
const FRESH = { isOpen: true, wasUsed: false };
export const useChecklist = create(() => FRESH);
onNewWorld(() => useChecklist.setState(FRESH));

function showBrief(): void {
  useChecklist.setState({ wasUsed: true });
  openMenu('brief');
}

export function Checklist() {
  const [tour, { isOpen }] = [useHud('tour'), useChecklist()];
  if (!tour) return null;
  const missed = tour.goals.filter(({ isMet }) => isMet === false).length;
  return (
    <section className="panel tour-checklist" data-control="checklist" aria-label={t('checklist.label')}>
      <h2>
        <span>{t('checklist.title', { missed })}</span>
        <IconButton icon={ScrollText} label={t('brief.open')} onClick={showBrief} />
        <IconButton
          icon={isOpen ? ChevronUp : ChevronDown}
          label={t(isOpen ? 'checklist.fold' : 'checklist.unfold')}
          aria-expanded={isOpen}
          onClick={() => useChecklist.setState({ isOpen: !isOpen, wasUsed: true })}
        />
      </h2>
      {isOpen && (
        <div className="scrolling">
          <GoalList {...tour} />
        </div>
      )}
    </section>
  );
}
