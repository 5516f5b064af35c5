import { Castle, Crown, Flag, type LucideIcon, Sparkles, Tent, TreePine } from 'lucide-react';
import { ACT_OPENS } from '#shared/campaign/acts';
import { sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { FESTIVE, noise, oneOf } from '../../../engine/palette';
import { closeMenu } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { leaveMenusFor } from '../actions';
import { actTitle } from '../describe';
import { type TownStore, useCampaign, useTown } from '../store';

const EMBLEMS: Record<TownStore['ceremony'], LucideIcon> = { 1: Tent, 2: TreePine, 3: Castle, 4: Flag, finale: Crown };

const FLAKES_PER_SECOND = 30;

/** It is made of page elements, because the scene's own confetti would be dimmed behind the dialog. */
const Confetti = ({ seconds }: { seconds: number }) => (
  <div className="confetti" aria-hidden>
    {Array.from({ length: seconds * FLAKES_PER_SECOND }, (_, flake) => (
      <i
        key={flake}
        style={{
          left: `${98 * noise(flake, 1)}%`,
          background: oneOf(FESTIVE, noise(flake, 2)),
          animationDelay: `${0.2 + flake / FLAKES_PER_SECOND}s`,
          animationDuration: `${2.5 + 2 * noise(flake, 3)}s`,
        }}
      />
    ))}
  </div>
);

/** The whole campaign in figures, for the finale. */
function Reckoning({ campaign: { town, realm, actState } }: { campaign: CampaignView }) {
  const fans = useShown(({ pastDays }) => sumOf(pastDays, ({ sawTheirAct }) => sawTheirAct));
  return (
    <dl className="figures">
      <Figure label={t('ceremony.years')}>{actState.days.at(-1)}</Figure>
      <Figure label={t('ceremony.residents')}>{formatCount(town.residents.length)}</Figure>
      <Figure label={t('ceremony.births')}>{formatCount(sumOf(town.pastYears, ({ tally }) => tally.births))}</Figure>
      <Figure label={t('ceremony.settlements')}>{realm.coveredSettlements.length}</Figure>
      <Figure label={t('ceremony.peak')}>{formatCount(useHud('maxAttendeesEver'))}</Figure>
      <Figure label={t('ceremony.fans')}>{formatCount(fans)}</Figure>
    </dl>
  );
}

/** The moment at which an act begins, or the campaign is won. */
export function CeremonyScreen() {
  const [campaign, ceremony] = [useCampaign(), useTown((store) => store.ceremony)];
  if (!campaign) return null;
  const Emblem = EMBLEMS[ceremony];
  const isFinale = ceremony === 'finale';
  return (
    <Dialog
      title={isFinale ? t('ceremony.finaleTitle') : t(actTitle(ceremony))}
      className="ceremony"
      onClose={closeMenu}
    >
      <Confetti seconds={isFinale ? 8 : 2} />
      <Emblem aria-hidden className="emblem" />
      <p>{isFinale ? t('ceremony.finaleStory') : t(`act.${ceremony}.story`)}</p>
      {isFinale ? (
        <Reckoning campaign={campaign} />
      ) : (
        <ul className="unlocks" aria-label={t('ceremony.opens')}>
          {ACT_OPENS[ceremony].map((id) => (
            <li key={id} className="figure">
              <Sparkles aria-hidden />
              {t(id)}
            </li>
          ))}
        </ul>
      )}
      <nav className="row">
        <Button onClick={() => leaveMenusFor('realm')}>{t('ceremony.seeRealm')}</Button>
        <Button look="primary" data-focus onClick={closeMenu}>
          {isFinale ? t('ceremony.playOn') : t('ceremony.carryOn')}
        </Button>
      </nav>
    </Dialog>
  );
}
