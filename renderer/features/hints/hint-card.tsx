import { Hourglass, MapPin, SkipForward, X } from 'lucide-react';
import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { countOf } from '#shared/maths';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../input/key-cap';
import { useDevice, useKeyNamer } from '../../input/prompts';
import { changeSettings } from '../../link/actions';
import { showToast } from '../../link/feed';
import { type Shown, shownNow, useShown, useStore } from '../../link/store';
import { Button, IconButton } from '../../ui/controls';
import { useEachFrame } from '../../ui/each-frame';
import { HintBox } from '../../ui/hint-box';
import type { Lesson } from '../feature';
import { finishLesson, lessonsIn, showPlace, skipAhead, useHints } from './progress';

function stopHints(): void {
  changeSettings({ showHints: false });
  showToast({ text: t('hints.turnedOff'), tone: 'plain' });
}

/** What a hint says can depend on any store, such as which tab is open, so it is read on every frame. */
function useWords(read: (shown: Shown) => string): string {
  const [words, setWords] = useState(() => read(shownNow()));
  useEachFrame(() => setWords(read(shownNow())));
  return words;
}

function Task({ lesson }: { lesson: Lesson }) {
  const why = useWords((shown) => t(typeof lesson.why === 'function' ? lesson.why(shown) : lesson.why));
  const hasPlace = useShown((shown) => lesson.place?.(shown) !== undefined);
  const [device, key] = [useDevice(), useKeyNamer()];
  const how = useWords((shown) => lesson.how(device, key, shown));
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
          <KeyCap action="showHint" />
        </Button>
      )}
      <Button look="quiet" onClick={() => finishLesson(lesson)}>
        {t('hints.skip')}
        <KeyCap action="skipHint" />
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
          <Button className="leads-to-scene" icon={SkipForward} data-call onClick={skipAhead}>
            {t('keyAction.skip')}
            <KeyCap action="skip" />
          </Button>
        </p>
      )}
    </div>
  );
}
