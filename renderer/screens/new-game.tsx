import { type LucideIcon, Sprout, Trees, Waves } from 'lucide-react';
import { type Location, LOCATIONS } from '#shared/locations';
import { capitalised } from '#shared/words';
import { Button, Dialog } from '../hud/controls';
import { closeMenu } from '../state/actions';
import { startGame } from '../state/saving';

const GUIDE: Record<Location, { Icon: LucideIcon; text: string }> = {
  meadow: { Icon: Sprout, text: 'Open grass, with room for gates all round. Start here.' },
  lakeside: { Icon: Waves, text: 'Harder. A lake takes two sides, so everyone leaves by the others.' },
  woodland: { Icon: Trees, text: 'Hardest. Copses narrow every way, and hide much of the perimeter.' },
};

export function NewGameScreen() {
  return (
    <Dialog title="Where will it be?" onClose={closeMenu}>
      <nav className="locations">
        {LOCATIONS.map((location) => (
          <Button
            key={location}
            look={location === 'meadow' ? 'primary' : 'plain'}
            icon={GUIDE[location].Icon}
            onClick={() => void startGame(null, location)}
          >
            <strong>{capitalised(location)}</strong>
            <small>{GUIDE[location].text}</small>
          </Button>
        ))}
      </nav>
      <Button onClick={closeMenu}>Back</Button>
    </Dialog>
  );
}
