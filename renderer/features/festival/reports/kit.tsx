/** The pick of one card from three. */

import { CARD_IDS, type CardId, cardOf } from '#shared/content/kit';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { colourOfBuilding } from '../../../engine/palette';
import { Portrait } from '../../../engine/portrait';
import { chooseTool, isAtHome } from '../../../input/workspace';
import { closeMenu, play, setSpeed } from '../../../link/actions';
import { useHud } from '../../../link/store';
import { Button, Dialog } from '../../../ui/controls';
import { artOf, entryOfCard, type Illustration } from '../models/card-art';

/** After the last pick, whatever it gave is put in hand. The clock waits, since the morning's plans are still to be made. */
async function pick(id: CardId, choice: number, isLast: boolean): Promise<void> {
  const { gives } = cardOf(id);
  if (!(await play({ type: 'pickCard', choice })) || !isLast) return;
  closeMenu();
  setSpeed(0);
  if (gives && isAtHome()) chooseTool(gives.kind);
}

/** `hue` is any whole number, and picks its colours. */
export function Art({ art: [Icon, model], hue }: { art: Illustration; hue: number }) {
  const [backdrop, tint] = [0, 2].map((step) => colourOfBuilding(hue + step));
  return (
    <span className="card-art" style={{ color: backdrop }}>
      <Portrait model={model} tint={tint} />
      <Icon aria-hidden />
    </span>
  );
}

export const CardArt = ({ id }: { id: CardId }) => <Art art={artOf(id)} hue={CARD_IDS.indexOf(id)} />;

function KitCard({ id, onPick }: { id: CardId; onPick: () => void }) {
  const { gives } = cardOf(id);
  return (
    <button type="button" className="choice kit-card" data-focus data-entry={entryOfCard(id)} onClick={onPick}>
      <CardArt id={id} />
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
      <Button onClick={closeMenu}>{t('kit.later')}</Button>
    </Dialog>
  );
}
