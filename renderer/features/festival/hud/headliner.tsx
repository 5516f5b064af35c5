import { CalendarDays, Flame, Users } from 'lucide-react';
import { dayAt, formatTime } from '#shared/clock';
import type { Artist } from '#shared/festival/records';
import type { HeadlinerView } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { KeyCap } from '../../../input/key-cap';
import { useKey } from '../../../input/prompts';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { aboutArtist, Genre, hasChoiceOfHeadliner, Local, Stars } from '../board/artist';
import { ArtistPoster } from '../board/artist-poster';
import { isLineUpOver, openBoard } from '../board/workspace';
import { useIsIntroduced } from '../introductions';
import { nameOfStage } from './names';

function ArtistCard({ artist, crowd }: { artist: Artist; crowd: number }) {
  return (
    <>
      <ArtistPoster artist={artist} />
      <span className="facts">
        <strong>{artist.name}</strong>
        <Local artist={artist} />
        <Stars stars={artist.stars} />
      </span>
      <small className="facts">
        <Genre artist={artist} />
        <span title={t('lineup.fansExpected')}>
          <Users aria-label={t('lineup.fans')} />
          {formatCount(crowd)}
        </span>
        <span title={t('lineup.eagerTip')}>
          <Flame aria-hidden />
          {t('lineup.eager', { percent: Math.round(artist.eagerShare * 100) })}
        </span>
      </small>
    </>
  );
}

function StageChoice({ headliner: { set, canChooseStage } }: { headliner: HeadlinerView }) {
  const stages = useHud('stages').filter(({ billed }) => billed);
  if (!canChooseStage || stages.length < 2) {
    return <span>{nameOfStage(stages, set.stageId)}</span>;
  }
  return (
    <select
      aria-label={t('lineup.headlinerStage')}
      value={set.stageId}
      onChange={({ target }) => {
        void play({ type: 'chooseHeadlinerStage', stageId: Number(target.value) });
        target.blur();
      }}
    >
      {stages.map(({ id, name }) => (
        <option key={id} value={id}>
          {t(name)}
        </option>
      ))}
    </select>
  );
}

export function BoardButton() {
  const key = useKey('board');
  const isOpen = useHud('board').isOpen.includes(true);
  const [isIntroduced, isOver] = [useIsIntroduced('board'), useShown(isLineUpOver)];
  return (
    isIntroduced &&
    !isOver && (
      <Button
        look={isOpen ? 'primary' : 'plain'}
        className="open-board"
        icon={CalendarDays}
        data-control="board"
        title={t('board.openTip', { key })}
        onClick={openBoard}
      >
        {t('board.open')}
        <KeyCap action="board" />
      </Button>
    )
  );
}

export const useCanChooseHeadliner = (): boolean =>
  useShown(({ hud: { headliner } }) => headliner !== null && hasChoiceOfHeadliner(headliner));

/** Pinned above the timeline. In the morning it is a choice of two. A brief one leaves out the time and the stage. */
export function Headliner({ isBrief }: { isBrief: boolean }) {
  const headliner = useHud('headliner');
  const today = useShown(({ hud }) => dayAt(hud.time));
  const isOver = useShown(isLineUpOver);
  if (!headliner || isOver) return null;
  const { set, offers, chosen, chooseBy } = headliner;
  const canChooseArtist = hasChoiceOfHeadliner(headliner);
  const day = dayAt(set.start);
  const times = { start: formatTime(set.start), end: formatTime(set.end) };
  const title = day === today ? t('lineup.headlinerTonight') : t('lineup.headlinerOn', { day });
  return (
    <div className="headliner">
      <h2>
        {title}
        {canChooseArtist && <small>{t('lineup.pickBy', { time: formatTime(chooseBy) })}</small>}
      </h2>
      {canChooseArtist ? (
        ([0, 1] as const).map((offer) => (
          <button
            key={offer}
            type="button"
            className="artist offer leads-to-scene"
            data-entry="number.artists"
            data-control="headliner"
            title={aboutArtist(offers[offer])}
            aria-pressed={offer === chosen}
            onClick={() => void play({ type: 'chooseHeadliner', offer })}
          >
            <ArtistCard artist={offers[offer]} crowd={offers[offer].draw} />
          </button>
        ))
      ) : (
        <div className="artist" title={aboutArtist(set.artist)}>
          <ArtistCard artist={set.artist} crowd={set.crowd} />
        </div>
      )}
      {!isBrief && (
        <div className="headliner-when">
          <span className={set.state === 'idle' ? '' : 'live'}>
            {t(
              set.state === 'performing' ? 'lineup.onNow' : set.end > set.start ? 'lineup.times' : 'lineup.calledOff',
              times,
            )}
          </span>
          <StageChoice headliner={headliner} />
        </div>
      )}
    </div>
  );
}
