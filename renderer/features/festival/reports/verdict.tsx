/** Why a day's joy was what it was: where the most was lost, and what a few people had to say. */

import { MapPin } from 'lucide-react';
import { formatTime } from '#shared/clock';
import { FAN_KINDS } from '#shared/content/fans';
import type { Thought } from '#shared/content/joy';
import type { Review, Verdict } from '#shared/festival/records';
import { message, type Message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { shownNow, useShown } from '../../../link/store';
import { IconButton } from '../../../ui/controls';
import { Term } from '../../../ui/look-up';
import { placeInline, placeOfThought, settingOf } from '../places/landmarks';
import { lookAtTile } from '../places/look-at';

const LOSSES_SHOWN = 4;

const placeAt = (tile: number, thought: Thought): Message =>
  placeInline(placeOfThought(settingOf(shownNow()), tile, thought));

/** `leave` gets the report out of the way. */
function SeeWhere({ tile, leave }: { tile: number; leave: () => void }) {
  function see(): void {
    leave();
    lookAtTile(tile);
  }
  return <IconButton icon={MapPin} label={t('verdict.seeWhere')} onClick={see} />;
}

function Loss({ loss: { cause, points, tile }, leave }: { loss: Verdict['losses'][number]; leave: () => void }) {
  const name = message(`joy.${cause}.name`);
  // A scenario has no better artists to offer.
  const isLineUpGiven = useShown(({ hud }) => hud.tour !== null) && cause === 'music';
  return (
    <li>
      <strong className="caution">{t('verdict.points', { points })}</strong>
      <span>
        <Term entry={`joy.${cause}`}>
          {tile === null ? t(name) : t('verdict.loss', { cause: name, place: placeAt(tile, cause) })}
        </Term>
        <small>{t(isLineUpGiven ? 'joy.music.adviceOnTour' : `joy.${cause}.advice`)}</small>
      </span>
      {tile !== null && <SeeWhere tile={tile} leave={leave} />}
    </li>
  );
}

export function Losses({ losses, leave }: { losses: Verdict['losses']; leave: () => void }) {
  return (
    <ol className="scrolling">
      {losses.slice(0, LOSSES_SHOWN).map((loss) => (
        <Loss key={loss.cause} loss={loss} leave={leave} />
      ))}
    </ol>
  );
}

function Quote({ review: { name, fan, thought, tile, time, artist, joy } }: { review: Review }) {
  return (
    <li>
      <span>
        {t(`joy.${thought}.review`, { artist })}
        <small>
          {t('verdict.by', {
            name,
            fan: message(`fan.${fan}.one`),
            place: placeAt(tile, thought),
            time: formatTime(time),
            joy,
          })}
        </small>
      </span>
      <SeeWhere tile={tile} leave={closeMenu} />
    </li>
  );
}

export function VerdictPage({ verdict: { losses, reviews, byFan } }: { verdict: Verdict }) {
  const moods = FAN_KINDS.map(
    (fan) =>
      byFan[fan] !== undefined && (
        <Term key={fan} entry={`fan.${fan}`}>
          {t('verdict.byFan', { fans: message(`fan.${fan}.many`), joy: Math.round(byFan[fan]) })}
        </Term>
      ),
  );
  return (
    <div className="columns verdict">
      <section>
        <h2>{t('verdict.losses')}</h2>
        <Losses losses={losses} leave={closeMenu} />
      </section>
      <section>
        <h2>
          {t('verdict.reviews')}
          <small className="row">{moods}</small>
        </h2>
        <ul className="scrolling">
          {reviews.map((review) => (
            <Quote key={review.name} review={review} />
          ))}
        </ul>
      </section>
    </div>
  );
}
