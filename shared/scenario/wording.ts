/** A scenario's own text, as messages. */

import { MESSAGE_PARAMS } from '#message-params';
import { formatTime, timeOn } from '../clock';
import { FACILITY_KINDS } from '../content/facilities';
import { FAN_KINDS } from '../content/fans';
import type { MeasureId } from '../content/goals';
import { JOY_CAUSES } from '../content/joy';
import { type LabelId, type Message, message } from '../text/message';

const verbatim = (text: string): Message => message('verbatim', { text });

/** The game's own scenarios are translated. Any other's text is shown as it was written. */
function textOf(id: string, part: 'name' | 'brief', written: string): Message {
  const translated = `scenario.${id}.${part}`;
  return Object.hasOwn(MESSAGE_PARAMS, translated) ? message(translated as LabelId) : verbatim(written);
}

export const nameOfScenario = (id: string, name: string): Message =>
  name === '' ? message('scenario.untitled') : textOf(id, 'name', name);

export const briefOfScenario = (id: string, brief: string): Message => textOf(id, 'brief', brief);

/** The name of one of the words that a measure can be `of`. */
export function nameOfSubject(measure: MeasureId, subject: string): Message {
  const among = <Word extends string>(words: readonly Word[]): Word =>
    words.find((word) => word === subject) ?? words[0];
  if (measure === 'fanJoy') return message(`fan.${among(FAN_KINDS)}.many`);
  return measure === 'lostTo'
    ? message(`joy.${among(JOY_CAUSES)}.name`)
    : message(`facility.${among(FACILITY_KINDS)}.heading`);
}

export const readingAfterMidnight = (minutes: number): string => formatTime(timeOn(1, 0, minutes));

/** It takes a `GoalView`, or a plan's goal with its `subjectOf`. */
export function wordsOfGoal(goal: {
  measure: MeasureId;
  subject: string;
  target: number;
  day?: number | null;
}): Message {
  const { measure, subject, target, day } = goal;
  const words = message(`measure.${measure}.goal`, {
    target,
    time: readingAfterMidnight(target),
    subject: nameOfSubject(measure, subject),
  });
  return day ? message('measure.onDay', { day, goal: words }) : words;
}

/** What a player who has missed a goal could try. */
export function adviceOnGoal(measure: MeasureId, subject: string): Message {
  if (measure !== 'lostTo') return message(`measure.${measure}.advice`);
  return message(`joy.${JOY_CAUSES.find((cause) => cause === subject) ?? JOY_CAUSES[0]}.advice`);
}
