/** What a first campaign teaches: the town's own lessons, set among the festival's. */

import { openPetitionIn } from '#shared/campaign/petitions';
import { isHome, type TownKind } from '#shared/content/town-buildings';
import { type Area, areaOfCell, cellOf } from '#shared/grid';
import { sumOf } from '#shared/maths';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import type { Shown } from '../../link/store';
import type { Lesson } from '../feature';
import { FESTIVAL_LESSONS } from '../festival';
import { isWaiting } from '../hints';
import { isPetitionerShown } from './hud/petition-call';
import { type Desk, type HallTab, isAtDesk, useTown } from './store';
import { TOOL_BUTTONS } from './tools/table';

const goingTo =
  (to: Desk): Lesson['how'] =>
  (device, key) =>
    t(`townLesson.goToDesk.${device}`, { desk: message(`desk.name.${to}`), key: key('desk') });

const building =
  (kind: 'school' | 'cottage'): Lesson['how'] =>
  (device, key) =>
    t(`townLesson.build.${device}`, {
      tool: message(isHome(kind) ? 'townFamily.homes' : `townTool.${kind}.name`),
      key: key(TOOL_BUTTONS[kind].key),
      confirm: key('confirm'),
    });

const inTheHall =
  (tab: HallTab): Lesson['how'] =>
  (device, key) =>
    t(`townLesson.inTheHall.${device}`, { page: message(`hall.tab.${tab}`), key: key('townHall') });

/** The buildings that the town starts with do not count: they date from before year 0. */
const hasBuilt = ({ campaign }: Shown, isWanted: (kind: TownKind) => boolean): boolean =>
  campaign?.town.buildings.some(({ kind, builtInYear }) => isWanted(kind) && builtInYear >= 0) ?? false;

const isFirstYear = ({ campaign }: Shown): boolean => campaign?.town.year === 0;

const areWaysTheLimit = ({ campaign }: Shown): boolean =>
  campaign?.report.some(({ why }) => why?.id === 'report.limit.ways.why') ?? false;

const lanesIn = ({ campaign }: Shown): number => sumOf(campaign?.stops ?? [], ({ lanes }) => lanes.length);

/** As the lesson on roads began. */
let lanesBefore = 0;

function narrowsOf({ campaign }: Shown): Area | undefined {
  const tile = campaign?.stops.flatMap(({ pinch }) => pinch ?? []).at(0);
  return tile === undefined ? undefined : areaOfCell(cellOf(tile));
}

const TOWN_LESSONS: readonly Lesson[] = [
  {
    id: 'town',
    title: message('townLesson.town.title'),
    why: message('townLesson.town.why'),
    how: goingTo('town'),
    isDone: () => isAtDesk('town'),
    control: 'desks',
  },
  {
    id: 'school',
    title: message('townLesson.school.title'),
    why: message('townLesson.school.why'),
    how: building('school'),
    isDone: ({ shown }) => hasBuilt(shown, (kind) => kind === 'school'),
    control: 'school',
  },
  {
    id: 'home',
    title: message('townLesson.home.title'),
    why: message('townLesson.home.why'),
    how: building('cottage'),
    isDone: ({ shown }) => hasBuilt(shown, isHome),
    control: 'cottage',
  },
  {
    id: 'festival',
    title: message('townLesson.festival.title'),
    why: message('townLesson.festival.why'),
    how: goingTo('festival'),
    isDone: () => isAtDesk('festival'),
    control: 'desks',
  },
  {
    id: 'resident',
    title: message('townLesson.resident.title'),
    why: message('townLesson.resident.why'),
    how: (device, key) => t(`townLesson.resident.${device}`, { key: key('townHall') }),
    isMoot: isFirstYear,
    isDone: () => useTown.getState().hallTab === 'residents',
    control: 'hall',
  },
  {
    id: 'policies',
    title: message('townLesson.policies.title'),
    why: message('townLesson.policies.why'),
    how: (device) => t(`townLesson.policies.${device}`),
    isMoot: isFirstYear,
    isDone: ({ command }) => command?.type === 'setTax' || command?.type === 'setBasicIncome',
    control: 'tax',
  },
  {
    id: 'cap',
    title: message('townLesson.cap.title'),
    why: message('townLesson.cap.why'),
    how: (device) => t(`townLesson.cap.${device}`),
    isMoot: isFirstYear,
    isDone: ({ command }) => command?.type === 'setTicketCap' || command?.type === 'runAsBefore',
    control: 'cap',
  },
  {
    id: 'petition',
    title: message('townLesson.petition.title'),
    why: message('townLesson.petition.why'),
    how: (device) => t(`townLesson.petition.${device}`),
    isMoot: (shown) => !openPetitionIn(shown.campaign?.petitions ?? []) || !isPetitionerShown(shown),
    isUrgent: () => true,
    isDone: ({ command }) => command?.type === 'answerPetition',
    control: 'petition',
  },
  {
    id: 'roads',
    title: message('townLesson.roads.title'),
    why: message('townLesson.roads.why'),
    how: (device, key) =>
      t(`townLesson.roads.${device}`, {
        tool: message('townFamily.roads'),
        key: key(TOOL_BUTTONS.road.key),
        confirm: key('confirm'),
      }),
    // Until the ways turn fans away, a road would cost coins for nothing.
    isMoot: (shown) => !areWaysTheLimit(shown),
    begin: (shown) => (lanesBefore = lanesIn(shown)),
    isDone: ({ shown }) => lanesIn(shown) > lanesBefore,
    control: 'road',
    place: narrowsOf,
  },
  {
    id: 'orders',
    title: message('townLesson.orders.title'),
    why: message('townLesson.orders.why'),
    how: inTheHall('kit'),
    isMoot: isFirstYear,
    isDone: ({ shown }) => Boolean(shown.campaign?.orders.length),
    control: 'hall',
  },
  {
    id: 'roster',
    title: message('townLesson.roster.title'),
    why: message('townLesson.roster.why'),
    how: inTheHall('crew'),
    isMoot: isFirstYear,
    isDone: () => useTown.getState().hallTab === 'crew',
    control: 'hall',
  },
];

/**
 * A festival lesson names the festival's tools, so it is shown only at that desk. After the first year it is also passed
 * over while it waits, because a player who runs every day as before may never see what it is waiting for.
 */
const inCampaign = (lesson: Lesson): Lesson => ({
  ...lesson,
  isMoot: (shown) =>
    !isAtDesk('festival') || (!isFirstYear(shown) && isWaiting(lesson, shown)) || (lesson.isMoot?.(shown) ?? false),
});

const [welcome, ...aboutTheFestival] = FESTIVAL_LESSONS;

/** For a player who has learnt the festival elsewhere, and would otherwise be left with no word until dawn. */
const FIRST_DAWN: Lesson = {
  id: 'dawn',
  title: message('lesson.morning.title'),
  why: message('townLesson.dawn.why'),
  how: (device) => t(`lesson.morning.${device}`),
  waits: { until: { kind: 'everyoneHome' }, text: message('townLesson.dawn.waiting') },
  isMoot: (shown) => !isFirstYear(shown),
  isDone: ({ command }) => command?.type === 'skipToMorning',
  control: 'skip',
};

/** The town comes first, while the festival is quiet and there is time to spare. */
export const CAMPAIGN_LESSONS: readonly Lesson[] = [
  welcome,
  ...TOWN_LESSONS,
  ...aboutTheFestival.map(inCampaign),
  FIRST_DAWN,
];
