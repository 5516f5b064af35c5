import { Hourglass, MapPin, X } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { centreOf } from '#shared/grid';
import { countOf } from '#shared/maths';
import { view } from '../../engine/camera';
import { useDevice, useKeyNamer } from '../../input/prompts';
import { changeSettings } from '../../link/actions';
import { showToast } from '../../link/feed';
import { useShown, useStore } from '../../link/store';
import { Button, IconButton } from '../../ui/controls';
import { HintBox } from '../../ui/hint-box';
import type { Lesson } from '../feature';
import { finishLesson, lessonsIn, useHints } from './progress';

function stopHints(): void {
  changeSettings({ showHints: false });
  showToast({ text: 'Hints are off. Settings can bring them back.', tone: 'plain' });
}

function showPlace({ place }: Lesson): void {
  const { shown } = useStore.getState();
  const area = shown && place?.(shown);
  if (area) view.lookAt(centreOf(area));
}

function Task({ lesson }: { lesson: Lesson }) {
  const how = lesson.how(useKeyNamer())[useDevice()];
  const lessons = useShown(useShallow(lessonsIn));
  const done = useStore(({ settings }) => countOf(lessons, ({ id }) => settings.hintsDone.includes(id)));
  return (
    <HintBox title={lesson.title} why={lesson.why} how={how}>
      <small>
        {Math.min(done + 1, lessons.length)} of {lessons.length}
      </small>
      {lesson.place && (
        <Button look="quiet" icon={MapPin} onClick={() => showPlace(lesson)}>
          Show me
        </Button>
      )}
      <Button look="quiet" onClick={() => finishLesson(lesson)}>
        Skip this
      </Button>
      <IconButton icon={X} label="Turn hints off" onClick={stopHints} />
    </HintBox>
  );
}

export function HintCard() {
  const { next, due } = useHints();
  return (
    <div className="hint-area" aria-live="polite">
      {due && <Task key={due.id} lesson={due} />}
      {next && !due && (
        <p className="panel hint-waiting">
          <Hourglass aria-hidden />
          {next.waits?.text}
        </p>
      )}
    </div>
  );
}
