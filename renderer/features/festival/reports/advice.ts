import { formatTime, timeOn } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { FAN_KINDS, minding } from '#shared/content/fans';
import { adviceOnGates, adviceOnQueues, type Built } from '#shared/festival/advice';
import { CURVE_STEP_TICKS, type DayRecord } from '#shared/festival/records';
import { leastBy } from '#shared/maths';
import type { GoalView } from '#shared/protocol/tour';
import { adviceOnGoal } from '#shared/scenario/wording';
import { message, type Message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { paragraph } from '../../../ui/rich';

const GOALS_ADVISED_ON = 2;

/** Losses are not counted by kind of fan, so this weighs the day's by how much more than others this kind minds each. */
function adviceOnFan(subject: string, { verdict }: DayRecord): Message | undefined {
  const fan = FAN_KINDS.find((kind) => kind === subject) ?? FAN_KINDS[0];
  const minded = verdict?.losses.filter(({ cause }) => minding(fan, cause) > 1) ?? [];
  const worst = leastBy(minded, ({ cause, points }) => -points * minding(fan, cause));
  return (
    worst &&
    message('measure.fanJoy.cause', {
      fans: message(`fan.${fan}.many`),
      cause: message(`joy.${worst.cause}.name`),
      advice: message(`joy.${worst.cause}.advice`),
    })
  );
}

/** The worst queue comes before one set, which the player may be able to move or shrink. */
function adviceOnWait({ day, curves: { outside } }: DayRecord): Message {
  const step = outside.indexOf(Math.max(...outside));
  return message('measure.outside.when', { time: formatTime(timeOn(day, 10) + step * CURVE_STEP_TICKS) });
}

function adviceOnMiss({ measure, subject }: GoalView, day: DayRecord): Message {
  if (measure === 'outside' && day.curves.outside.length > 0) return adviceOnWait(day);
  return (measure === 'fanJoy' && adviceOnFan(subject, day)) || adviceOnGoal(measure, subject);
}

/** What would have met the first of a scenario's missed goals. It is empty if there are none. */
export function adviceOnMisses(missed: readonly GoalView[], day: DayRecord): string {
  const remedies = missed.map((goal) => t(adviceOnMiss(goal, day)));
  return paragraph([...new Set(remedies)].slice(0, GOALS_ADVISED_ON));
}

/** All that needs putting right, the gravest first. */
export function adviceFor(day: DayRecord, built: Built): string {
  const { curves, ticketHolders, admitted, wentHomeEarly, stranded, deaths, falls, faints, unanswered } = day;
  const fullest = Math.max(0, ...curves.fullestTile);
  const [onGates, onQueues] = [adviceOnGates(day, built), adviceOnQueues(day, built)];
  const advice = [
    deaths > 0 && t('daySummary.advice.deaths', { deaths }),
    falls + faints > 0 && t('daySummary.advice.down', { people: falls + faints }),
    (deaths > 0 || fullest >= PEOPLE_PER_TILE.dangerous) && t('daySummary.advice.crowding', { fullest }),
    onGates && t('daySummary.advice.gates', { fans: ticketHolders - admitted, advice: onGates }),
    unanswered > 0 && t('daySummary.advice.unanswered', { count: unanswered }),
    stranded > 0 && t('daySummary.advice.stranded', { stranded }),
    onQueues && t('daySummary.advice.queues', { people: wentHomeEarly, advice: onQueues }),
  ];
  return paragraph(advice.filter((each) => typeof each === 'string')) || t('daySummary.advice.none');
}
