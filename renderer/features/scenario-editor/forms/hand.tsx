import { MOST_TEAMS } from '#shared/content/crew';
import { KIT_KINDS } from '#shared/content/facilities';
import { MAX_ATTENDEES, slotsAt } from '#shared/content/progression';
import { type Plan, RULE_CARDS, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { Check } from '../../../ui/controls';
import { Stepper } from '../../../ui/stepper';
import { edit } from '../editing';
import { Amount, toggled } from './fields';

/** What the player is given to work with. */
export function HandForm({ plan: { record, crew, kit, cards } }: { plan: Plan }) {
  return (
    <>
      <Amount
        label={t('scenarioEditor.hand.record')}
        value={record}
        least={0}
        most={MAX_ATTENDEES}
        onChange={(people) => edit({ record: people })}
      />
      <small>{t('scenarioEditor.hand.slots', { slots: slotsAt(record) })}</small>
      <Amount
        label={t('scenarioEditor.hand.crew')}
        value={crew}
        least={1}
        most={MOST_TEAMS}
        onChange={(teams) => edit({ crew: teams })}
      />
      <h2>{t('scenarioEditor.hand.kit')}</h2>
      <small>{t('scenarioEditor.hand.kitNote')}</small>
      {KIT_KINDS.map((kind) => (
        <div key={kind} className="entry">
          <span>{t(`facility.${kind}.title`)}</span>
          <Stepper
            label={t(`facility.${kind}.title`)}
            value={kit[kind] ?? 0}
            least={0}
            most={SCENARIO_LIMITS.pieces}
            onChange={(count) => edit({ kit: { ...kit, [kind]: count || undefined } })}
          />
        </div>
      ))}
      <h2>{t('scenarioEditor.hand.cards')}</h2>
      {RULE_CARDS.map((id) => (
        <div key={id} data-path={cards.includes(id) ? `cards.${cards.lastIndexOf(id)}` : undefined}>
          <Check
            label={t(`card.${id}.name`)}
            isOn={cards.includes(id)}
            onChange={(isOn) => edit({ cards: toggled(cards, id, isOn) })}
          />
          <small>{t(`card.${id}.gain`)}</small>
        </div>
      ))}
    </>
  );
}
