/** What the player is shown when something has gone wrong. */

import { Play } from 'lucide-react';
import { request } from '../../link/requests';
import { continueGame, leaveGame } from '../../link/saving';
import { type Problem, useStore } from '../../link/store';
import { Button, Dialog } from '../../ui/controls';
import { describeGame, useSaveList } from './save-card';

function NewestSaveButton({ onClick }: { onClick?: () => void }) {
  const newest = useSaveList().saves.at(0);
  if (!newest) return null;
  return (
    <Button
      look="primary"
      icon={Play}
      onClick={() => {
        onClick?.();
        void continueGame();
      }}
    >
      <span>
        Load the last good save
        <small>{describeGame(newest.summary)}</small>
      </span>
    </Button>
  );
}

const dismissProblem = (): void => useStore.setState({ problem: null });

export function ProblemScreen({ problem: { text, offersNewestSave } }: { problem: Problem }) {
  return (
    <Dialog title="That could not be done" className="trouble" onClose={dismissProblem}>
      <p>{text.endsWith('.') ? text : `${text}.`}</p>
      <nav className="row">
        {offersNewestSave && <NewestSaveButton onClick={dismissProblem} />}
        <Button className="last" onClick={dismissProblem}>
          OK
        </Button>
      </nav>
    </Dialog>
  );
}

const dismissStoppage = (): void => void request('dismissSimulationTrouble');

export function StoppedScreen({ reason }: { reason: string }) {
  return (
    <Dialog title="The simulation stopped" className="trouble" onClose={dismissStoppage}>
      <p>This is a fault in the game, and it has been written to the log. Your saves are untouched.</p>
      <small>{reason}</small>
      <nav className="row">
        <NewestSaveButton onClick={dismissStoppage} />
        <Button className="last" onClick={dismissStoppage}>
          Title screen
        </Button>
      </nav>
    </Dialog>
  );
}

const giveUp = (): void => void leaveGame();

/** The campaign's state contradicts itself. */
export function FaultScreen({ fault }: { fault: string }) {
  return (
    <Dialog title="The campaign cannot go on" className="trouble" onClose={giveUp}>
      <p>{fault}.</p>
      <p>The game is paused, and has not been saved like this. Your saves are untouched.</p>
      <nav className="row">
        <NewestSaveButton />
        <Button className="last" onClick={giveUp}>
          Title screen
        </Button>
      </nav>
    </Dialog>
  );
}

export function NoGraphicsScreen() {
  return (
    <main className="no-graphics">
      <h1>Encore Valley cannot draw on this computer</h1>
      <p>It needs WebGL 2, and neither the graphics card nor software rendering would start.</p>
      <p>Updating your graphics driver usually cures this. Your saves are untouched.</p>
      <div className="row">
        <Button look="primary" onClick={() => location.reload()}>
          Try again
        </Button>
        <Button onClick={() => void request('quit')}>Quit</Button>
      </div>
    </main>
  );
}
