/** The form for one day at a time: its tickets, line-up, weather and incidents. */

import { Plus, Trash2 } from 'lucide-react';
import { INCIDENT_IDS } from '#shared/content/incidents';
import { WEATHER_KINDS } from '#shared/festival/records';
import { type Plan, type PlannedDay, SCENARIO_LIMITS } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { Button, Check, IconButton } from '../../../ui/controls';
import { newDay, newIncident, newSpell } from '../changes/defaults';
import { withoutDay } from '../changes/programme';
import { edit } from '../editing';
import { useDesk } from '../store';
import { Amount, Choice, Part, seek, TimeChoice } from './fields';
import { type DayProps, Lineup } from './lineup';

function Weather({ day, path, change }: DayProps) {
  const { weather } = day;
  const add = (): void => change({ weather: [...weather, newSpell(day)] });
  return (
    <Part
      title={t('scenarioEditor.weather.title')}
      path={`${path}.weather`}
      addLabel={t('scenarioEditor.weather.add')}
      onAdd={weather.length < SCENARIO_LIMITS.spells ? add : null}
    >
      {weather.map((spell, index) => {
        const set = (part: Partial<typeof spell>): void =>
          change({ weather: weather.with(index, { ...spell, ...part }) });
        return (
          <div key={index} className="fold entries">
            <Choice
              label={t('scenarioEditor.weather.kind')}
              value={spell.kind}
              among={WEATHER_KINDS}
              nameOf={(kind) => t(`scenarioEditor.weather.${kind}`)}
              onChange={(kind) => set({ kind })}
            />
            <TimeChoice
              label={t('scenarioEditor.weather.from')}
              value={spell.from}
              onChange={(from) => set({ from })}
            />
            <TimeChoice
              label={t('scenarioEditor.weather.until')}
              path={`${path}.weather.${index}`}
              value={spell.until}
              onChange={(until) => set({ until })}
            />
            <div className="entry">
              <Check
                label={t('scenarioEditor.weather.severe', { kind: spell.kind })}
                isOn={spell.severe}
                onChange={(severe) => set({ severe })}
              />
              <IconButton
                icon={Trash2}
                label={t('scenarioEditor.weather.remove')}
                onClick={() => (change({ weather: weather.toSpliced(index, 1) }), seek(`${path}.weather`))}
              />
            </div>
          </div>
        );
      })}
    </Part>
  );
}

function Incidents({ day, path, change }: DayProps) {
  const { incidents } = day;
  const add = (): void => change({ incidents: [...incidents, newIncident(day)] });
  return (
    <Part
      title={t('scenarioEditor.incident.title')}
      path={`${path}.incidents`}
      addLabel={t('scenarioEditor.incident.add')}
      onAdd={incidents.length < SCENARIO_LIMITS.incidents ? add : null}
    >
      {incidents.map((incident, index) => {
        const set = (part: Partial<typeof incident>): void =>
          change({ incidents: incidents.with(index, { ...incident, ...part }) });
        return (
          <div key={index} className="fold entries">
            <Choice
              label={t('scenarioEditor.incident.kind')}
              path={`${path}.incidents.${index}.kind`}
              value={incident.kind}
              among={INCIDENT_IDS}
              nameOf={(kind) => t(`incident.${kind}.title`)}
              onChange={(kind) => set({ kind })}
            />
            <div className="row">
              <TimeChoice
                label={t('scenarioEditor.incident.time')}
                path={`${path}.incidents.${index}.time`}
                value={incident.time}
                onChange={(time) => set({ time })}
              />
              <IconButton
                icon={Trash2}
                label={t('scenarioEditor.incident.remove')}
                onClick={() => (change({ incidents: incidents.toSpliced(index, 1) }), seek(`${path}.incidents`))}
              />
            </div>
          </div>
        );
      })}
    </Part>
  );
}

const showDay = (dayIndex: number): void => useDesk.setState({ dayIndex, unfolded: null });

export function DaysForm({ plan }: { plan: Plan }) {
  const { days } = plan;
  // Undo can take away the day that was on show.
  const index = Math.min(
    useDesk(({ dayIndex }) => dayIndex),
    days.length - 1,
  );
  const day = days.at(index);
  const change = (part: Partial<PlannedDay>): void => edit({ days: days.with(index, { ...days[index], ...part }) });
  const path = `days.${index}`;
  function addDay(): void {
    edit({ days: [...days, newDay(days.at(-1))] });
    showDay(days.length);
    seek('days');
  }
  return (
    <>
      <nav className="row tabs" aria-label={t('scenarioEditor.page.days')}>
        {days.map((_, each) => (
          <Button
            key={each}
            look="quiet"
            data-path={each === index ? 'days' : undefined}
            aria-pressed={each === index}
            onClick={() => showDay(each)}
          >
            {t('scenarioEditor.day.name', { day: each + 1 })}
          </Button>
        ))}
        {days.length < SCENARIO_LIMITS.days && (
          <IconButton icon={Plus} label={t('scenarioEditor.day.add')} onClick={addDay} />
        )}
      </nav>
      {day && (
        <>
          <Amount
            label={t('scenarioEditor.day.tickets')}
            value={day.tickets}
            least={1}
            most={SCENARIO_LIMITS.tickets}
            onChange={(tickets) => change({ tickets })}
          />
          <Lineup day={day} path={path} change={change} />
          <Weather day={day} path={path} change={change} />
          <Incidents day={day} path={path} change={change} />
          {days.length > 1 && (
            <Button icon={Trash2} onClick={() => (edit(withoutDay(plan, index + 1)), seek('days'))}>
              {t('scenarioEditor.day.remove', { day: index + 1 })}
            </Button>
          )}
        </>
      )}
    </>
  );
}
