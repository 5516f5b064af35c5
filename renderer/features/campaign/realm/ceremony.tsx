import { Castle, Crown, Flag, type LucideIcon, Sparkles, Tent, TreePine } from 'lucide-react';
import { ACTS } from '#shared/campaign/acts';
import { sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { formatCount } from '#shared/text/words';
import { FESTIVE, noise, oneOf } from '../../../engine/palette';
import { closeMenu } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { leaveMenusFor } from '../actions';
import { type TownStore, useCampaign, useTown } from '../store';

const EMBLEMS: Record<TownStore['ceremony'], LucideIcon> = { 1: Tent, 2: TreePine, 3: Castle, 4: Flag, finale: Crown };

const FLAKES_PER_SECOND = 30;

/** In the page and not in the scene, which lies dimmed behind the dialog. */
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

function Reckoning({ campaign: { town, realm, actState } }: { campaign: CampaignView }) {
  const fans = useShown(({ pastDays }) => sumOf(pastDays, ({ sawTheirAct }) => sawTheirAct));
  return (
    <dl className="figures">
      <Figure label="Years">{actState.days.at(-1)}</Figure>
      <Figure label="Residents">{formatCount(town.residents.length)}</Figure>
      <Figure label="Born here">{formatCount(sumOf(town.pastYears, ({ tally }) => tally.births))}</Figure>
      <Figure label="Settlements">{realm.coveredSettlements.length}</Figure>
      <Figure label="Greatest night">{formatCount(useHud('maxAttendeesEver'))}</Figure>
      <Figure label="Saw their act">{formatCount(fans)}</Figure>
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
      title={isFinale ? 'Encore!' : `Act ${ceremony}: ${ACTS[ceremony].name}`}
      className="ceremony"
      onClose={closeMenu}
    >
      <Confetti seconds={isFinale ? 8 : 2} />
      <Emblem aria-hidden className="emblem" />
      <p>
        {isFinale
          ? 'Ten thousand came, and all of them went home. Children who were born to the sound of it now run the valley. The campaign is won.'
          : ACTS[ceremony].story}
      </p>
      {isFinale ? (
        <Reckoning campaign={campaign} />
      ) : (
        <ul className="unlocks" aria-label="Now open">
          {ACTS[ceremony].opens.map((text) => (
            <li key={text} className="figure">
              <Sparkles aria-hidden />
              {text}
            </li>
          ))}
        </ul>
      )}
      <nav className="row">
        <Button onClick={() => leaveMenusFor('realm')}>See the realm</Button>
        <Button look="primary" data-focus onClick={closeMenu}>
          {isFinale ? 'Play on' : 'Carry on'}
        </Button>
      </nav>
    </Dialog>
  );
}
