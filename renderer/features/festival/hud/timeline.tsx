import { CloudRain, ThermometerSun, Users } from 'lucide-react';
import { Fragment } from 'react';
import { dayAt, formatTime } from '#shared/clock';
import type { Spell } from '#shared/festival/records';
import type { SetView } from '#shared/protocol/snapshot';
import { formatCount } from '#shared/text/words';
import { colourOfBuilding } from '../../../engine/palette';
import { useHud, useShown } from '../../../link/store';
import { lookAtBuilding } from '../places/look-at';

const WEATHER = {
  rain: { name: 'Rain', effect: 'People are slower on grass', Icon: CloudRain },
  heatwave: { name: 'Heat wave', effect: 'Needs come on sooner', Icon: ThermometerSun },
};

function SpellRow({ spell }: { spell: Spell }) {
  const { name, effect, Icon } = WEATHER[spell.kind];
  return (
    <li className="spell" title={effect}>
      <Icon aria-hidden />
      {name}, {formatTime(spell.start)}–{formatTime(spell.end)}
    </li>
  );
}

function SetRow({ set }: { set: SetView }) {
  const stageName = useHud('stages').find(({ id }) => id === set.stageId)?.name ?? 'No stage!';
  const { artist, state } = set;
  return (
    <li>
      <button
        type="button"
        className="set"
        title={`${artist.name}: ${artist.genre}`}
        onClick={() => lookAtBuilding(set.stageId)}
      >
        <time className={state === 'idle' ? '' : 'live'}>
          {{ performing: 'Now', announcing: 'Soon', idle: formatTime(set.start) }[state]}
        </time>
        <i style={{ background: colourOfBuilding(set.stageId) }} />
        <span className="set-name">
          {artist.name}
          <small>{stageName}</small>
        </span>
        <span className="set-crowd" title="Its own fans, and others who are likely to look in">
          <span>
            <Users aria-label="Fans" />
            {formatCount(set.crowd)}
          </span>
          {set.onlookers > 0 && <small>+{formatCount(set.onlookers)} more</small>}
        </span>
      </button>
    </li>
  );
}

export function Timeline() {
  const today = useShown(({ hud }) => dayAt(hud.time));
  const entries = [...useHud('weather'), ...useHud('timeline')].toSorted((a, b) => a.start - b.start);
  return (
    <ol className="timeline" aria-label="Timeline">
      {entries.map((entry, index) => {
        const day = dayAt(entry.start);
        const isNewDay = day > Math.max(today, index > 0 ? dayAt(entries[index - 1].start) : 0);
        return (
          <Fragment key={'id' in entry ? entry.id : `${entry.kind} ${entry.start}`}>
            {isNewDay && <li className="day-rule">Day {day}</li>}
            {'id' in entry ? <SetRow set={entry} /> : <SpellRow spell={entry} />}
          </Fragment>
        );
      })}
    </ol>
  );
}
