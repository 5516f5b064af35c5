import { Construction, DoorOpen, HeartCrack, Trophy } from 'lucide-react';
import { Button, Dialog } from '../hud/controls';
import { closeMenu } from '../state/actions';

const LESSONS = [
  {
    Icon: Trophy,
    title: 'Grow',
    text: 'Every 100 of peak attendance unlocks one more of each facility, and books bigger artists. Building is free.',
  },
  {
    Icon: Construction,
    title: 'Hold the front',
    text: 'Eager fans push towards a stage, and 36 people on a tile is a crush. Lay rows of barriers across its front, starting two tiles out.',
  },
  {
    Icon: DoorOpen,
    title: 'Get them home',
    text: 'At midnight everyone leaves at once, and they push if they are held up. Add gates and wide paths.',
  },
  {
    Icon: HeartCrack,
    title: 'Stay open',
    text: 'Ten deaths shut you down. So do three days running on which most ticket holders miss their act.',
  },
];

const KEYS = [
  ['Drag, WASD', 'Pan'],
  ['Wheel, + −', 'Zoom'],
  ['Q E', 'Turn the view'],
  ['1–9', 'Tools'],
  ['R', 'Turn a building'],
  ['Ctrl+Z, Ctrl+Y', 'Undo, redo'],
  ['Space', 'Pause'],
  [', .', 'Slower, faster'],
  ['O', 'Overlays'],
  ['F5, F9', 'Quick-save, quick-load'],
  ['Esc', 'Put down a tool; menu'],
];

export function HelpScreen() {
  return (
    <Dialog title="How to play" className="help" onClose={closeMenu}>
      <div className="columns">
        <ul className="lessons">
          {LESSONS.map(({ Icon, title, text }) => (
            <li key={title}>
              <Icon aria-hidden />
              <p>
                <strong>{title}</strong>
                {text}
              </p>
            </li>
          ))}
        </ul>
        <dl className="keys">
          {KEYS.map(([keys, use]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{use}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Button look="primary" onClick={closeMenu}>
        Got it
      </Button>
    </Dialog>
  );
}
