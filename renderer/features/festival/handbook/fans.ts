/** The handbook's entries for the crowd: who comes, what they need, and what spoils their day. */

import { Frown, Music, User } from 'lucide-react';
import { formatTime, TICKS_PER_HOUR, timeOn } from '#shared/clock';
import { type Fan, FAN_KINDS, type FanKind, FANS, minding } from '#shared/content/fans';
import { FOLLOWINGS, type Genre, GENRES } from '#shared/content/genres';
import { JOY_CAUSES, type JoyCause } from '#shared/content/joy';
import { isTreat, NEED_KINDS, type NeedKind, NEEDS } from '#shared/content/needs';
import { formatCount, formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import type { Chapter, Entry, Fact } from '../../feature';
import { nameOfGenre } from '../hud/names';
import { iconOfNeed } from '../models/looks';

/** A genre's crowd is counted in tenths. */
const WHOLE_CROWD = 10;

function entryOfFan(fan: Fan): Entry {
  const { keenness, roomOnTile, likesToSit, bedtime }: FanKind = FANS[fan];
  const byMinding = JOY_CAUSES.toSorted((a, b) => minding(fan, b) - minding(fan, a));
  const [more, less] = [
    byMinding.filter((each) => minding(fan, each) > 1),
    byMinding.filter((each) => minding(fan, each) < 1),
  ];
  const listed = (causes: JoyCause[]): string => causes.map((cause) => t(`joy.${cause}.name`)).join(' · ');
  const home = bedtime && formatTime(timeOn(1, 0) + bedtime * TICKS_PER_HOUR);
  return {
    id: `fan.${fan}`,
    title: t(`fan.${fan}.many`),
    icon: User,
    paragraphs: [t(`fan.${fan}.about`)],
    facts: [
      [t('fact.mindsMore'), listed(more)],
      [t('fact.mindsLess'), listed(less)],
      [t('fact.keenness'), formatPercent(keenness)],
      [t('fact.squeezedAt'), formatCount(roomOnTile)],
      [t('fact.sits'), t('handbook.yesOrNo', { isSo: likesToSit })],
      ...(home ? [[t('fact.bedtime'), home] satisfies Fact] : []),
    ],
    seeAlso: more.map((cause) => `joy.${cause}`),
  };
}

const gatecrashers = (): Entry => ({
  id: 'fan.gatecrasher',
  title: t('fan.gatecrasher.one'),
  icon: User,
  paragraphs: [t('fan.gatecrasher.about')],
  seeAlso: ['job.tickets', 'joy.crashers'],
});

function entryOfGenre(genre: Genre): Entry {
  const { habit, kin, fans } = FOLLOWINGS[genre];
  const present = FAN_KINDS.filter((fan) => fans[fan] > 0);
  return {
    id: `genre.${genre}`,
    title: t('handbook.genre', { genre: nameOfGenre(genre) }),
    icon: Music,
    paragraphs: [t(`habit.${habit}`)],
    facts: [
      ...present.map((fan): Fact => [t(`fan.${fan}.many`), formatPercent(fans[fan] / WHOLE_CROWD)]),
      [t('fact.kin'), t(nameOfGenre(kin))],
    ],
  };
}

function entryOfNeed(need: NeedKind): Entry {
  const { onset } = NEEDS[need];
  const minutes = (count: number): string => t('handbook.minutes', { minutes: count });
  const isPressing = onset !== null && !isTreat(need);
  return {
    id: `need.${need}`,
    title: t('person.need', { need: t(`need.${need}.title`) }),
    icon: iconOfNeed(need),
    paragraphs: [t('handbook.need', { kind: onset ? (isPressing ? 'pressing' : 'treat') : 'injury' })],
    facts: isPressing
      ? [
          [t('fact.comesOn'), minutes(onset.everySeconds)],
          [t('fact.comesOnInHeat'), minutes(onset.everySeconds / onset.heatFactor)],
          [t('fact.givesUp'), minutes(onset.giveUpSeconds)],
        ]
      : [],
    seeAlso: isPressing ? ['joy.needs', 'number.wentHomeEarly'] : [],
  };
}

const entryOfCause = (cause: JoyCause): Entry => ({
  id: `joy.${cause}`,
  title: t(`joy.${cause}.name`),
  icon: Frown,
  paragraphs: [t(`joy.${cause}.advice`)],
  facts: FAN_KINDS.map((fan) => [
    t(`fan.${fan}.many`),
    t('handbook.minding', { isUsual: minding(fan, cause) === 1, factor: minding(fan, cause) }),
  ]),
});

export const fansChapter: Chapter = {
  title: () => t('handbook.chapter.fans'),
  entries: () => [...FAN_KINDS.map(entryOfFan), gatecrashers(), ...GENRES.map(entryOfGenre)],
};

export const needsChapter: Chapter = {
  title: () => t('handbook.chapter.needs'),
  entries: () => NEED_KINDS.map(entryOfNeed),
};

export const joyChapter: Chapter = {
  title: () => t('handbook.chapter.joy'),
  entries: () => JOY_CAUSES.map(entryOfCause),
};
