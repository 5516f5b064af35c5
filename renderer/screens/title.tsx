import { BookOpen, LogOut, Play, Tent } from 'lucide-react';
import { useEffect, useState } from 'react';
import { dayAt, formatTime } from '#shared/clock';
import type { SaveEntry } from '#shared/saves';
import { formatCount } from '#shared/words';
import { Button } from '../hud/controls';
import { Toasts } from '../hud/toasts';
import { openMenu } from '../state/actions';
import { ask } from '../state/requests';

export function TitleScreen() {
  const [newest, setNewest] = useState<SaveEntry>();
  useEffect(() => {
    void ask('listSaves').then((list) => setNewest(list.ok ? list.value.saves.at(0) : undefined));
  }, []);
  return (
    <main className="title">
      <h1>
        <span>Encore</span> Valley
      </h1>
      <p>Every record crowd books a bigger one. Keep them all alive.</p>
      <nav className="menu">
        {newest && (
          <Button look="primary" icon={Play} onClick={() => void ask('continueGame')}>
            <span>
              Continue
              <small>
                Day {dayAt(newest.summary.time)}, {formatTime(newest.summary.time)}, peak{' '}
                {formatCount(newest.summary.maxAttendeesEver)}
              </small>
            </span>
          </Button>
        )}
        <Button look={newest ? 'plain' : 'primary'} icon={Tent} onClick={() => void ask('newGame', null)}>
          <span>
            New festival
            <small>Endless, on the Meadow</small>
          </span>
        </Button>
        <Button icon={BookOpen} onClick={() => openMenu('help')}>
          How to play
        </Button>
        <Button icon={LogOut} onClick={() => void ask('quit')}>
          Quit
        </Button>
      </nav>
      <Toasts />
    </main>
  );
}
