/** The sandbox's own panel. Whatever is wanted less often is on the screen that it opens. */

import { BrushCleaning, SlidersHorizontal, Users } from 'lucide-react';
import { useState } from 'react';
import { CROWD_STEPS } from '#shared/hud/crowd-steps';
import { clamp } from '#shared/maths';
import type { SandboxHud } from '#shared/protocol/tour';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { openMenu, play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';

/** While the clock runs, fans may come in by the gates and take the last places before the command is run. */
const PLACES_IN_DOUBT = 50;

function Summon({ tickets, room }: SandboxHud) {
  const [chosen, choose] = useState<number>();
  const wanted = chosen ?? (tickets || CROWD_STEPS[0]);
  const sizes = [...new Set([...CROWD_STEPS, wanted])].toSorted((a, b) => a - b);
  const isPaused = useShown(({ speed }) => speed === 0);
  const people = clamp(isPaused ? room : room - PLACES_IN_DOUBT, 0, wanted);
  return (
    <>
      <div className="row">
        <Button
          look="primary"
          icon={Users}
          disabled={people < 1}
          title={t('sandboxMode.summonTip')}
          onClick={() => void play({ type: 'summon', people })}
        >
          {t('sandboxMode.summon')}
        </Button>
        <select
          aria-label={t('sandboxMode.howMany')}
          value={wanted}
          onChange={({ target }) => choose(Number(target.value))}
        >
          {sizes.map((size) => (
            <option key={size} value={size}>
              {formatCount(size)}
            </option>
          ))}
        </select>
      </div>
      {people < wanted && <small>{t('sandboxMode.room', { room: people })}</small>}
    </>
  );
}

export function SandboxPanel() {
  const sandbox = useHud('sandbox');
  if (!sandbox) return null;
  return (
    <section className="panel sandbox-panel" aria-label={t('sandboxMode.title')}>
      <Summon {...sandbox} />
      <Button
        look="quiet"
        icon={BrushCleaning}
        title={t('sandboxMode.clearTip')}
        onClick={() => void play({ type: 'clearGrounds' })}
      >
        {t('sandboxMode.clear')}
      </Button>
      <Button look="quiet" icon={SlidersHorizontal} onClick={() => openMenu('sandbox')}>
        {t('sandboxMode.more')}
      </Button>
    </section>
  );
}
