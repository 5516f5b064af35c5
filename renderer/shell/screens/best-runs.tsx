import { useEffect, useState } from 'react';
import { changesOf } from '#shared/hud/starts';
import type { Run } from '#shared/player/runs';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { Button, Dialog } from '../../ui/controls';
import { formatDate } from '../../ui/dates';

const COLUMNS = ['score', 'site', 'days', 'peak', 'cause', 'date'] as const;

export function BestRunsScreen() {
  const [runs, setRuns] = useState<Run[]>();
  useEffect(() => {
    void ask('listBestRuns').then((outcome) => setRuns(outcome.ok ? outcome.value : []));
  }, []);
  return (
    <Dialog title={t('bestRuns.title')} className="best-runs" onClose={closeMenu}>
      {runs?.length === 0 && <p className="empty">{t('bestRuns.empty')}</p>}
      {runs && runs.length > 0 && (
        <table>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column}>{t(`bestRuns.column.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.map(({ runId, score, location, day, maxAttendeesEver, cause, endedAtMs, variant }) => (
              <tr key={runId}>
                <th scope="row">{formatCount(score)}</th>
                <td>
                  {t(`newGame.site.${location}.name`)}
                  {variant && <small>{t(changesOf(variant))}</small>}
                </td>
                <td>{formatCount(day)}</td>
                <td>{formatCount(maxAttendeesEver)}</td>
                <td>{t(`bestRuns.cause.${cause}`)}</td>
                <td>{formatDate(endedAtMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Button onClick={closeMenu}>{t('screen.back')}</Button>
    </Dialog>
  );
}
