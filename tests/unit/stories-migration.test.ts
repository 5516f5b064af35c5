import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decompress } from '#main/storage/container';
import { decodeDocument } from '#main/storage/document';
import { storiesAsMessages } from '#main/storage/migrations/stories-as-messages';
import { decodeSaveFile } from '#main/storage/save-file';
import { decodeWorld } from '#main/storage/world-bytes';
import { messageSchema } from '#shared/text/message';
import { readOut } from '../support/read-out';
import { RELEASE } from '../support/release';

const AS_WRITTEN = 'town.asWritten';

const storiesIn = ({ town }) => [...town.residents, ...town.departed].flatMap(({ story }) => story);
const districtsIn = ({ realm }) => realm.coveredSettlements.flatMap(({ districts }) => districts);
const textsIn = (campaign) => [
  ...storiesIn(campaign).map(({ text }) => text),
  ...districtsIn(campaign).map(({ name }) => name),
];

const campaignWith = (texts, districtNames = []) => ({
  town: { residents: [{ story: texts.map((text) => ({ year: 1, text })) }], departed: [] },
  realm: { coveredSettlements: [{ districts: districtNames.map((name) => ({ name })) }] },
});

async function campaignsIn(path) {
  const { compressed, formatVersion } = decodeSaveFile(readFileSync(path));
  const state = await decompress(compressed);
  const written = decodeDocument(state).campaign;
  return written ? [{ written, loaded: decodeWorld(state, formatVersion).campaign }] : [];
}

it('every story and district in a released save reads as it was written, and none is left as plain text', async () => {
  const folder = join(RELEASE, 'data', 'saves');
  const paths = [
    ...readdirSync(folder).map((name) => join(folder, name)),
    join(RELEASE, '..', 'format-2-campaign.evsave'),
  ];
  const campaigns = (await Promise.all(paths.map(campaignsIn))).flat();
  expect(campaigns).toHaveLength(3);
  expect(campaigns.flatMap(({ written }) => districtsIn(written))).not.toEqual([]);
  for (const { written, loaded } of campaigns) {
    expect(storiesIn(written).length).toBeGreaterThan(100);
    expect(readOut(storiesIn(loaded))).toEqual(storiesIn(written));
    expect(readOut(districtsIn(loaded))).toEqual(districtsIn(written));
    expect(textsIn(loaded).filter(({ id }) => id === AS_WRITTEN)).toEqual([]);
  }
});

describe('each sentence that the release could write', () => {
  function expectRecognised(campaign, id) {
    const [migrated] = textsIn(storiesAsMessages(campaign));
    expect(messageSchema.parse(migrated).id).toBe(id);
    expect([readOut(migrated)]).toEqual(textsIn(campaign));
  }

  it.each([
    ['Born to Abel Cobb', 'story.bornTo'],
    ['Born to Abel Cobb and Una Voss', 'story.bornTo'],
    ['Born beyond the hills', 'story.bornAway'],
    ['Came to the valley with its first people', 'story.cameFirst'],
    ['Paired off with Una Voss', 'story.pairedOff'],
    ['Welcomed a child, Wyn', 'story.welcomedChild'],
    ['Lost Una Voss', 'story.lostPartner'],
    ['Retired', 'story.retired'],
    ['Died peacefully, aged 90', 'story.diedOfAge'],
    ['Died of illness, aged 0', 'story.diedOfIllness'],
    ['Died of illness, aged 71', 'story.diedOfIllness'],
    ['Moved in with the Cobb household', 'story.movedIn'],
    ['Was taken in by the Voss household', 'story.takenIn'],
    ['Set up a home of their own', 'story.setUpHome'],
    ['Moved to a new home', 'story.movedWithParents'],
    ['Moved to a cottage', 'story.movedHouse'],
    ['Moved to a house', 'story.movedHouse'],
    ['Their home burnt down', 'story.homeBurnt'],
    ['Went to settle Otterby', 'story.settled'],
    ['Went to settle Tansy 2', 'story.settled'],
    ['Started school', 'story.startedSchool'],
    ['Took a course at the training hall', 'story.tookCourse'],
    ['Finished primary education', 'story.finishedEducation'],
    ['Finished secondary education', 'story.finishedEducation'],
    ['Finished higher education', 'story.finishedEducation'],
    ['Lost their job', 'story.lostJob'],
    ['Was robbed of 45 coins', 'story.robbed'],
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
    ['Became a firefighter', 'story.became.firefighter'],
    ['Became a teacher', 'story.became.teacher'],
    ['Became a doctor', 'story.became.doctor'],
    ['Became an innkeeper', 'story.became.innkeeper'],
    ['Became an engineer', 'story.became.engineer'],
    ['Became a police officer', 'story.became.officer'],
    ['Became a chief engineer', 'story.became.chiefEngineer'],
  ])('in a story: %s', (text, id) => expectRecognised(campaignWith([text]), id));

  it.each([
    ['Otterby Row', 'realm.districtName.homes'],
    ['Otterby Yards', 'realm.districtName.craft'],
    ['Tansy 2 Market', 'realm.districtName.market'],
    ['Otterby Green', 'realm.districtName.care'],
  ])('as a district’s name: %s', (name, id) => expectRecognised(campaignWith([], [name]), id));
});

it('keeps both parents apart, so that each language can join them in its own way', () => {
  const [{ params }] = textsIn(storiesAsMessages(campaignWith(['Born to Abel Cobb and Una Voss'])));
  expect(params).toEqual({ parents: ['Abel Cobb', 'Una Voss'] });
});

it.each(['Won the lottery', 'Lost their way', 'Became a pirate', 'constructor', "It's {odd} <b>", ''])(
  'keeps a line that it does not know whole: “%s”',
  (text) => {
    const migrated = textsIn(storiesAsMessages(campaignWith([text], [text])));
    expect(migrated.map((each) => messageSchema.parse(each).id)).toEqual([AS_WRITTEN, AS_WRITTEN]);
    expect(readOut(migrated)).toEqual([text, text]);
  },
);

it.each([undefined, null, { town: {} }, campaignWith([7])])('passes on what is not a campaign: %j', (written) => {
  expect(storiesAsMessages(written)).toBe(written);
});
