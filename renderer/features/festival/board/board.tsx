import { Check, History, Target, Users, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { formatTime } from '#shared/clock';
import type { Artist } from '#shared/festival/records';
import type { ChallengeKind } from '#shared/festival/state';
import { startOfBill } from '#shared/festival/timetable';
import { countOf } from '#shared/maths';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { focusOn } from '../../../input/focus';
import { useDevice } from '../../../input/prompts';
import { useInput } from '../../../input/store';
import { useHud } from '../../../link/store';
import { Button, WithKeys } from '../../../ui/controls';
import { GENRE_COLOURS } from '../models/genre-colours';
import { useFestival } from '../store';
import { aboutArtist, Contract, Genre, Local, Stars } from './artist';
import { ArtistPoster } from './artist-poster';
import { Grid } from './grid';
import { holding, takeOffTheBill } from './holding';
import { closeBoard } from './workspace';

const ARTISTS_GOALS: readonly ChallengeKind[] = ['ovation', 'fullHouse'];

function Offer({
  artist,
  offer,
  onNotice,
}: {
  artist: Artist;
  offer: number;
  onNotice: (offer: number | null) => void;
}) {
  const slot = useHud('board').slots.find((each) => each.offer === offer);
  const isHeld = useFestival(({ heldOffer }) => heldOffer === offer);
  const { name, genre, draw, stars, demand, rival, lastTime } = artist;
  const isWanted = useHud('challenges').some(
    (goal) => goal.isMet === null && ARTISTS_GOALS.includes(goal.kind) && goal.artist === name,
  );
  return (
    <button
      type="button"
      className={slot ? 'slot billed on-the-bill' : 'slot billed'}
      style={{ borderLeftColor: GENRE_COLOURS[genre] }}
      aria-pressed={isHeld}
      onPointerEnter={() => onNotice(offer)}
      onPointerLeave={() => onNotice(null)}
      onFocus={() => onNotice(offer)}
      onBlur={() => onNotice(null)}
      {...holding.offer(offer)}
    >
      <ArtistPoster artist={artist} />
      <span className="facts">
        <span className="set-name">{name}</span>
        <Contract artist={artist} />
        <Local artist={artist} />
        {isWanted && <Target className="caution" aria-label={t('board.wanted')} />}
        {lastTime && <History aria-label={t(`reception.${lastTime}`)} />}
        {slot && <time>{formatTime(startOfBill(slot.showtime))}</time>}
      </span>
      <small className="facts">
        <Stars stars={stars} />
        <Genre artist={artist} />
        <span title={t('lineup.fansExpected')}>
          <Users aria-label={t('lineup.fans')} />
          {formatCount(draw)}
        </span>
      </small>
      {demand && <small className="set-name caution">{t(`demand.${demand}.brief`, { rival })}</small>}
    </button>
  );
}

/** The artist in hand, under the mouse for as long as its button is down. */
function Carried({ artist }: { artist: Artist }) {
  const [at, setAt] = useState<{ left: number; top: number } | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const follow = ({ buttons, clientX, clientY }: PointerEvent): void =>
      setAt(buttons === 1 ? { left: clientX, top: clientY } : null);
    for (const type of ['pointermove', 'pointerup'] as const)
      window.addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    at && (
      <span className="carried" style={at}>
        <ArtistPoster artist={artist} />
        {artist.name}
      </span>
    )
  );
}

export function Board() {
  const { day, offers, room, tickets, isSoldOut, slots } = useHud('board');
  const [heldOffer, aimedSlot] = [useFestival((store) => store.heldOffer), useFestival((store) => store.aimedSlot)];
  const [noticed, notice] = useState<number | null>(null);
  const tray = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (useInput.getState().device !== 'mouse') focusOn(tray.current?.querySelector('button'));
  }, []);
  const aimedAt = slots.find(
    ({ stageId, showtime }) => stageId === aimedSlot?.stageId && showtime === aimedSlot.showtime,
  );
  const isOnGamepad = useDevice() === 'gamepad';
  const described = offers[heldOffer ?? noticed ?? -1] ?? aimedAt?.artist;
  return (
    <section className="panel lineup-board" aria-label={t('board.open')}>
      <h1>
        {t('board.title', { day })}
        <small>
          {t('board.count', { billed: countOf(slots, ({ offer }) => offer !== null), room, tickets, isSoldOut })}
        </small>
      </h1>
      <p>
        {described ? aboutArtist(described) : <WithKeys text={t(isOnGamepad ? 'board.helpOnGamepad' : 'board.help')} />}
      </p>
      <div className="row">
        <Button
          icon={X}
          disabled={
            heldOffer === null || offers[heldOffer].isContracted || !slots.some(({ offer }) => offer === heldOffer)
          }
          onClick={takeOffTheBill}
        >
          {t('board.drop')}
        </Button>
        <Button look="primary" icon={Check} onClick={closeBoard}>
          {t('board.done')}
        </Button>
      </div>
      <fieldset ref={tray} className="offers scrolling" aria-label={t('board.offers')}>
        {offers.map((artist, offer) => (
          <Offer key={artist.name} artist={artist} offer={offer} onNotice={notice} />
        ))}
      </fieldset>
      <Grid />
      {heldOffer !== null && <Carried artist={offers[heldOffer]} />}
    </section>
  );
}
