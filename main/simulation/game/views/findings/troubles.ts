/** The morning report on the three troubles that grow with the town: crime, illness and fire. */

import { coverOf, crimePressure, fireIgnition, illnessOnset, visitorsFelt } from '#main/simulation/town/rates';
import { sumOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import { type LabelId, message, type Message, type MessageId } from '#shared/text/message';
import { isRuin, type TownBuilding } from '#shared/town/town';
import { advise, type Help, NO_HELP, strengthen } from './advice';
import { type Evidence, paragraphOf, type Reading } from './reading';

/** With this share of the town looked after, the report stops asking for more police or firefighters. */
const ENOUGH_COVER = 0.75;

/** A cause is worded to head a line of a rate's working. These need other words in the middle of a sentence. */
const MID_SENTENCE: Partial<Record<MessageId, LabelId>> = {
  'channel.cause.poverty': 'report.cause.poverty',
  'channel.cause.debt': 'report.cause.debt',
  'channel.cause.unemployment': 'report.cause.unemployment',
  'channel.cause.festivalCrowd': 'report.cause.festivalCrowd',
  'channel.cause.epidemic': 'report.cause.epidemic',
  'channel.cause.hunger': 'report.cause.hunger',
  'channel.cause.exhaustion': 'report.cause.exhaustion',
};

function midSentence(cause: Message): Message {
  const id = MID_SENTENCE[cause.id];
  return id ? message(id) : cause;
}

/** Names the two causes that do most to raise a rate. To compare them, each is weighed as a share of the rate. */
function causesOf({ working }: Resolved): Message {
  const total = sumOf(working, ({ phase, amount }) => (phase === 'base' || phase === 'flat' ? amount : 0));
  const weights = { base: 0, flat: 1 / total, percent: 0.01, multiplier: 0, override: 0, clamp: 0 };
  const causes = working
    .filter(({ phase }) => weights[phase] > 0)
    .toSorted((a, b) => b.amount * weights[b.phase] - a.amount * weights[a.phase])
    .slice(0, 2)
    .map(({ cause }) => midSentence(cause));
  return message('report.drivenBy', { causes });
}

function helpAgainstCrime(evidence: Evidence): Help {
  const { tally, now } = evidence;
  const isPoliced = coverOf(now, 'police') > ENOUGH_COVER || tally.crimes === tally.crimesResolved;
  if (!isPoliced) return strengthen(evidence, 'police');
  return now.jobless + now.poor > 3 ? advise(message('report.crime.easePoverty')) : NO_HELP;
}

export function crime(evidence: Evidence): Reading | null {
  const { tally, now } = evidence;
  if (tally.crimes === 0) return null;
  return {
    tone: tally.stolen > 0 ? 'bad' : 'plain',
    what: message('report.crime.what', { count: tally.crimes, resolved: tally.crimesResolved }),
    why: causesOf(crimePressure(now, visitorsFelt(evidence.festival))),
    ...helpAgainstCrime(evidence),
  };
}

export function illness(evidence: Evidence): Reading | null {
  const { tally, now } = evidence;
  if (tally.illnesses + tally.untreated === 0) return null;
  return {
    tone: tally.untreated > 0 ? 'bad' : 'plain',
    what: message('report.illness.what', {
      count: tally.treated + tally.untreated,
      fresh: tally.illnesses,
      untreated: tally.untreated,
    }),
    why: causesOf(illnessOnset(now, evidence.festival)),
    ...(tally.untreated > 0 && coverOf(now, 'hospital') < 1 ? strengthen(evidence, 'hospital') : NO_HELP),
  };
}

/** Repairs come first, and then prevention. A burnt fire station is among the repairs, so it is not asked for twice. */
function helpAgainstFire(evidence: Evidence, ruins: readonly TownBuilding[]): Help {
  const kinds = [...new Set(ruins.map(({ kind }) => kind))];
  const lacksCover = coverOf(evidence.now, 'fireStation') < ENOUGH_COVER && !kinds.includes('fireStation');
  const prevention = lacksCover ? strengthen(evidence, 'fireStation') : NO_HELP;
  if (kinds.length === 0) return prevention;
  const buildings = kinds.map((kind) => message(`town.building.${kind}.name`));
  const repair = message('report.fire.repair', { buildings });
  return { ...prevention, help: prevention.help ? paragraphOf([repair, prevention.help]) : repair };
}

export function fire(evidence: Evidence): Reading | null {
  const { town, tally, now } = evidence;
  const ruins = town.buildings.filter(isRuin);
  if (tally.fires + ruins.length === 0) return null;
  return {
    tone: ruins.length > 0 ? 'bad' : 'plain',
    what:
      tally.fires > 0
        ? message('report.fire.what', { count: tally.fires, putOut: tally.fires - tally.burntDown })
        : message('report.fire.ruinsStanding', { count: ruins.length }),
    why: paragraphOf([causesOf(fireIgnition(now)), message('report.fire.spreads')]),
    ...helpAgainstFire(evidence, ruins),
  };
}
