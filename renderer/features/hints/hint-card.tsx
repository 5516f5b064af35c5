import { Hourglass, MapPin, SkipForward, X } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { countOf } from '#shared/maths';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../input/key-cap';
import { useDevice, useKeyNamer } from '../../input/prompts';
import { changeSettings } from '../../link/actions';
import { showToast } from '../../link/feed';
import { ask } from '../../link/requests';
import { useShown, useStore } from '../../link/store';
import { Button, IconButton } from '../../ui/controls';
import { HintBox } from '../../ui/hint-box';
import type { Lesson } from '../feature';
import { finishLesson, lessonsIn, showPlace, useHints } from './progress';

function stopHints(): void {
  changeSettings({ showHints: false });
  showToast({ text: t('hints.turnedOff'), tone: 'plain' });
}

function Task({ lesson }: { lesson: Lesson }) {
  const why = useShown((shown) => t(typeof lesson.why === 'function' ? lesson.why(shown) : lesson.why));
  const hasPlace = useShown((shown) => lesson.place?.(shown) !== undefined);
  const how = lesson.how(useDevice(), useKeyNamer());
  const lessons = useShown(useShallow(lessonsIn));
  const left = useStore(({ settings }) =>
    countOf(lessons, ({ id }) => id !== lesson.id && !settings.hintsDone.includes(id)),
  );
  return (
    <HintBox title={t(lesson.title)} why={why} how={how}>
      <small>{t('hints.progress', { left })}</small>
      {hasPlace && (
        <Button look="quiet" icon={MapPin} onClick={() => showPlace(lesson)}>
          {t('hints.showMe')}
        </Button>
      )}
      <Button look="quiet" onClick={() => finishLesson(lesson)}>
        {t('hints.skip')}
      </Button>
      <IconButton icon={X} label={t('hints.turnOff')} onClick={stopHints} />
    </HintBox>
  );
}

export function HintCard() {
  const { next, due } = useHints();
  return (
    <div className="hint-area" aria-live="polite">
      {due && <Task key={due.id} lesson={due} />}
      {next?.waits && !due && (
        <p className="panel hint-waiting">
          <Hourglass aria-hidden />
          {t(next.waits.text)}
          <Button className="leads-to-scene" icon={SkipForward} data-call onClick={() => void ask('skipAhead')}>
            {t('keyAction.skip')}
            <KeyCap action="skip" />
          </Button>
        </p>
      )}
    </div>
  );
}
