import { LESSON_IDS } from '#shared/content/goals';
import { type Plan, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { Check } from '../../../ui/controls';
import { edit } from '../editing';
import { Line, Paragraph, toggled } from './fields';

export function AboutForm({ plan: { name, brief, lessons } }: { plan: Plan }) {
  return (
    <>
      <Line
        label={t('scenarioEditor.about.name')}
        value={name}
        most={SCENARIO_LIMITS.name}
        onChange={(text) => edit({ name: text })}
      />
      <Paragraph
        label={t('scenarioEditor.about.brief')}
        value={brief}
        most={SCENARIO_LIMITS.brief}
        onChange={(text) => edit({ brief: text })}
      />
      <h2>{t('scenarioEditor.about.lessons')}</h2>
      <small>{t('scenarioEditor.about.lessonsNote')}</small>
      {LESSON_IDS.map((id) => (
        <Check
          key={id}
          label={t('scenarioEditor.about.lesson', { title: t(`lesson.${id}.title`), place: lessons.indexOf(id) + 1 })}
          isOn={lessons.includes(id)}
          onChange={(isOn) => edit({ lessons: toggled(lessons, id, isOn) })}
        />
      ))}
    </>
  );
}
