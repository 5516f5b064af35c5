import { Castle, Flag, type LucideIcon, Sparkles, Tent, TreePine } from 'lucide-react';
import { type Act, ACT_OPENS } from '#shared/campaign/acts';
import type { CampaignView } from '#shared/protocol/campaign';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { Button, Dialog } from '../../../ui/controls';
import { leaveMenusFor } from '../actions';
import { actTitle } from '../describe';
import { findResident } from '../people/character';
import { Speech } from '../people/speech';
import { useCampaign, useTown } from '../store';
import { Confetti } from './confetti';
import { Ending } from './ending';
import { ActPressure } from './pressure';

const EMBLEMS: Record<Act, LucideIcon> = { 1: Tent, 2: TreePine, 3: Castle, 4: Flag };

const SECONDS_PER_LINE = 0.9;

/** The scene that opens an act: three residents speak, beside what the act opens and what it has to contend with. */
function Opening({ campaign: { town, opening, pressure }, act }: { campaign: CampaignView; act: Act }) {
  const Emblem = EMBLEMS[act];
  return (
    <Dialog title={t(actTitle(act))} className="ceremony" onClose={closeMenu}>
      {act > 1 && <Confetti seconds={2} />}
      <Emblem aria-hidden className="emblem" />
      <p>{t(`act.${act}.story`)}</p>
      <ol className="lines scrolling" aria-label={t('ceremony.scene')}>
        {opening.map(({ residentId, text }, line) => (
          <li key={text.id} style={{ animationDelay: `${line * SECONDS_PER_LINE}s` }}>
            <Speech town={town} speaker={findResident(town, residentId)} words={t(text)} />
          </li>
        ))}
      </ol>
      <section className="figure prospect">
        <h2>{t('ceremony.opens')}</h2>
        <ul className="unlocks">
          {ACT_OPENS[act].map((id) => (
            <li key={id}>
              <Sparkles aria-hidden />
              {t(id)}
            </li>
          ))}
        </ul>
        <ActPressure pressure={pressure} explains />
      </section>
      <nav className="row">
        {act > 1 && <Button onClick={() => leaveMenusFor('realm')}>{t('ceremony.seeRealm')}</Button>}
        <Button look="primary" data-focus onClick={closeMenu}>
          {t('ceremony.carryOn')}
        </Button>
      </nav>
    </Dialog>
  );
}

/** The moment at which an act begins, or the campaign is won. */
export function CeremonyScreen() {
  const [campaign, ceremony] = [useCampaign(), useTown((store) => store.ceremony)];
  if (!campaign) return null;
  return ceremony === 'finale' ? <Ending campaign={campaign} /> : <Opening campaign={campaign} act={ceremony} />;
}
