/** What a first campaign teaches about the town. */

import { isHome, type TownKind } from '#shared/content/town-buildings';
import type { Shown } from '../../link/store';
import type { Lesson } from '../feature';
import { useTown } from './store';
import { TOWN_GUIDE } from './tools/guide';

const pressing =
  (name: string): Lesson['how'] =>
  (key) => ({
    mouse: `Click ${name}, at the top left.`,
    keyboard: `Press [${key('desk')}] to step between Festival, Town and Realm.`,
    gamepad: `Press [Y], go to ${name} at the top left, and press [A].`,
  });

const building =
  (kind: TownKind): Lesson['how'] =>
  (key) => {
    const { name, key: action } = TOWN_GUIDE[kind];
    return {
      mouse: `In Town, choose ${name} [${key(action)}], and click on the grass between the streets.`,
      keyboard: `In Town, choose ${name} [${key(action)}], aim between the streets, and press [${key('confirm')}].`,
      gamepad: `In Town, choose ${name} with [RB], aim between the streets, and press [A].`,
    };
  };

const hasBuilt = ({ campaign }: Shown, isWanted: (kind: TownKind) => boolean): boolean =>
  campaign?.town.buildings.some(({ kind, builtInYear }) => isWanted(kind) && builtInYear >= 0) ?? false;

const isFirstYear = ({ campaign }: Shown): boolean => campaign?.town.year === 0;

export const TOWN_LESSONS: readonly Lesson[] = [
  {
    id: 'town',
    title: 'Meet the town',
    why: 'Forty-eight people live beside the grounds, on what the festival earns. Each day here is a year of their lives.',
    how: pressing('Town'),
    isDone: () => useTown.getState().desk === 'town',
    control: 'desks',
  },
  {
    id: 'school',
    title: 'Build a school',
    why: 'Town buildings cost coins. Today’s students are tomorrow’s doctors, teachers and best taxpayers.',
    how: building('school'),
    isDone: ({ shown }) => hasBuilt(shown, (kind) => kind === 'school'),
    control: 'school',
  },
  {
    id: 'home',
    title: 'Make room for children',
    why: 'Nobody moves here, so the town grows only by births. Young couples need a home with a bed to spare.',
    how: building('cottage'),
    isDone: ({ shown }) => hasBuilt(shown, isHome),
    control: 'cottage',
  },
  {
    id: 'festival',
    title: 'Back to the festival',
    why: 'The town will report at 06:00. Until then, there is a crowd to keep alive.',
    how: pressing('Festival'),
    isDone: () => useTown.getState().desk === 'festival',
    control: 'desks',
  },
  {
    id: 'resident',
    title: 'Read a life',
    why: 'Everyone has a family, a home and a story. The town hall also holds the report, the budget and the charts.',
    how: (key) => ({
      mouse: 'Click someone in the street, or the population in the top bar.',
      keyboard: `Press [${key('townHall')}], and choose Residents.`,
      gamepad: 'Press [Y], go up to the population, and press [A].',
    }),
    isMoot: isFirstYear,
    isDone: () => useTown.getState().hallTab === 'residents',
    control: 'hall',
  },
  {
    id: 'policies',
    title: 'Balance the books',
    why: 'Tax fills the treasury, but past 25% it puts visitors off. A basic income keeps poor families fed, and having children.',
    how: () => ({
      mouse: 'In Town, drag Tax or Basic income, and watch next year’s balance.',
      keyboard: 'In Town, press [Tab] to reach Tax or Basic income, and use [←] [→].',
      gamepad: 'In Town, press [Y], and go to Tax or Basic income.',
    }),
    isMoot: isFirstYear,
    isDone: ({ command }) => command?.type === 'setTax' || command?.type === 'setBasicIncome',
  },
  {
    id: 'cap',
    title: 'Grow as fast as you dare',
    why: 'The ticket cap holds the crowd back. Raise it for more money and more danger, or leave it and run the festival as before.',
    how: () => ({
      mouse: 'In Town, drag Ticket cap; or click Run it as before.',
      keyboard: 'In Town, press [Tab] to reach Ticket cap and use [←] [→]; or reach Run it as before.',
      gamepad: 'In Town, press [Y] and go to Ticket cap; or to Run it as before.',
    }),
    isMoot: isFirstYear,
    isDone: ({ command }) => command?.type === 'setTicketCap' || command?.type === 'runAsBefore',
    control: 'cap',
  },
];
