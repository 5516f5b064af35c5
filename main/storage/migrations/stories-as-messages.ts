/**
 * Part of 2 to 3: residents' stories and districts' names were English, and become messages. The sentences, ids and
 * keys are written out here instead of being read from the game's tables, because a migration never changes.
 */

import { z } from 'zod';
import { longList } from '#shared/long-list';

interface SavedMessage {
  id: string;
  params?: Record<string, string | number | string[]>;
}

const FIXED_SENTENCES = new Map([
  ['Born beyond the hills', 'story.bornAway'],
  ['Came to the valley with its first people', 'story.cameFirst'],
  ['Retired', 'story.retired'],
  ['Set up a home of their own', 'story.setUpHome'],
  ['Moved to a new home', 'story.movedWithParents'],
  ['Their home burnt down', 'story.homeBurnt'],
  ['Started school', 'story.startedSchool'],
  ['Took a course at the training hall', 'story.tookCourse'],
  ['Lost their job', 'story.lostJob'],
  ['Was robbed, and the police got it back', 'story.robbedAndRepaid'],
  ['Was caught stealing', 'story.caughtStealing'],
  ['Fell ill', 'story.fellIll'],
  ['Fell ill from hunger', 'story.fellIllOfHunger'],
  ['Was cured in hospital', 'story.curedInHospital'],
  ['Got better at home', 'story.recoveredAtHome'],
  ['Got well at the recovery house', 'story.recoveredInCare'],
  ['Became a shopkeeper', 'story.became.shopkeeper'],
  ['Became a cook', 'story.became.cook'],
  ['Became a sawyer', 'story.became.sawyer'],
  ['Became a quarrier', 'story.became.quarrier'],
  ['Became a farmer', 'story.became.farmer'],
  ['Became a carer', 'story.became.carer'],
  ['Became a rigger', 'story.became.rigger'],
  ['Became a trainer', 'story.became.trainer'],
  ['Became an innkeeper', 'story.became.innkeeper'],
  ['Became a firefighter', 'story.became.firefighter'],
  ['Became a police officer', 'story.became.officer'],
  ['Became a teacher', 'story.became.teacher'],
  ['Became an engineer', 'story.became.engineer'],
  ['Became a doctor', 'story.became.doctor'],
  ['Became a chief engineer', 'story.became.chiefEngineer'],
]);

/** A sentence with one blank: its pattern, its message's id, and how the blank fills that message. */
type Pattern = [pattern: RegExp, id: string, paramsOf: (blank: string) => SavedMessage['params']];

const STORY_PATTERNS: Pattern[] = [
  [/^Born to (.+)$/, 'story.bornTo', (parents) => ({ parents: parents.split(' and ') })],
  [/^Paired off with (.+)$/, 'story.pairedOff', (partner) => ({ partner })],
  [/^Welcomed a child, (.+)$/, 'story.welcomedChild', (child) => ({ child })],
  [/^Lost ([A-Z].*)$/, 'story.lostPartner', (partner) => ({ partner })],
  [/^Died peacefully, aged ([1-9]?\d)$/, 'story.diedOfAge', (age) => ({ age: Number(age) })],
  [/^Died of illness, aged ([1-9]?\d)$/, 'story.diedOfIllness', (age) => ({ age: Number(age) })],
  [/^Moved in with the (.+) household$/, 'story.movedIn', (household) => ({ household })],
  [/^Was taken in by the (.+) household$/, 'story.takenIn', (household) => ({ household })],
  [/^Moved to a (cottage|house)$/, 'story.movedHouse', (home) => ({ home })],
  [/^Went to settle (.+)$/, 'story.settled', (settlement) => ({ settlement })],
  [/^Finished (primary|secondary|higher) education$/, 'story.finishedEducation', (level) => ({ level })],
  [/^Was robbed of (45) coins$/, 'story.robbed', (coins) => ({ coins: Number(coins) })],
];

const DISTRICT_PATTERNS: Pattern[] = [
  [/^(.+) Row$/, 'realm.districtName.homes', (settlement) => ({ settlement })],
  [/^(.+) Yards$/, 'realm.districtName.craft', (settlement) => ({ settlement })],
  [/^(.+) Market$/, 'realm.districtName.market', (settlement) => ({ settlement })],
  [/^(.+) Green$/, 'realm.districtName.care', (settlement) => ({ settlement })],
];

/** Text that fits no pattern is kept whole, in a message that says only that text. */
function recognise(text: string, patterns: readonly Pattern[]): SavedMessage {
  for (const [pattern, id, paramsOf] of patterns) {
    const blank = pattern.exec(text)?.[1];
    if (blank) return { id, params: paramsOf(blank) };
  }
  return { id: 'town.asWritten', params: { text } };
}

function storyMessage(text: string): SavedMessage {
  const id = FIXED_SENTENCES.get(text);
  return id ? { id } : recognise(text, STORY_PATTERNS);
}

const residentsSchema = longList(
  z.looseObject({ story: longList(z.looseObject({ text: z.string().transform(storyMessage) })) }),
);

const districtSchema = z.looseObject({ name: z.string().transform((name) => recognise(name, DISTRICT_PATTERNS)) });

/** Only the way down to the English. Parsing rewrites that, and carries everything else over. */
const campaignSchema = z.looseObject({
  town: z.looseObject({ residents: residentsSchema, departed: residentsSchema }),
  realm: z.looseObject({ coveredSettlements: longList(z.looseObject({ districts: longList(districtSchema) })) }),
});

/** A campaign of any other shape is passed on as it is, for the loader to refuse. */
export const storiesAsMessages = (campaign: unknown): unknown => campaignSchema.safeParse(campaign).data ?? campaign;
