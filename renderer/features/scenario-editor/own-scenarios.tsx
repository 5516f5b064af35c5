/** The page of the player's own scenarios, from which they are made, played, edited, shared and deleted. */

import { Import, Pencil, Play, Plus, Star, Trash2, Upload } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { STARS } from '#shared/content/goals';
import type { ListedScenario, ScenarioList } from '#shared/protocol/tour';
import { layoutOfPlan } from '#shared/scenario/layout';
import type { Plan } from '#shared/scenario/plan';
import { nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { request } from '../../link/requests';
import { succeeded } from '../../link/saving';
import { Button, IconButton, takeFocus, useEscape } from '../../ui/controls';
import { LayoutPreview } from '../festival';
import { deleteScenario, exportScenario, noteImport } from './files';
import { useScenario } from './store';
import { editScenario, newScenario } from './visits';

function Thumbnail({ plan }: { plan: Plan }) {
  const layout = useMemo(() => layoutOfPlan(plan), [plan]);
  return <div className="thumbnail">{plan.grounds.length > 0 && <LayoutPreview layout={layout} />}</div>;
}

function Particulars({ entry: { id, plan, best, problem } }: { entry: ListedScenario }) {
  const size = { days: plan.days.length, tickets: Math.max(0, ...plan.days.map(({ tickets }) => tickets)) };
  return (
    <div className="save-text">
      <strong>{t(nameOfScenario(id, plan.name))}</strong>
      <small>{t('scenarioEditor.own.size', size)}</small>
      {problem ? (
        <small className="grave">{t('scenarioEditor.own.unfinished', { problem })}</small>
      ) : (
        <span>
          {STARS.map((star) => (
            <Star key={star} className={best?.stars.includes(star) ? 'earned' : ''} aria-hidden />
          ))}
          <span className="unseen">{t('scenarioEditor.own.stars', { count: best?.stars.length ?? 0 })}</span>
        </span>
      )}
    </div>
  );
}

function OwnScenario({ entry }: { entry: ListedScenario }) {
  const [{ id }, isUnfinished] = [entry, entry.problem !== null];
  const [isConfirming, setConfirming] = useState(false);
  useEscape(isConfirming, () => setConfirming(false));
  return (
    <li className="save">
      <Thumbnail plan={entry.plan} />
      <Particulars entry={entry} />
      {isConfirming ? (
        <>
          <Button key="delete" look="danger" icon={Trash2} onClick={() => void deleteScenario(id)}>
            {t('scenarioEditor.own.deleteForGood')}
          </Button>
          <Button key="keep" ref={takeFocus} onClick={() => setConfirming(false)}>
            {t('scenarioEditor.own.keep')}
          </Button>
        </>
      ) : (
        <>
          <Button icon={Play} disabled={isUnfinished} onClick={() => void request('playScenario', id).then(succeeded)}>
            {t('scenarioEditor.own.play')}
          </Button>
          <IconButton icon={Pencil} label={t('scenarioEditor.own.edit')} onClick={() => void editScenario(id)} />
          <IconButton
            icon={Upload}
            label={t('scenarioEditor.export')}
            disabled={isUnfinished}
            onClick={() => void exportScenario(id)}
          />
          <IconButton icon={Trash2} label={t('scenarioEditor.own.delete')} onClick={() => setConfirming(true)} />
        </>
      )}
    </li>
  );
}

export function OwnScenarios() {
  const [list, setList] = useState<ScenarioList | null>(null);
  useEffect(() => {
    const read = (): void =>
      void request('listScenarios').then((outcome) => succeeded(outcome) && setList(outcome.value));
    read();
    return useScenario.subscribe((now, before) => now.listChanges !== before.listChanges && read());
  }, []);
  const own = list?.scenarios.filter(({ isOwn }) => isOwn) ?? [];
  return (
    <>
      <nav className="row">
        <Button look="primary" icon={Plus} onClick={() => void newScenario()}>
          {t('scenarioEditor.own.new')}
        </Button>
        <Button icon={Import} onClick={() => void request('importScenario').then(noteImport)}>
          {t('scenarioEditor.own.import')}
        </Button>
      </nav>
      <ul className="save-list own-scenarios">
        {own.map((entry) => (
          <OwnScenario key={entry.id} entry={entry} />
        ))}
        {list?.problems.map((problem, index) => (
          <li key={index} className="grave">
            {t('editor.own.problem', { problem })}
          </li>
        ))}
        {list && own.length + list.problems.length === 0 && <li className="empty">{t('scenarioEditor.own.none')}</li>}
      </ul>
    </>
  );
}
