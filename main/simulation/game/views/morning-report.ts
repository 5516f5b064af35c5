/** What changed in town last year and why, with what would help as the town stands now. */

import { conditionsOf } from '#main/simulation/town/conditions';
import type { Town } from '#main/simulation/town/state';
import type { Finding, Topic } from '#shared/protocol/campaign';
import type { Message } from '#shared/text/message';
import { isInDeficit } from '#shared/town/town';
import { NO_HELP } from './findings/advice';
import { festival, money } from './findings/money';
import { births, deaths, hunger, school, work } from './findings/people';
import { crime, fire, illness } from './findings/troubles';

/** In the order of the report. A topic with nothing to say returns null. */
const TOPICS = { births, deaths, school, work, hunger, festival, money, crime, illness, fire };

/** The topics by how much they matter. Bad news comes before good, and a death of old age just after the births. */
const GRAVITY: readonly Topic[] = [
  'night',
  'deaths',
  'hunger',
  'illness',
  'fire',
  'pressure',
  'sequel',
  'money',
  'grudge',
  'crew',
  'limit',
  'lives',
  'births',
  'kit',
  'festival',
  'crime',
  'school',
  'work',
  'realm',
];

const rankOf = ({ topic, tone }: Finding): number =>
  topic === 'deaths' && tone !== 'bad'
    ? GRAVITY.length + GRAVITY.indexOf('births') + 0.5
    : GRAVITY.indexOf(topic) + (tone === 'bad' ? 0 : GRAVITY.length);

export const byGravity = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => rankOf(a) - rankOf(b));

/** The town's own part of the report. It is empty until a year has passed, and once nobody is left. */
export function morningReport(town: Town, festivalAdvice: Message[] = [], bestTaxPercent = town.taxPercent): Finding[] {
  if (town.year === 0 || town.residents.length === 0) return [];
  const evidence = { ...town.pastYears[town.year], town, now: conditionsOf(town), festivalAdvice, bestTaxPercent };
  return byGravity(
    (Object.keys(TOPICS) as (keyof typeof TOPICS)[]).flatMap((topic) => {
      const reading = TOPICS[topic](evidence);
      // Nothing can be built in a deficit, so advice to build is left out.
      return reading ? [{ topic, ...reading, ...(reading.build && isInDeficit(town) && NO_HELP) }] : [];
    }),
  );
}
