/** The stages and the showtimes, with who plays in each. */

import { Split, TriangleAlert, Users } from 'lucide-react';
import { formatTime, TICKS_PER_MINUTE } from '#shared/clock';
import { FACILITIES, isStage } from '#shared/content/facilities';
import {
  type Booking,
  expectedAudience,
  expectedClash,
  isDemandMet,
  isSameSlot,
  type Slot,
  starsPlayed,
  SULKING_STARS,
} from '#shared/festival/board';
import { CLOSING_SHOWTIME, endOfBill, LINEUP, SHOWTIMES, startOfBill } from '#shared/festival/timetable';
import { isBig } from '#shared/grounds/rigs';
import type { StageView } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { colourOfBuilding } from '../../../engine/palette';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { GENRE_COLOURS } from '../models/genre-colours';
import { useFestival } from '../store';
import { Contract, Local, Stars } from './artist';
import { bookingsWith } from './draft';
import { holding } from './holding';

function Forecast({ booking, all }: { booking: Booking; all: readonly Booking[] }) {
  const kind = useShown(({ grounds }) => grounds.buildingById.get(booking.stageId)?.kind);
  const isSulking = !isDemandMet(booking, all, kind !== undefined && isStage(kind) && isBig(FACILITIES[kind]));
  const [audience, clash] = [expectedAudience(booking, all), expectedClash(booking, all)];
  return (
    <small className="facts">
      {isSulking ? (
        <span className="caution" title={t('board.sulking', { stars: SULKING_STARS })}>
          <TriangleAlert aria-label={t('board.sulking', { stars: SULKING_STARS })} />
          <Stars stars={starsPlayed(booking.artist, true)} />
        </span>
      ) : (
        <Stars stars={booking.artist.stars} />
      )}
      <Contract artist={booking.artist} />
      <Local artist={booking.artist} />
      <span title={t('board.audience', { count: audience })}>
        <Users aria-label={t('lineup.fans')} />
        {formatCount(audience)}
      </span>
      {clash > 0 && (
        <span className="caution" title={t('board.clash', { count: clash })}>
          <Split aria-label={t('board.clash', { count: clash })} />
          {formatCount(clash)}
        </span>
      )}
    </small>
  );
}

function Cell({ stage, showtime, all }: { stage: StageView; showtime: number; all: readonly Booking[] }) {
  const { slots, isOpen } = useHud('board');
  const slot: Slot = { stageId: stage.id, showtime };
  const [present, booking] = [slots.find((each) => isSameSlot(each, slot)), all.find((each) => isSameSlot(each, slot))];
  const isHeld = useFestival(({ heldOffer }) => heldOffer !== null && heldOffer === present?.offer);
  const support = !booking && present?.offer === null ? present.artist : undefined;
  return (
    <button
      type="button"
      className={`slot ${booking ? 'billed' : ''} ${isOpen[showtime] ? '' : 'settled'}`}
      style={booking && { borderLeftColor: GENRE_COLOURS[booking.artist.genre] }}
      aria-pressed={isHeld}
      disabled={!present}
      {...holding.slot(slot, present?.offer ?? null)}
    >
      <span className="unseen">{t('board.slot', { stage: stage.name, time: formatTime(startOfBill(showtime)) })}</span>
      <span className="set-name">{(booking?.artist ?? support)?.name}</span>
      {support && <Stars stars={support.stars} />}
      {booking && <Forecast booking={booking} all={all} />}
    </button>
  );
}

function Curfew({ stage }: { stage: StageView }) {
  const chosen = useHud('board').curfews.find(({ stageId }) => stageId === stage.id)?.minutes ?? 0;
  return (
    <select
      aria-label={t('board.curfew', { stage: stage.name })}
      title={t('board.curfew', { stage: stage.name })}
      value={chosen}
      onChange={({ target }) =>
        void play({ type: 'setCurfew', stageId: stage.id, minutes: LINEUP.curfews[target.selectedIndex] })
      }
    >
      {LINEUP.curfews.map((minutes) => (
        <option key={minutes} value={minutes}>
          {formatTime(endOfBill(CLOSING_SHOWTIME) - minutes * TICKS_PER_MINUTE)}
        </option>
      ))}
    </select>
  );
}

export function Grid() {
  const board = useHud('board');
  const stages = useHud('stages').filter(({ billed }) => billed);
  const [heldOffer, aimedSlot] = [useFestival((store) => store.heldOffer), useFestival((store) => store.aimedSlot)];
  const all = bookingsWith(board, { heldOffer, aimedSlot });
  return (
    <fieldset className="board-grid scrolling" aria-label={t('board.grid')}>
      <div className="board-row times">
        <span />
        {SHOWTIMES.map(({ turnout }, showtime) => (
          <span key={showtime}>
            {formatTime(startOfBill(showtime))}
            <small>{board.isOpen[showtime] ? t('board.turnout', { share: turnout }) : t('board.settled')}</small>
          </span>
        ))}
        <small>{t('board.closes')}</small>
      </div>
      {stages.map((stage) => (
        <div key={stage.id} className="board-row">
          <span className="stage-name" style={{ borderColor: colourOfBuilding(stage.id) }}>
            {t(stage.name)}
          </span>
          {SHOWTIMES.map((_, showtime) => (
            <Cell key={showtime} stage={stage} showtime={showtime} all={all} />
          ))}
          <Curfew stage={stage} />
        </div>
      ))}
    </fieldset>
  );
}
