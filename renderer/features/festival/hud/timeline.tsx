import {
  Bus,
  CloudLightning,
  CloudRain,
  Drum,
  Ship,
  ThermometerSun,
  TrainFront,
  Users,
  Waves,
  Zap,
} from 'lucide-react';
import { Fragment } from 'react';
import { dayAt, formatTime, TICKS_PER_MINUTE } from '#shared/clock';
import type { Spell } from '#shared/festival/records';
import { type Fixture, fixturesAt } from '#shared/hud/fixtures';
import type { SetView } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { colourOfBuilding } from '../../../engine/palette';
import { useHud, useShown } from '../../../link/store';
import { lookAtBuilding } from '../places/look-at';
import { nameOfGenre, nameOfStage } from './names';

const WEATHER_ICONS = { rain: CloudRain, heatwave: ThermometerSun };
const SEVERE_ICONS = { rain: CloudLightning, heatwave: Zap };
const FIXTURE_ICONS = { coach: Bus, train: TrainFront, ferry: Ship, tide: Waves, parade: Drum };

function SpellRow({ spell: { kind, start, end, isSevere } }: { spell: Spell }) {
  const Icon = (isSevere ? SEVERE_ICONS : WEATHER_ICONS)[kind];
  return (
    <li className="spell" title={t(`weather.${kind}.${isSevere ? 'severeEffect' : 'effect'}`)}>
      <Icon aria-hidden />
      {t(`weather.${kind}.${isSevere ? 'severe' : 'spell'}`, { start: formatTime(start), end: formatTime(end) })}
    </li>
  );
}

function FixtureRow({ fixture: { kind, text, tip } }: { fixture: Fixture }) {
  const Icon = FIXTURE_ICONS[kind];
  return (
    <li className="spell" title={t(tip)}>
      <Icon aria-hidden />
      {t(text)}
    </li>
  );
}

function SetRow({ set }: { set: SetView }) {
  const stageName = nameOfStage(useHud('stages'), set.stageId);
  const { artist, state } = set;
  return (
    <li>
      <button
        type="button"
        className={set.isBilled ? 'set billed' : 'set'}
        title={t('lineup.artistTip', { artist: artist.name, genre: nameOfGenre(artist.genre) })}
        onClick={() => lookAtBuilding(set.stageId)}
      >
        <time className={state === 'idle' ? '' : 'live'}>
          {state === 'idle' ? formatTime(set.start) : t(`lineup.${state}`)}
        </time>
        <i style={{ background: colourOfBuilding(set.stageId) }} />
        <span className="set-name">
          {artist.name}
          <small>{stageName}</small>
        </span>
        <span className="set-crowd" title={t('lineup.crowdTip')}>
          <span>
            <Users aria-label={t('lineup.fans')} />
            {formatCount(set.crowd)}
          </span>
          {set.onlookers > 0 && <small>{t('lineup.onlookers', { count: set.onlookers })}</small>}
        </span>
      </button>
    </li>
  );
}

export function Timeline({ listsHeadliner }: { listsHeadliner: boolean }) {
  const today = useShown(({ hud }) => dayAt(hud.time));
  const [landscape, parade] = [useHud('landscape'), useShown(({ hud }) => hud.tour?.parade ?? null)];
  const lastDay = useShown(({ hud }) => hud.tour?.days ?? Infinity);
  // To the next whole minute, so that this does not render again on every tick.
  const time = useShown(({ hud }) => Math.ceil(hud.time / TICKS_PER_MINUTE) * TICKS_PER_MINUTE);
  const headliner = useHud('headliner');
  const headline = headliner && listsHeadliner && headliner.set.end > time ? [headliner.set] : [];
  const entries = [...useHud('weather'), ...headline, ...useHud('timeline')]
    .filter(({ start }) => dayAt(start) <= lastDay)
    .toSorted((a, b) => a.start - b.start);
  // The list shows only a few lines at once, so these go first, where they cannot be missed.
  const fixtures = fixturesAt(time, landscape, parade).filter(
    ({ start }) => dayAt(start) === today && today <= lastDay,
  );
  return (
    <ol className="timeline" aria-label={t('lineup.timeline')}>
      {fixtures.map((fixture) => (
        <FixtureRow key={fixture.kind} fixture={fixture} />
      ))}
      {entries.map((entry, index) => {
        const day = dayAt(entry.start);
        const isNewDay = day > Math.max(today, index > 0 ? dayAt(entries[index - 1].start) : 0);
        return (
          <Fragment key={'id' in entry ? entry.id : `${entry.kind} ${entry.start}`}>
            {isNewDay && <li className="day-rule">{t('festival.day', { day })}</li>}
            {'id' in entry ? <SetRow set={entry} /> : <SpellRow spell={entry} />}
          </Fragment>
        );
      })}
    </ol>
  );
}
