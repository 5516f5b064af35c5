import { describe, expect, it } from 'vitest';
import { absenceOf } from '#main/simulation/campaign/crew/roster';
import { licenceOf } from '#main/simulation/campaign/terms';
import { campaignView } from '#main/simulation/game/views/campaign';
import { bury } from '#main/simulation/town/lives';
import { isOfWorkingAge } from '#main/simulation/town/lookups';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { linesOf } from '#shared/campaign/effects';
import { openPetitionIn } from '#shared/campaign/petitions';
import { IGNORED_GRUDGE_YEARS, PETITION_IDS, PETITIONS } from '#shared/content/petitions';
import { nameOf } from '#shared/town/people';
import { readOut } from '../support/read-out';
import { expectSound, inAct } from '../support/realms';
import { refusalOf, script } from '../support/worlds';

const reportOf = (world) => readOut(campaignView(world, world.campaign).report);

/** Puts this petition in place of any that is open, and returns who asks it. */
function bring({ campaign }, kind) {
  const { town } = campaign;
  const asker = town.residents.findLast(isOfWorkingAge);
  campaign.petitions = [{ kind, residentId: asker.id, name: nameOf(asker), year: town.year, scale: 1, reply: null }];
  return asker;
}

it('there are at least 25, and every answer has a cost that comes back', () => {
  expect(PETITION_IDS.length).toBeGreaterThanOrEqual(25);
  const isFree = ({ later, years }) => years < 1 || linesOf(later).every(({ isGood }) => isGood);
  expect(PETITION_IDS.filter((kind) => PETITIONS[kind].some(isFree))).toEqual([]);
});

it('each year brings one from a resident, and they vary', () => {
  const { petitions, town } = script(inAct(2), 'set_ticket_cap 3000\npass_years 20 2500').campaign;
  const everyone = [...town.residents, ...town.departed];
  expect(petitions.map(({ year }) => year)).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
  expect(petitions.filter(({ residentId }) => !everyone.some(({ id }) => id === residentId))).toEqual([]);
  expect(new Set(petitions.map(({ kind }) => kind)).size).toBeGreaterThanOrEqual(10);
});

it('nobody complains of a crowd that never came through town', () => {
  const { petitions } = script(inAct(1), 'pass_years 20 0').campaign;
  const ofCrowds = ['noise', 'brewery', 'toll', 'campField', 'volunteers', 'memorial'];
  expect(petitions.filter(({ kind }) => ofCrowds.includes(kind))).toEqual([]);
});

it('a death at the festival is what the town brings up next, and what the report leads with', () => {
  const world = inAct(1);
  world.festival.today.deaths = 3;
  script(world, 'set_time 4 0\nskip_to_morning');
  expect(openPetitionIn(world.campaign.petitions).kind).toBe('memorial');
  expect(reportOf(world)[0]).toMatchObject({ topic: 'night', what: expect.stringContaining('3') });
});

describe.each(['granted', 'refused'])('when it is %s', (reply) => {
  const start = encodeWorld(script(inAct(2), 'pass_years 1 450'));

  it.each(PETITION_IDS)('%s comes back under the asker’s name, and leaves the books sound', (kind) => {
    const world = decodeWorld(start);
    const asker = bring(world, kind);
    const { years } = PETITIONS[kind][reply === 'granted' ? 0 : 1];
    script(world, `answer_petition ${reply}\npass_years ${years} 450`);
    expect(reportOf(world)).toContainEqual(
      expect.objectContaining({ topic: 'sequel', residentId: asker.id, what: expect.stringContaining(nameOf(asker)) }),
    );
    expectSound(world);
  });
});

it('a sponsor pays now, and what lasts wears off', () => {
  const world = inAct(1);
  bring(world, 'sponsor');
  script(world, 'answer_petition granted\nassert_treasury eq 100600');
  bring(world, 'blindEye');
  const changes = ['answer_petition granted', 'pass_years 1 0', 'pass_years 1 0', 'pass_years 2 0'].map(
    (line) =>
      licenceOf(script(world, line).campaign).working.find(({ cause }) => cause.id.endsWith('petitionOf'))?.amount,
  );
  expect(changes).toEqual([1500, 1500, -1500, undefined]);
});

it('can be answered once, and granted only if it can be paid for', () => {
  const world = script(inAct(1), 'set_treasury 10');
  bring(world, 'midwife');
  const answer = (reply) => refusalOf(world, { type: 'answerPetition', reply });
  expect([answer('granted'), answer('refused'), answer('refused')]).toEqual(['noMoney', undefined, 'noPetition']);
});

it('one that is ignored keeps the household off the crew for years', () => {
  const world = inAct(1);
  const asker = bring(world, 'sponsor');
  const { town, petitions } = script(world, 'pass_years 1 450').campaign;
  expect(petitions[0].reply).toBe('ignored');
  expect(readOut(absenceOf(town, asker))).toContain(nameOf(asker));
  expect(world.campaign.roster.flat()).not.toContain(asker.id);
  expect(reportOf(world).find(({ topic }) => topic === 'grudge').what).toContain(String(IGNORED_GRUDGE_YEARS));
});

it('a household whose petition was ignored objects to the licence, by name, until it forgives', () => {
  const world = script(inAct(1), 'town_build police 3 -8\npass_years 2 100');
  const { town, petitions } = world.campaign;
  const household = town.households.find(({ grudge }) => grudge);
  const objected = licenceOf(world.campaign);
  expect(petitions[0].reply).toBe('ignored');
  expect(JSON.stringify(readOut(objected))).toContain(`${household.name}’s household objects`);
  household.grudge = null;
  expect(objected.value / licenceOf(world.campaign).value).toBeCloseTo(0.85);
});

it('someone who has died is not said to do anything, and nothing is said to befall them', () => {
  const world = inAct(1);
  const { town, petitions } = world.campaign;
  const asker = town.residents.find(isOfWorkingAge);
  petitions.push({ kind: 'noise', residentId: asker.id, name: nameOf(asker), year: 0, scale: 1, reply: 'refused' });
  bury(town, [asker], 'Age');
  const { what, why } = reportOf(script(world, 'pass_years 1 100')).find(({ topic }) => topic === 'sequel');
  expect(what).toBe(`${nameOf(asker)}, who asked about the noise, did not live to see what came of it`);
  expect(why).toMatch(/exhausted/);
  expect(why).not.toMatch(/grudge/);
});
