import {
  Baby,
  CalendarDays,
  ChessKnight,
  Coins,
  Construction,
  DoorOpen,
  Flag,
  Flame,
  HeartCrack,
  Paintbrush,
  ScrollText,
  Trophy,
} from 'lucide-react';
import { useState } from 'react';
import type { KeyAction } from '#shared/player/keys';
import { capitalised } from '#shared/text/words';
import { DESKS, useTown } from '../../features/campaign/store';
import { keyFor, keysOf } from '../../input/prompts';
import type { Device } from '../../input/store';
import { closeMenu } from '../../link/actions';
import { useStore } from '../../link/store';
import { Button, Dialog, WithKeys } from '../../ui/controls';

const LESSONS = [
  {
    Icon: Trophy,
    title: 'Grow',
    text: 'Every 100 of peak attendance unlocks one more of each facility, and books bigger artists. Building on the grounds is free.',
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

const TOWN_LESSONS = [
  {
    Icon: CalendarDays,
    title: 'A day is a year',
    text: 'At 06:00 a year passes in town. The morning report says what changed, why, and what would help.',
  },
  {
    Icon: Baby,
    title: 'Grow by births',
    text: 'Couples need a home with a bed to spare, and enough to live on. Schools pay back a generation later.',
  },
  {
    Icon: Coins,
    title: 'Live on the festival',
    text: 'Visitors’ money becomes tax. Raise the ticket cap as fast as you dare, or run the last festival as before.',
  },
  {
    Icon: Flame,
    title: 'Keep up with trouble',
    text: 'Crime, illness and fire grow with the town. Police, doctors and firefighters halve them.',
  },
];

const REALM_LESSONS = [
  {
    Icon: ScrollText,
    title: 'Follow the saga',
    text: 'Each of the four acts has a checklist. Meet it, and the next act opens, however long that takes.',
  },
  {
    Icon: Flag,
    title: 'Found an outpost',
    text: 'Stake out a plot, site its lodge and send settlers. Land costs coins, and this year’s workers’ days.',
  },
  {
    Icon: ChessKnight,
    title: 'Supply it',
    text: 'Outposts are built of wood and stone. Win a settlement’s supply run, hire costly haulers, or do both to build faster.',
  },
  {
    Icon: Paintbrush,
    title: 'Put it to work',
    text: 'From Act 3, chains make goods and districts favour their own kind. Priorities share out the workers.',
  },
];

type Guide = (key: (action: KeyAction) => string) => [controls: string, use: string][];

const SHARED_KEYS: Guide = (key) => [
  [`[${key('turnLeft')}] [${key('turnRight')}]`, 'Turn the view'],
  [`[${key('rotate')}]`, 'Turn a piece'],
  [`[${key('pause')}] [${key('slower')}] [${key('faster')}]`, 'Pause, slower, faster'],
  [`[${key('overlay')}] [${key('goToAlert')}]`, 'Overlays, go to alert'],
  [`[${key('rehearse')}] [${key('holdGates')}] [${key('stop')}]`, 'Rehearse, hold, stop show'],
  [`[${key('hidePanels')}] [${key('desk')}] [${key('townHall')}]`, 'Hide panels, desk, hall'],
  ['[Ctrl+Z] [Ctrl+Y]', 'Undo, redo'],
  [`[${key('quickSave')}] [${key('quickLoad')}]`, 'Quick-save, quick-load'],
  ['[Esc]', 'Put down; menu'],
];

const GUIDES: Record<Device, Guide> = {
  mouse: (key) => [
    ['[Drag]', 'Pan, or use a tool'],
    ['[Right drag]', 'Pan with a tool in hand'],
    ['[Wheel] [Pinch]', 'Zoom'],
    ['[Double-click]', 'Centre there'],
    ...SHARED_KEYS(key),
  ],
  keyboard: (key) => [
    [keysOf(key, 'pan'), 'Pan'],
    [`[${key('zoomIn')}] [${key('zoomOut')}]`, 'Zoom'],
    [keysOf(key, 'cursor'), 'Aim; with Shift, five tiles'],
    [`[${key('confirm')}] [Tab]`, 'Use a tool, reach the panels'],
    ...SHARED_KEYS(key),
  ],
  gamepad: () => [
    ['[Left stick] [D-pad]', 'Aim'],
    ['[Right stick]', 'Pan'],
    ['[LT] [RT]', 'Zoom'],
    ['[LS] [RS]', 'Turn the view'],
    ['[LB] [RB]', 'Choose a tool'],
    ['[A]', 'Use it; hold for a row'],
    ['[B]', 'Put it down; back'],
    ['[X]', 'Turn a piece; pause'],
    ['[Y]', 'Reach the panels'],
    ['[View]', 'Overlays'],
    ['[Menu]', 'Menu'],
  ],
};

function Controls() {
  const store = useStore();
  const [device, setDevice] = useState(store.device);
  return (
    <section className="guide" aria-label="Controls">
      <div className="row tabs">
        {(['mouse', 'keyboard', 'gamepad'] as const).map((each) => (
          <Button key={each} look="quiet" aria-pressed={each === device} onClick={() => setDevice(each)}>
            {capitalised(each)}
          </Button>
        ))}
      </div>
      <dl className="keys">
        {GUIDES[device]((action) => keyFor(store, action)).map(([controls, use]) => (
          <div key={use}>
            <dt>
              <WithKeys text={controls} />
            </dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function HelpScreen() {
  const [desk, setDesk] = useState(useTown((store) => store.desk));
  return (
    <Dialog title="How to play" className="help" onClose={closeMenu}>
      <div className="columns">
        <ul className="lessons">
          <li className="row tabs">
            {DESKS.map((each) => (
              <Button key={each} look="quiet" aria-pressed={each === desk} onClick={() => setDesk(each)}>
                {capitalised(each)}
              </Button>
            ))}
          </li>
          {{ festival: LESSONS, town: TOWN_LESSONS, realm: REALM_LESSONS }[desk].map(({ Icon, title, text }) => (
            <li key={title}>
              <Icon aria-hidden />
              <p>
                <strong>{title}</strong>
                {text}
              </p>
            </li>
          ))}
        </ul>
        <Controls />
      </div>
      <Button look="primary" data-focus onClick={closeMenu}>
        Got it
      </Button>
    </Dialog>
  );
}
