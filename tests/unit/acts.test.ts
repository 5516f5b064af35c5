/** The shape of each act: its pressure, its opening scene, the night that closes it, and the ending. */

import { describe, expect, it } from 'vitest';
import { drawOf } from '#main/simulation/campaign/terms';
import { campaignView } from '#main/simulation/game/views/campaign';
import { createCampaign } from '#main/simulation/game/world';
import { foundTown } from '#main/simulation/town/founding';
import { sumOf } from '#shared/maths';
import { nameOf } from '#shared/town/people';
import { festivalOf } from '../support/large-town';
import { readOut } from '../support/read-out';
import { inAct } from '../support/realms';
import { totalOf, years } from '../support/towns';
import { must, script } from '../support/worlds';

const viewOf = (world) => readOut(campaignView(world, world.campaign));
const stationLanes = (world) => viewOf(world).stops.find(({ kind }) => kind === 'station').lanes.length;

function playNight(world, figures) {
  Object.assign(world.festival.today, figures);
  return script(world, 'set_time 4 0\nskip_to_morning\nwait 1');
}

describe('the pressures', () => {
  it('are one for each act, which opens with three residents speaking', () => {
    const views = [1, 2, 3, 4].map((act) => viewOf(inAct(act)));
    expect(views.map(({ pressure }) => pressure.kind)).toEqual(['inspector', 'flood', 'epidemic', 'rival']);
    for (const { opening } of views) expect(new Set(opening.map(({ residentId }) => residentId)).size).toBe(3);
    expect(new Set(views.flatMap(({ opening }) => opening.map(({ text }) => text))).size).toBe(12);
  });

  it('a flood is foretold, and closes the bridge for one festival unless it is sandbagged', () => {
    const world = script(inAct(2), 'pass_years 1 450');
    expect(viewOf(world).report.find(({ topic }) => topic === 'pressure')).toMatchObject({ tone: 'plain' });
    expect([stationLanes(world), stationLanes(script(world, 'pass_years 1 450'))]).toEqual([2, 0]);
    expect(world.campaign.petitions.at(-1).kind).toBe('sandbags');
    expect(stationLanes(script(world, 'answer_petition granted'))).toBe(2);
    expect(stationLanes(script(inAct(2), 'pass_years 3 450'))).toBe(2);
  });

  it('an epidemic comes with those who walk through town', () => {
    const illnessesWith = (change) =>
      sumOf([1, 2, 3, 4, 5, 6], (seed) =>
        totalOf(years(foundTown(seed), 2, { ...festivalOf(3000), ...change }), 'illnesses'),
      );
    const [usual, through, round] = [{}, { isContagious: true }, { isContagious: true, passersBy: 0 }].map(
      illnessesWith,
    );
    expect(through).toBeGreaterThan(1.3 * Math.max(usual, round));
  });

  it('the rival takes more fans on a harder game, which also starts poorer', () => {
    const games = ['gentle', 'normal', 'hard'];
    expect(games.map((difficulty) => drawOf(inAct(4, { difficulty }).campaign).value)).toEqual(
      [0.8, 0.65, 0.55].map((share) => expect.closeTo(share)),
    );
    const [gentle, normal, hard] = games.map(
      (difficulty) => createCampaign(1, { size: 'small', difficulty }).campaign.town.treasury.coins,
    );
    expect([gentle - normal, hard - normal]).toEqual([1200, -800]);
  });
});

it('Act 1 does not end on a festival that was run as before', () => {
  const world = script(inAct(1), 'pass_years 3 100\ntown_build school 3 -8');
  playNight(world, { ticketHolders: 100, admitted: 100, sawTheirAct: 100, peak: 100 });
  must(world, { type: 'runAsBefore' });
  script(world, 'set_max_attendees 1500\nwait 5\nassert_act eq 1');
  script(playNight(world, { peak: 100 }), 'assert_act eq 2');
});

describe('the ending', () => {
  /** Nights of these peaks and deaths, in a valley that needs only the last concert. */
  function after(...nights) {
    const world = inAct(4);
    world.campaign.config.finale = { minPopulation: 0, minBanners: 0, minAttendees: 10_000 };
    for (const [peak, deaths] of nights) playNight(world, { peak, deaths });
    return world;
  }
  const endingOf = (world) =>
    viewOf(world)
      .ending.map(({ text }) => text)
      .join('\n');

  it('waits for a large enough night on which nobody dies', () => {
    expect(endingOf(after([9999, 0], [12_000, 1]))).toBe('');
  });

  it('does not count a night from before the valley was ready', () => {
    const world = playNight(inAct(4), { peak: 11_000 });
    world.campaign.config.finale = { minPopulation: 0, minBanners: 0, minAttendees: 10_000 };
    script(world, 'wait 5\nassert_campaign running');
    script(playNight(world, { peak: 11_000 }), 'assert_campaign won');
  });

  it('gives the last concert’s own crowd, and owns to every death', () => {
    const [stained, clean] = [after([12_000, 2], [10_500, 0]), after([10_500, 0])].map(endingOf);
    for (const ending of [stained, clean]) expect(ending).toContain('10,500');
    expect(stained).not.toContain('12,000');
    expect([stained, clean].map((ending) => /\b2 people\b/.test(ending))).toEqual([true, false]);
  });

  it('tells of residents by name', () => {
    const world = after([10_500, 0]);
    const lines = viewOf(world).ending.filter(({ residentId }) => residentId !== null);
    const { residents, departed } = world.campaign.town;
    expect(lines.length).toBeGreaterThanOrEqual(3);
    for (const { residentId, text } of lines)
      expect(text).toContain(nameOf([...residents, ...departed].find(({ id }) => id === residentId)));
  });
});
