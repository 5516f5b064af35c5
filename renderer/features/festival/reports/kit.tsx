/** The pick of one card from three. */

import {
  AudioLines,
  BookUser,
  Clock,
  CloudRain,
  HardHat,
  type LucideIcon,
  PartyPopper,
  Popcorn,
  RadioTower,
  Sofa,
  Sparkles,
  Ticket,
  Volume2,
} from 'lucide-react';
import { type CardId, cardOf } from '#shared/content/kit';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { chooseTool, isAtHome } from '../../../input/workspace';
import { closeMenu, play, setSpeed } from '../../../link/actions';
import { useHud } from '../../../link/store';
import { Button, Dialog } from '../../../ui/controls';
import { FACILITY_LOOKS } from '../models/looks';

/** A card that gives pieces wears their icon. */
const RULE_ICONS: Partial<Record<CardId, LucideIcon>> = {
  moreCrew: HardHat,
  radios: RadioTower,
  booker: BookUser,
  greenRoom: Sofa,
  timedTickets: Clock,
  familyTickets: Ticket,
  hawkers: Popcorn,
  bigRig: Volume2,
  lineArrays: AudioLines,
  ponchos: CloudRain,
  finale: PartyPopper,
};

/** After the last pick, whatever it gave is put in hand. The clock waits, since the morning's plans are still to be made. */
async function pick(id: CardId, choice: number, isLast: boolean): Promise<void> {
  const { gives } = cardOf(id);
  if (!(await play({ type: 'pickCard', choice })) || !isLast) return;
  closeMenu();
  setSpeed(0);
  if (gives && isAtHome()) chooseTool(gives.kind);
}

function KitCard({ id, onPick }: { id: CardId; onPick: () => void }) {
  const { gives } = cardOf(id);
  const Icon = gives ? FACILITY_LOOKS[gives.kind].icon : (RULE_ICONS[id] ?? Sparkles);
  return (
    <button type="button" className="choice kit-card" onClick={onPick}>
      <Icon aria-hidden />
      <strong>{t(`card.${id}.name`)}</strong>
      <small>{t('kit.kind', { isPlaced: gives !== undefined })}</small>
      <span>{t(`card.${id}.gain`)}</span>
      <span className="caution">{t(`card.${id}.catch`)}</span>
    </button>
  );
}

export function KitScreen() {
  const { offer, picksOwed, cards } = useHud('kit');
  return (
    <Dialog title={t('kit.pick')} className="kit" onClose={closeMenu}>
      <p>{t('kit.picksOwed', { count: picksOwed })}</p>
      <div className="choices">
        {offer.map((id, choice) => (
          <KitCard key={choice} id={id} onPick={() => void pick(id, choice, picksOwed === 1)} />
        ))}
      </div>
      {cards.length > 0 && (
        <small className="scrolling">
          {t('kit.owned', { cards: [...new Set(cards)].map((id) => message(`card.${id}.name`)) })}
        </small>
      )}
      <Button data-focus onClick={closeMenu}>
        {t('kit.later')}
      </Button>
    </Dialog>
  );
}
