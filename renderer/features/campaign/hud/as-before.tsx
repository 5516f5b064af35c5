import { FastForward } from 'lucide-react';
import { openPetitionIn } from '#shared/campaign/petitions';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { useCampaign } from '../store';
import { isClosingNight } from './closing-night';

/**
 * The button that repeats the last festival without playing it. In the HUD it is left out while a festival is under
 * way, shut down or yet to be played, and on a closing night, which has a notice of its own. In the town hall it
 * `isAlwaysThere`, and says why it is disabled.
 */
export function AsBefore({ isAlwaysThere = false }: { isAlwaysThere?: boolean }) {
  const [hud, isClosing] = [useHud('campaign'), useShown(isClosingNight)];
  const petition = openPetitionIn(useCampaign()?.petitions ?? []);
  const code = hud?.asBefore?.code;
  const isMoot = isClosing || code === 'underWay' || code === 'neverPlayed' || code === 'shutDown';
  if (!hud || (isMoot && !isAlwaysThere)) return null;
  const obstacle = isClosing ? message('closingNight.toBePlayed') : hud.asBefore?.message;
  const visitors = hud.asBeforeVisitors;
  const promise = petition
    ? message('asBefore.unanswered', { name: petition.name })
    : message('asBefore.promise', { visitors });
  return (
    <Button
      icon={FastForward}
      className="as-before"
      data-control="asBefore"
      disabled={obstacle !== undefined}
      onClick={() => void play({ type: 'runAsBefore' })}
    >
      <span>
        {t('asBefore.button')}
        <small>{t(obstacle ?? promise)}</small>
      </span>
    </Button>
  );
}
