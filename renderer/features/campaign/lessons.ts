/** What a first campaign teaches: the town's own lessons, set among the festival's. */

import { isHome, type TownKind } from '#shared/content/town-buildings';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import type { Shown } from '../../link/store';
import type { Lesson } from '../feature';
import { FESTIVAL_LESSONS } from '../festival';
import { type Desk, isAtDesk, useTown } from './store';
import { TOOL_BUTTONS } from './tools/table';

const goingTo =
  (to: Desk): Lesson['how'] =>
  (key) => {
    const desk = message(`desk.name.${to}`);
    return {
      mouse: t('townLesson.goToDesk.mouse', { desk }),
      keyboard: t('townLesson.goToDesk.keyboard', { key: key('desk') }),
      gamepad: t('townLesson.goToDesk.gamepad', { desk }),
    };
  };

const building =
  (kind: TownKind): Lesson['how'] =>
  (key) => {
    const tool = message(`townTool.${kind}.name`);
    const choice = { tool, key: key(TOOL_BUTTONS[kind].key) };
    return {
      mouse: t('townLesson.build.mouse', choice),
      keyboard: t('townLesson.build.keyboard', { ...choice, confirm: key('confirm') }),
      gamepad: t('townLesson.build.gamepad', { tool }),
    };
  };

/** The buildings that the town starts with do not count: they date from before year 0. */
const hasBuilt = ({ campaign }: Shown, isWanted: (kind: TownKind) => boolean): boolean =>
  campaign?.town.buildings.some(({ kind, builtInYear }) => isWanted(kind) && builtInYear >= 0) ?? false;

const isFirstYear = ({ campaign }: Shown): boolean => campaign?.town.year === 0;

const TOWN_LESSONS: readonly Lesson[] = [
  {
    id: 'town',
    title: 'townLesson.town.title',
    why: 'townLesson.town.why',
    how: goingTo('town'),
    isDone: () => isAtDesk('town'),
    control: 'desks',
  },
  {
    id: 'school',
    title: 'townLesson.school.title',
    why: 'townLesson.school.why',
    how: building('school'),
    isDone: ({ shown }) => hasBuilt(shown, (kind) => kind === 'school'),
    control: 'school',
  },
  {
    id: 'home',
    title: 'townLesson.home.title',
    why: 'townLesson.home.why',
    how: building('cottage'),
    isDone: ({ shown }) => hasBuilt(shown, isHome),
    control: 'cottage',
  },
  {
    id: 'festival',
    title: 'townLesson.festival.title',
    why: 'townLesson.festival.why',
    how: goingTo('festival'),
    isDone: () => isAtDesk('festival'),
    control: 'desks',
  },
  {
    id: 'resident',
    title: 'townLesson.resident.title',
    why: 'townLesson.resident.why',
    how: (key) => ({
      mouse: t('townLesson.resident.mouse'),
      keyboard: t('townLesson.resident.keyboard', { key: key('townHall') }),
      gamepad: t('townLesson.resident.gamepad'),
    }),
    isMoot: isFirstYear,
    isDone: () => useTown.getState().hallTab === 'residents',
    control: 'hall',
  },
  {
    id: 'policies',
    title: 'townLesson.policies.title',
    why: 'townLesson.policies.why',
    how: () => ({
      mouse: t('townLesson.policies.mouse'),
      keyboard: t('townLesson.policies.keyboard'),
      gamepad: t('townLesson.policies.gamepad'),
    }),
    isMoot: isFirstYear,
    isDone: ({ command }) => command?.type === 'setTax' || command?.type === 'setBasicIncome',
  },
  {
    id: 'cap',
    title: 'townLesson.cap.title',
    why: 'townLesson.cap.why',
    how: () => ({
      mouse: t('townLesson.cap.mouse'),
      keyboard: t('townLesson.cap.keyboard'),
      gamepad: t('townLesson.cap.gamepad'),
    }),
    isMoot: isFirstYear,
    isDone: ({ command }) => command?.type === 'setTicketCap' || command?.type === 'runAsBefore',
    control: 'cap',
  },
];

/**
 * A festival lesson names the festival's tools, so it is shown only at that desk. After the first year it is also passed
 * over while it waits, because a player who runs every day as before may never see what it is waiting for.
 */
const inCampaign = (lesson: Lesson): Lesson => ({
  ...lesson,
  isMoot: (shown) =>
    !isAtDesk('festival') ||
    (!isFirstYear(shown) && lesson.waits?.until(shown) === false) ||
    (lesson.isMoot?.(shown) ?? false),
});

const [welcome, ...aboutTheFestival] = FESTIVAL_LESSONS;

/** The town comes first, while the festival is quiet and there is time to spare. */
export const CAMPAIGN_LESSONS: readonly Lesson[] = [welcome, ...TOWN_LESSONS, ...aboutTheFestival.map(inCampaign)];
