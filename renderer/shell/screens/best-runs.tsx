import { useEffect, useState } from 'react';
import type { Run } from '#shared/player/runs';
import { capitalised, formatCount } from '#shared/text/words';
import { closeMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { Button, Dialog } from '../../ui/controls';
import { formatDate } from './save-card';

export function BestRunsScreen() {
  const [runs, setRuns] = useState<Run[]>();
  useEffect(() => {
    void ask('listBestRuns').then((outcome) => setRuns(outcome.ok ? outcome.value : []));
  }, []);
  return (
    <Dialog title="Best runs" className="best-runs" onClose={closeMenu}>
      {runs?.length === 0 && <p className="empty">A festival is listed here once it has been shut down.</p>}
      {runs && runs.length > 0 && (
        <table>
          <thead>
            <tr>
              {['Score', 'Site', 'Days', 'Peak', 'Ended by', 'Date'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.map(({ runId, score, location, day, maxAttendeesEver, cause, endedAtMs }) => (
              <tr key={runId}>
                <th scope="row">{formatCount(score)}</th>
                <td>{capitalised(location)}</td>
                <td>{day}</td>
                <td>{formatCount(maxAttendeesEver)}</td>
                <td>{cause}</td>
                <td>{formatDate(endedAtMs)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Button onClick={closeMenu}>Back</Button>
    </Dialog>
  );
}
