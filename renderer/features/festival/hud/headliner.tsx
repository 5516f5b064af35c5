import { Flame, Users } from 'lucide-react';
import { dayAt, formatTime } from '#shared/clock';
import type { Artist } from '#shared/festival/records';
import type { HeadlinerView } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/words';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { GENRE_COLOURS } from '../models/genre-colours';

function ArtistCard({ artist, crowd }: { artist: Artist; crowd: number }) {
  return (
    <>
      <strong>{artist.name}</strong>
      <small className="facts">
        <span style={{ color: `color-mix(in srgb, ${GENRE_COLOURS[artist.genre]} 65%, white)` }}>{artist.genre}</span>
        <span title="Fans expected">
          <Users aria-label="Fans" />
          {formatCount(crowd)}
        </span>
        <span title="Eager fans push towards the stage">
          <Flame aria-hidden />
          {Math.round(artist.eagerShare * 100)}% eager
        </span>
      </small>
    </>
  );
}

function StageChoice({ headliner: { set, canChooseStage } }: { headliner: HeadlinerView }) {
  const stages = useHud('stages').filter(({ billed }) => billed);
  if (!canChooseStage || stages.length < 2) {
    return <span>{stages.find(({ id }) => id === set.stageId)?.name ?? 'No stage!'}</span>;
  }
  return (
    <select
      aria-label="The headliner’s stage"
      value={set.stageId}
      onChange={({ target }) => {
        void play({ type: 'chooseHeadlinerStage', stageId: Number(target.value) });
        target.blur();
      }}
    >
      {stages.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Pinned above the timeline. In the morning it is a choice of two. */
export function Headliner() {
  const headliner = useHud('headliner');
  const today = useShown(({ hud }) => dayAt(hud.time));
  if (!headliner) return null;
  const { set, offers, chosen, canChooseArtist, chooseBy } = headliner;
  const title = dayAt(set.start) === today ? 'Tonight’s headliner' : `Day ${dayAt(set.start)} headliner`;
  return (
    <div className="headliner">
      <h2>
        {title}
        {canChooseArtist && <small>pick by {formatTime(chooseBy)}</small>}
      </h2>
      {canChooseArtist ? (
        ([0, 1] as const).map((offer) => (
          <button
            key={offer}
            type="button"
            className="artist offer"
            aria-pressed={offer === chosen}
            onClick={() => void play({ type: 'chooseHeadliner', offer })}
          >
            <ArtistCard artist={offers[offer]} crowd={offers[offer].draw} />
          </button>
        ))
      ) : (
        <div className="artist">
          <ArtistCard artist={set.artist} crowd={set.crowd} />
        </div>
      )}
      <div className="headliner-when">
        <span className={set.state === 'idle' ? '' : 'live'}>
          {set.state === 'performing'
            ? `On now, until ${formatTime(set.end)}`
            : `${formatTime(set.start)}–${formatTime(set.end)}`}
        </span>
        <StageChoice headliner={headliner} />
      </div>
    </div>
  );
}
