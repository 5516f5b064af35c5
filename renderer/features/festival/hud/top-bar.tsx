import { DoorOpen, HeartCrack, Menu, Moon, MoonStar, Pause, Star, Sun, Sunset, Trophy, Users } from 'lucide-react';
import { dayAt, formatTime, hourAt, phaseAt, SPEEDS } from '#shared/clock';
import { DEATH_LIMIT } from '#shared/content/danger';
import { ATTENDEES_PER_SLOT, nextSlotAt } from '#shared/content/progression';
import { formatCount } from '#shared/text/words';
import { useKey } from '../../../input/prompts';
import { openMenu, setSpeed } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Button, IconButton, Meter } from '../../../ui/controls';
import { Toasts } from '../../../ui/toasts';
import { TownStats } from '../../campaign/hud/town-stats';

const PHASES = {
  day: { name: 'Day', Icon: Sun },
  evening: { name: 'Evening', Icon: Sunset },
  night: { name: 'Night', Icon: MoonStar },
  exodus: { name: 'Exodus', Icon: DoorOpen },
  dead: { name: 'Dead hours', Icon: Moon },
};

function Clock() {
  const day = useShown(({ hud }) => dayAt(hud.time));
  const reading = useShown(({ hud }) => formatTime(hud.time));
  // The night's programme begins while it is still light.
  const { name, Icon } =
    PHASES[
      useShown(({ hud }) => (phaseAt(hud.time) === 'night' && hourAt(hud.time) < 20 ? 'evening' : phaseAt(hud.time)))
    ];
  return (
    <div className="clock">
      <Icon aria-hidden />
      <div className="stat">
        <strong>Day {day}</strong>
        <small>{name === 'Day' ? 'Daytime' : name}</small>
      </div>
      <time>{reading}</time>
    </div>
  );
}

function Speeds() {
  const current = useShown(({ speed }) => speed);
  const [pause, slower, faster] = [useKey('pause'), useKey('slower'), useKey('faster')];
  return (
    <fieldset data-control="speed" className="speeds" aria-label="Speed">
      {SPEEDS.map((speed) => (
        <Button
          key={speed}
          look="quiet"
          icon={speed === 0 ? Pause : undefined}
          aria-label={speed === 0 ? 'Pause' : undefined}
          title={speed === 0 ? `Pause (${pause})` : `Speed (${slower} and ${faster})`}
          aria-pressed={speed === current}
          onClick={() => setSpeed(speed)}
        >
          {speed > 0 && `${speed}×`}
        </Button>
      ))}
    </fieldset>
  );
}

function Lag() {
  const managed = useShown(({ laggingAt }) => laggingAt);
  return (
    managed !== null && (
      <small className="lagging" title="This computer cannot keep up, so the game is running as fast as it can">
        Only managing {managed}×
      </small>
    )
  );
}

function Score() {
  const hasPastDays = useShown(({ pastDays }) => pastDays.length > 0);
  const score = useHud('score');
  return (
    <>
      <Star aria-hidden />
      <button
        type="button"
        className="stat score"
        title="Fans who saw their act, less emergencies, those who gave up on queues, and the stranded. Click for past days."
        disabled={!hasPastDays}
        onClick={() => openMenu('daySummary')}
      >
        <strong>{formatCount(score)}</strong>
        <small>score</small>
      </button>
    </>
  );
}

function Stats() {
  const attendees = useHud('attendees');
  const waiting = useHud('waitingOutside');
  const peak = useHud('maxAttendeesEver');
  const campaign = useHud('campaign');
  const deaths = useHud('deaths');
  return (
    <div className="stats">
      <Users aria-hidden />
      <div className="stat attendees">
        <strong>{formatCount(attendees)}</strong>
        <small>{waiting >= 20 ? `+${formatCount(waiting)} outside` : 'attendees'}</small>
      </div>
      <Trophy aria-hidden />
      <div
        className="stat peak"
        title={`Every ${ATTENDEES_PER_SLOT} of peak attendance unlocks one more of each facility`}
      >
        <strong>Peak {formatCount(peak)}</strong>
        <small>next slots at {formatCount(nextSlotAt(peak))}</small>
        <Meter label="Progress to the next slots" share={(peak % ATTENDEES_PER_SLOT) / ATTENDEES_PER_SLOT} />
      </div>
      {campaign ? <TownStats hud={campaign} /> : <Score />}
      <HeartCrack aria-hidden className={deaths > 0 ? 'grave' : ''} />
      <div
        className={deaths > 0 ? 'stat grave' : 'stat'}
        title={`${DEATH_LIMIT} deaths ${campaign ? 'in one festival shut it' : 'shut the festival'} down`}
      >
        <strong>
          {deaths} / {DEATH_LIMIT}
        </strong>
        <small>deaths</small>
      </div>
    </div>
  );
}

export function TopBar() {
  const isShutDown = useHud('shutDown') !== null;
  return (
    <header className="panel top-bar">
      <Clock />
      <Speeds />
      <Lag />
      <Toasts />
      <Stats />
      <IconButton icon={Menu} label="Menu" disabled={isShutDown} onClick={() => openMenu('pause')} />
    </header>
  );
}
