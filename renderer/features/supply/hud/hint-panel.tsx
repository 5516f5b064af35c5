/** The button that asks for a hint, and the hint itself. */

import { ChevronLeft, ChevronRight, Lightbulb, X } from 'lucide-react';
import { formatSpot } from '#shared/supply/board';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { Button, IconButton } from '../../../ui/controls';
import { ghostsOf, hasHints, HINT_GRADES, hintGradeOf, showHint, wordsOfHint } from '../hints';
import { changePlay, isLayingOut, type Play } from '../store';

function wordsOfGhosts(play: Play, isAll: boolean): string {
  const next = ghostsOf(play).at(0);
  if (!next) return t('supply.hint.placed', { isAll });
  return t('supply.hint.ghosts', {
    piece: message(`supply.kind.${next.kind}`),
    start: formatSpot(next.start),
    end: formatSpot(next.end),
  });
}

export function HintPanel({ play }: { play: Play }) {
  const { entry, hintGrade } = play;
  const grade = hintGradeOf(play);
  if (!hasHints(entry) || !isLayingOut(play)) return null;
  const isLast = hintGrade === HINT_GRADES.length - 1;
  // One button opens, advances and at last closes the hints, so that it keeps the focus from press to press.
  const goOn = (): void => {
    if (grade) changePlay(isLast ? { isHintOpen: false } : { hintGrade: hintGrade + 1 });
    else showHint();
  };
  return (
    <section className="panel graded-hint" aria-label={t('supply.hint.title')}>
      {grade && (
        <h2>
          {t('supply.hint.heading', { grade, position: hintGrade + 1, count: HINT_GRADES.length })}
          <IconButton icon={X} label={t('supply.hint.close')} onClick={() => changePlay({ isHintOpen: false })} />
        </h2>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it */}
      <p className="scrolling" tabIndex={grade ? 0 : undefined} aria-live="polite">
        {grade === 'idea' || grade === 'where'
          ? wordsOfHint(entry, grade)
          : grade && wordsOfGhosts(play, grade === 'all')}
      </p>
      <div className="row">
        {grade && hintGrade > 0 && (
          <IconButton
            icon={ChevronLeft}
            label={t('supply.hint.earlier')}
            onClick={() => changePlay({ hintGrade: hintGrade - 1 })}
          />
        )}
        <Button look={grade ? 'plain' : 'quiet'} icon={grade ? ChevronRight : Lightbulb} onClick={goOn}>
          {t('supply.hint.goOn', { grade: grade ?? 'none' })}
        </Button>
      </div>
    </section>
  );
}
