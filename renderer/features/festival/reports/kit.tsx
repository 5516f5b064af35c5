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
import { useMemo } from 'react';
import type { BufferGeometry } from 'three';
import type { FacilityKind } from '#shared/content/facilities';
import { CARD_IDS, type CardId, cardOf } from '#shared/content/kit';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { colourOfBuilding } from '../../../engine/palette';
import { Portrait } from '../../../engine/portrait';
import { chooseTool, isAtHome } from '../../../input/workspace';
import { closeMenu, play, setSpeed } from '../../../link/actions';
import { useHud } from '../../../link/store';
import { Button, Dialog } from '../../../ui/controls';
import { bandModel } from '../models/bands';
import { teamModel } from '../models/crew';
import { FACILITY_LOOKS } from '../models/looks';
import { stallModel } from '../models/stalls';

const facility = (kind: FacilityKind) => () => FACILITY_LOOKS[kind].model(0, [false, false]);

/** A card that gives pieces shows one of them. One that changes a rule has an icon, and shows what the rule is about. */
const RULE_ART: Partial<Record<CardId, [LucideIcon, () => BufferGeometry]>> = {
  moreCrew: [HardHat, () => teamModel('medics', false)],
  radios: [RadioTower, () => teamModel('diversion', false)],
  booker: [BookUser, () => bandModel('soul')],
  greenRoom: [Sofa, () => bandModel('pop')],
  timedTickets: [Clock, facility('gate')],
  familyTickets: [Ticket, () => stallModel(3)],
  hawkers: [Popcorn, () => stallModel(1)],
  bigRig: [Volume2, () => bandModel('rock')],
  lineArrays: [AudioLines, () => bandModel('reggae')],
  lasers: [Sparkles, () => bandModel('techno')],
  ponchos: [CloudRain, () => stallModel(4)],
  finale: [PartyPopper, facility('stage')],
};

function artOf(id: CardId): [LucideIcon, () => BufferGeometry] {
  const kind = cardOf(id).gives?.kind ?? 'stage';
  return RULE_ART[id] ?? [FACILITY_LOOKS[kind].icon, facility(kind)];
}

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
  const [Icon, model] = useMemo(() => artOf(id), [id]);
  const [backdrop, tint] = [0, 2].map((step) => colourOfBuilding(CARD_IDS.indexOf(id) + step));
  return (
    <button type="button" className="choice kit-card" onClick={onPick}>
      <span className="card-art" style={{ color: backdrop }}>
        <Portrait model={model} tint={tint} />
        <Icon aria-hidden />
      </span>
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
