/** The forms for the parts of a level that are not painted: its name, size, stock and demands. */

import { useRef } from 'react';
import { KINDS, type Level, LIMITS } from '#shared/supply/level';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { Button, Dialog } from '../../ui/controls';
import { Stepper } from '../../ui/stepper';
import { CargoIcon } from '../supply';
import { cutOffBy } from './contents';
import { edit, editDemand, resize } from './editing';
import { changeDraft, type Size } from './store';

const SIDE = { least: LIMITS.leastSide, most: LIMITS.mostSide };

export function Particulars({ level }: { level: Level }) {
  const { width, height, stock } = level;
  /** Everything typed in one visit to the name's field is one step of undo. */
  const hasTyped = useRef(false);
  return (
    <section className="panel form" aria-label={t('editor.level')}>
      <input
        type="text"
        aria-label={t('editor.name')}
        maxLength={LIMITS.name}
        value={level.name}
        onFocus={() => (hasTyped.current = false)}
        onChange={({ target }) => {
          edit({ name: target.value }, hasTyped.current);
          hasTyped.current = true;
        }}
      />
      <span>{t('editor.width')}</span>
      <Stepper
        label={t('editor.width')}
        value={width}
        {...SIDE}
        onChange={(value) => resize(level, { width: value, height })}
      />
      <span>{t('editor.height')}</span>
      <Stepper
        label={t('editor.height')}
        value={height}
        {...SIDE}
        onChange={(value) => resize(level, { width, height: value })}
      />
      <h2>{t('editor.stock.title')}</h2>
      {KINDS.flatMap((kind) => [
        <span key={kind}>{t(`editor.stock.${kind}`)}</span>,
        <Stepper
          key={`${kind} count`}
          label={t(`editor.stock.${kind}`)}
          value={stock[kind] ?? 0}
          least={0}
          most={LIMITS.count}
          onChange={(count) => edit({ stock: { ...stock, [kind]: count } })}
        />,
      ])}
    </section>
  );
}

export function DemandForms({ level }: { level: Level }) {
  if (level.demands.length === 0) return null;
  return (
    <ul className="panel scrolling" aria-label={t('supply.demands.title')}>
      {level.demands.map(({ at, cargo, amount, deadline }, index) => (
        <li key={at.join()} className="form">
          <h2>
            {t('editor.demand.title', { camp: index + 1, cargo })}
            <CargoIcon cargo={cargo} />
          </h2>
          <span>{t('editor.demand.crates')}</span>
          <Stepper
            label={t('editor.demand.cratesOf', { camp: index + 1 })}
            value={amount}
            least={1}
            most={LIMITS.count}
            onChange={(value) => editDemand(level, index, { amount: value })}
          />
          <span>{t('editor.demand.byTurn')}</span>
          <Stepper
            label={t('editor.demand.deadlineOf', { camp: index + 1 })}
            value={deadline}
            least={1}
            most={LIMITS.count}
            onChange={(value) => editDemand(level, index, { deadline: value })}
          />
        </li>
      ))}
    </ul>
  );
}

const keepSize = (): void => changeDraft({ resizing: null });

export function ResizeWarning({ level, size }: { level: Level; size: Size }) {
  const lost = cutOffBy(level, size);
  const losses = (['walls', 'productions', 'demands'] as const)
    .filter((part) => lost[part].length > 0)
    .map((part) => message(`editor.resize.${part}`, { count: lost[part].length }));
  return (
    <Dialog title={t('editor.resize.title')} className="trouble" onClose={keepSize}>
      <p>{t('editor.resize.loss', { ...size, losses })}</p>
      <nav className="row">
        <Button look="danger" onClick={() => resize(level, size, true)}>
          {t('editor.resize.confirm')}
        </Button>
        <Button className="last" data-focus onClick={keepSize}>
          {t('editor.resize.keep')}
        </Button>
      </nav>
    </Dialog>
  );
}
