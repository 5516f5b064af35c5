import { CircleCheck, Trash2, TriangleAlert } from 'lucide-react';
import type { Plan } from '#shared/scenario/plan';
import type { Message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { Button } from '../../ui/controls';
import { cautionsOf, problemsOf } from './changes/survey';
import { withoutThings } from './changes/things';
import { edit } from './editing';
import { goToProblem } from './seeking';

/** One stroke of water can leave hundreds of things with nowhere to stand. */
const MOST_LISTED = 20;

/** What keeps the draft from being played, or failing that what deserves a second look. Each leads to its place or its field. */
export function Problems({ plan, saveProblem }: { plan: Plan; saveProblem: Message | null }) {
  const problems = problemsOf(plan);
  const listed = problems.length > 0 ? problems : cautionsOf(plan);
  const strays = problems.flatMap(({ path: [part, index] }) =>
    part === 'things' && typeof index === 'number' ? index : [],
  );
  return (
    <section className="panel problems" aria-label={t('scenarioEditor.problems.label')}>
      {saveProblem && (
        <p className="grave" role="alert">
          {t(saveProblem)}
        </p>
      )}
      <h2 className={problems.length > 0 ? 'grave' : listed.length > 0 ? 'caution' : 'sound'} aria-live="polite">
        {listed.length > 0 ? <TriangleAlert aria-hidden /> : <CircleCheck aria-hidden />}
        {listed.length > problems.length
          ? t('scenarioEditor.caution.count', { count: listed.length })
          : t('scenarioEditor.problems.count', { count: problems.length })}
      </h2>
      {listed.length > 0 && (
        <ul className="scrolling">
          {listed.slice(0, MOST_LISTED).map((problem, index) => (
            <li key={index}>
              <Button look="quiet" onClick={() => goToProblem(problem)}>
                {t(problem.said)}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {strays.length > 0 && (
        <Button icon={Trash2} className="leads-to-scene" onClick={() => edit(withoutThings(plan, strays))}>
          {t('scenarioEditor.problems.removeStrays', { count: strays.length })}
        </Button>
      )}
    </section>
  );
}
