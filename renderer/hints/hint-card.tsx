import { Hourglass, Lightbulb, MapPin, X } from 'lucide-react';
import { centreOf } from '#shared/grid';
import { countOf } from '#shared/maths';
import { Button, IconButton, WithKeys } from '../hud/controls';
import { keyFor } from '../input/prompts';
import { view } from '../scene/camera';
import { changeSettings } from '../state/actions';
import { showToast } from '../state/feed';
import { useStore } from '../state/store';
import { useTown } from '../town/store';
import type { Lesson } from './lessons';
import { dueLesson, finishLesson, lessonsIn, nextLesson } from './progress';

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
  const how = useStore((store) => lesson.how((action) => keyFor(store, action))[store.device]);
  const lessons = useStore(lessonsIn);
  const done = useStore(({ settings }) => countOf(lessons, ({ id }) => settings.hintsDone.includes(id)));
  return (
    <>
      <h2>
        <Lightbulb aria-hidden />
        {lesson.title}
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
      </h2>
      <p>{lesson.why}</p>
      <p className="how">
        <WithKeys text={how} />
      </p>
    </>
  );
}

export function HintCard() {
  // Which hint is due depends on the desk too.
  useTown(({ desk }) => desk);
  const [next, due] = [useStore(nextLesson), useStore(dueLesson)];
  return (
    <div className="hint-slot" aria-live="polite">
      {due && (
        <section key={due.id} className="hint" aria-label="Hint">
          <Task lesson={due} />
        </section>
      )}
      {next && !due && (
        <p className="panel hint-waiting">
          <Hourglass aria-hidden />
          {next.waits?.text}
        </p>
      )}
    </div>
  );
}
