/** The form for the goals, under their three stars. */

import { MEASURE_IDS, type MeasureId, MEASURES, type Star, STARS } from '#shared/content/goals';
import { type Goal, type Plan, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { subjectOf } from '#shared/scenario/problems';
import { nameOfSubject, wordsOfGoal } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { newGoal, targetFor } from '../changes/defaults';
import { withOwnIds } from '../changes/programme';
import { edit } from '../editing';
import { useDesk } from '../store';
import { Amount, Choice, Fold, Part, seek } from './fields';

/** These run from 0 to 100. */
const PERCENTAGES: readonly MeasureId[] = ['admitted', 'sawTheirAct', 'joy', 'fanJoy', 'lostTo'];

const setGoals = (goals: Goal[]): void => edit({ goals: withOwnIds(goals) });

function GoalFields({ plan: { goals, days }, index }: { plan: Plan; index: number }) {
  const goal = goals[index];
  const set = (part: Partial<Goal>): void => setGoals(goals.with(index, { ...goal, ...part }));
  const [subjects, isPercentage] = [MEASURES[goal.measure].of, PERCENTAGES.includes(goal.measure)];
  return (
    <>
      <Choice
        label={t('scenarioEditor.goal.measure')}
        value={goal.measure}
        among={MEASURE_IDS}
        nameOf={(measure) => t(`measure.${measure}.name`)}
        onChange={(measure) =>
          set({ measure, id: undefined, of: MEASURES[measure].of?.[0], target: targetFor(measure, days) })
        }
      />
      {subjects && (
        <Choice
          label={t('scenarioEditor.goal.subject')}
          path={`goals.${index}.of`}
          value={subjectOf(goal)}
          among={subjects}
          nameOf={(subject) => subject && t(nameOfSubject(goal.measure, subject))}
          onChange={(subject) => set({ of: subject })}
        />
      )}
      <Amount
        label={t(`scenarioEditor.goal.${MEASURES[goal.measure].bound}`)}
        value={goal.target}
        least={0}
        most={isPercentage ? 100 : SCENARIO_LIMITS.tickets}
        every={isPercentage ? 1 : undefined}
        onChange={(target) => set({ target })}
      />
      <Choice
        label={t('scenarioEditor.goal.when')}
        path={`goals.${index}.day`}
        value={goal.day}
        among={[undefined, ...days.map((_, each) => each + 1)]}
        nameOf={(day) => (day ? t('scenarioEditor.day.name', { day }) : t('scenarioEditor.goal.everyDay'))}
        onChange={(day) => set({ day })}
      />
    </>
  );
}

export function GoalsForm({ plan }: { plan: Plan }) {
  const { goals } = plan;
  function add(star: Star): void {
    setGoals([...goals, newGoal(star, plan)]);
    useDesk.setState({ unfolded: goals.length });
    seek(`goals.${goals.length}`);
  }
  const bare = STARS.find((star) => goals.every((goal) => goal.star !== star)) ?? STARS[0];
  return (
    <>
      <small>{t('scenarioEditor.goal.note')}</small>
      {STARS.map((star) => (
        <Part
          key={star}
          title={t(`scenarioEditor.goal.star.${star}`)}
          path={star === bare ? 'goals' : `star.${star}`}
          addLabel={t('scenarioEditor.goal.add')}
          onAdd={goals.length < SCENARIO_LIMITS.goals ? () => add(star) : null}
        >
          {goals.map(
            (goal, index) =>
              goal.star === star && (
                <Fold
                  key={index}
                  index={index}
                  path={`goals.${index}`}
                  summary={t(wordsOfGoal({ ...goal, subject: subjectOf(goal) }))}
                  removeLabel={t('scenarioEditor.goal.remove')}
                  onRemove={() => (setGoals(goals.toSpliced(index, 1)), seek('goals'))}
                >
                  <GoalFields plan={plan} index={index} />
                </Fold>
              ),
          )}
        </Part>
      ))}
    </>
  );
}
