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

interface LossProps {
  loss: Verdict['losses'][number];
  /** It comes of a scenario's line-up, which has no better artists to offer. */
  isGiven: boolean;
  leave: () => void;
}

function Loss({ loss: { cause, points, tile }, isGiven, leave }: LossProps) {
  const name = message(`joy.${cause}.name`);
  return (
    <li>
      <strong className="caution">{t('verdict.points', { points })}</strong>
      <span>
        <Term entry={`joy.${cause}`}>
          {tile === null ? t(name) : t('verdict.loss', { cause: name, place: placeAt(tile, cause) })}
        </Term>
        <small>{t(isGiven ? 'joy.music.adviceOnTour' : `joy.${cause}.advice`)}</small>
      </span>
      {tile !== null && <SeeWhere tile={tile} leave={leave} />}
    </li>
  );
}

/** The largest first, but what cannot be helped goes last. */
export function Losses({ losses, leave }: { losses: Verdict['losses']; leave: () => void }) {
  const isScenario = useShown(({ hud }) => hud.tour !== null);
  const isGiven = ({ cause }: LossProps['loss']): boolean => isScenario && cause === 'music';
  return (
    <ol className="scrolling">
      {losses
        .slice(0, LOSSES_SHOWN)
        .toSorted((a, b) => Number(isGiven(a)) - Number(isGiven(b)))
        .map((loss) => (
          <Loss key={loss.cause} loss={loss} isGiven={isGiven(loss)} leave={leave} />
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
