import { t } from '#shared/text/translate';
import { useKey } from '../../../input/prompts';
import { useHand } from '../../../input/workspace';
import { Button } from '../../../ui/controls';
import { goToDesk } from '../actions';
import { DESKS, useCampaign } from '../store';

export function DeskTabs() {
  const [current, key] = [useHand(({ workspaceId }) => workspaceId), useKey('desk')];
  if (!useCampaign()) return null;
  return (
    <nav className="panel row desks" data-control="desks" aria-label={t('desk.tabs')}>
      {DESKS.map((desk) => (
        <Button
          key={desk}
          look="quiet"
          className="leads-to-scene"
          title={t('desk.goThere', { key })}
          aria-pressed={desk === current}
          onClick={() => goToDesk(desk)}
        >
          {t(`desk.name.${desk}`)}
        </Button>
      ))}
    </nav>
  );
}
