/** What a settlement's run is worth: beside the board while it is laid out, and in the result after a win. */

import type { Stakes, Worth } from '#shared/supply/run';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { gainOf, jobsByGain } from '../gains';
import { isLayingOut, type Play, selectedPiece } from '../store';

/** More would not leave the board in sight. */
const MOST_JOBS = 2;
const FIGURES = ['crates', 'benchMonths', 'coins'] as const;

interface Column {
  run: 'plain' | 'own' | 'last' | 'this' | 'par';
  worth: Worth;
}

function WorthTable({ columns }: { columns: Column[] }) {
  const [first, ...others] = columns.map(({ worth }) => worth);
  const rows = [
    ...jobsByGain(first, ...others)
      .slice(0, MOST_JOBS)
      .map((job) => ({
        key: job,
        name: t(first.jobs[job].name),
        cellOf: ({ jobs }: Worth) => t('supply.worth.years', { years: jobs[job].years ?? 0 }),
      })),
    ...FIGURES.map((figure) => ({
      key: figure,
      name: t(`supply.worth.${figure}`),
      cellOf: (worth: Worth) => formatCount(worth[figure]),
    })),
  ];
  return (
    <table className="worths">
      <thead>
        <tr>
          <th scope="col">{t('supply.worth.with')}</th>
          {columns.map(({ run }) => (
            <th key={run} scope="col" className={run}>
              {t(`supply.worth.run.${run}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, cellOf }) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            {columns.map(({ run, worth }) => (
              <td key={run} className={run}>
                {cellOf(worth)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ParGain({ stakes: { held, par } }: { stakes: Stakes }) {
  const isBehind = par.crates >= held.crates && par.benchMonths >= held.benchMonths;
  const gain = isBehind ? gainOf(held, par, 'par') : null;
  return gain && <p className="gain">{t(gain)}</p>;
}

/** It makes way for the inspector. */
export function StakesPanel({ play }: { play: Play }) {
  const { stakes } = play.entry;
  if (!stakes || !isLayingOut(play) || selectedPiece(play)) return null;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
    <section className="panel stakes scrolling" tabIndex={0} aria-label={t('supply.worth.title')}>
      <h2>{t('supply.worth.title')}</h2>
      <ParGain stakes={stakes} />
      <WorthTable
        columns={[
          { run: stakes.hasRun ? 'own' : 'plain', worth: stakes.held },
          { run: 'par', worth: stakes.par },
        ]}
      />
      <small>{t('supply.worth.how', { isLinked: stakes.isLinked })}</small>
    </section>
  );
}

export function Winnings({ play: { entry, stakesBefore: before } }: { play: Play }) {
  const { stakes, level } = entry;
  if (!stakes || !before) return null;
  const gain = gainOf(before.held, stakes.held, before.hasRun ? 'last' : 'plain');
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
    <section className="figure winnings scrolling" tabIndex={0} aria-label={t('supply.worth.title')}>
      <div>
        <p>{t('supply.result.haulage', { settlement: level.name, crates: stakes.held.crates })}</p>
        {gain ? <p className="gain">{t(gain)}</p> : <ParGain stakes={stakes} />}
      </div>
      <WorthTable
        columns={[
          { run: before.hasRun ? 'last' : 'plain', worth: before.held },
          { run: 'this', worth: stakes.held },
          { run: 'par', worth: stakes.par },
        ]}
      />
    </section>
  );
}
