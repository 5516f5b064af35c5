import { ScrollText } from 'lucide-react';
import { closeMenu } from '../../link/actions';
import { ask } from '../../link/requests';
import { Button, Dialog } from '../../ui/controls';

const CREDITS = [
  ['Game, art and sound', 'The Encore Valley project. Every model and every note is made by code.'],
  ['Type', 'Fredoka, by the Fredoka Project Authors, under the SIL Open Font License'],
  ['Icons', 'Lucide'],
  ['Built with', 'Electron, Three.js, React, zustand, howler.js, uPlot, zod and AssemblyScript'],
  ['The crowd', 'Walks by Ulrich Weidmann’s curve of speed against density. It is a game, not a safety tool.'],
];

export function CreditsScreen() {
  return (
    <Dialog title="Credits" className="credits" onClose={closeMenu}>
      <dl>
        {CREDITS.map(([part, credit]) => (
          <div key={part}>
            <dt>{part}</dt>
            <dd>{credit}</dd>
          </div>
        ))}
      </dl>
      <nav className="row">
        <Button icon={ScrollText} onClick={() => void ask('openLicences')}>
          Licences
        </Button>
        <Button className="last" data-focus onClick={closeMenu}>
          Back
        </Button>
      </nav>
    </Dialog>
  );
}
