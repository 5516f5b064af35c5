/** The town's people at its festival: as crew, and as artists. */

import { describe, expect, it } from 'vitest';
import { headCountOf, teamsOf } from '#main/simulation/campaign/crew/roster';
import { HIRED_SKILL, skillsOf } from '#main/simulation/campaign/crew/skill';
import { changeFame } from '#main/simulation/campaign/lives/artists';
import { createCampaign } from '#main/simulation/game/world';
import { isOfWorkingAge, postOf } from '#main/simulation/town/lookups';
import { FAME, traitOf } from '#shared/town/character';
import { nameOf } from '#shared/town/people';
import { readOut } from '../support/read-out';
import { lastYear } from '../support/towns';
import { eventsOf, must, run, script } from '../support/worlds';

const quiet = (lines = 'wait 0') => script(createCampaign(1), `set_spawn_enabled 0\nset_treasury 9000\n${lines}`);
const tradesIn = ({ campaign }, team) => teamsOf(campaign)[team].map((each) => postOf(campaign.town, each)?.trade);
const storyOf = ({ story }) =>
  readOut(story)
    .map(({ text }) => text)
    .join('\n');

function excuse(world, residents) {
  for (const { id } of residents) must(world, { type: 'excuseFromCrew', residentId: id, isExcused: true });
  return world;
}

describe('the crew', () => {
  it('has the town’s doctors as its medics, and its police as its stewards', () => {
    const world = quiet('town_build hospital 3 -8\ntown_build police 20 -6');
    const callings = world.terms.crew.map(({ calling }) => calling);
    expect(tradesIn(world, callings.indexOf('medics'))).toContain('doctor');
    expect(tradesIn(world, callings.indexOf('stewards'))).toContain('officer');
    expect(world.terms.crew.map(({ names }) => names)).toEqual(teamsOf(world.campaign).map((team) => team.map(nameOf)));
  });

  it('is better for schooling, for a trade that suits and for nights worked, and worse when tired', () => {
    const { town } = quiet('town_build hospital 3 -8').campaign;
    const doctor = town.residents.find((each) => postOf(town, each)?.trade === 'doctor');
    const skillWith = (change) => skillsOf(town, { ...doctor, exhaustion: 0, ...change }).medics;
    for (const change of [{ job: null }, { schoolYears: 0 }, { exhaustion: 0.5 }])
      expect(skillWith(change), JSON.stringify(change)).toBeLessThan(skillWith({}));
    expect(skillWith({ nights: 3 })).toBeGreaterThan(skillWith({}));
  });

  it('is more tired by a night than those who stayed at home', () => {
    const world = quiet();
    const crew = teamsOf(world.campaign).flat();
    const { residents } = script(world, 'pass_years 1 450').campaign.town;
    const others = residents.filter((each) => !crew.includes(each) && traitOf(each) !== 'lightSleeper');
    expect(Math.min(...crew.map(({ exhaustion }) => exhaustion))).toBeGreaterThan(
      Math.max(...others.map(({ exhaustion }) => exhaustion)),
    );
    expect(crew.map(({ nights }) => nights)).toEqual(crew.map(() => 1));
  });

  it('is made up with hired hands, who are worse and have to be paid', () => {
    const world = quiet();
    excuse(world, world.campaign.town.residents.filter(isOfWorkingAge));
    const { crewFromTown, crewHired } = headCountOf(world.campaign);
    expect([crewFromTown, world.terms.crew[0].names, world.terms.crew[0].skills.pit]).toEqual([0, [], HIRED_SKILL]);
    expect(lastYear(script(world, 'pass_years 1 450').campaign.town).budget.hiredCrew).toBe(-30 * crewHired);
  });

  it('cannot be changed once the first fan is in', () => {
    const world = script(createCampaign(1), 'wait 600\nassert_agent_count gt 0');
    const crew = teamsOf(world.campaign).flat();
    expect(teamsOf(excuse(world, crew).campaign).flat()).toEqual(crew);
  });

  it('is named for a rescue, which goes into each of their stories', () => {
    const world = quiet('post_crew 0 day medics 15 29\nwait 600\nspawn_agents 15 29 1 stage');
    const { hurt, injured, isDown, risingSeconds } = world.crowd.people.columns;
    hurt[0] = injured[0] = isDown[0] = 1;
    risingSeconds[0] = 60;
    const [team] = teamsOf(world.campaign);
    run(world, 200);
    expect(eventsOf(world, 'firstRescue')).toMatchObject([{ name: nameOf(team[0]) }]);
    script(world, 'set_time 6 0\nwait 2');
    expect(team.map(({ rescues }) => rescues)).toEqual([1, 1]);
    expect(team[1].story.map(({ text }) => text.id)).toContain('story.treated');
  });
});

describe('a resident who is an artist', () => {
  function offersWith(fame) {
    const world = quiet();
    const artist = world.campaign.town.residents.find(isOfWorkingAge);
    changeFame(world.campaign.town, artist, fame);
    const { artists } = script(world, 'pass_years 2 450').festival.offers;
    return { place: artists.findIndex(({ name, isLocal }) => isLocal && name === nameOf(artist)), artists };
  }

  it('is offered among the smallest names, and as a headliner once famous', () => {
    const unknown = offersWith(1);
    expect([unknown.place, offersWith(FAME.headlines).place]).toEqual([unknown.artists.length - 1, 1]);
  });
});

describe('over thirty years', () => {
  const { town } = quiet('town_build house 3 -8\ntown_build house 20 -6\npass_years 30 450').campaign;

  it('no two living kin have the same name', () => {
    expect(new Set(town.residents.map(nameOf)).size).toBe(town.residents.length);
  });

  it('everyone has a wish, and some come true', () => {
    expect(town.residents.filter(({ wish }) => !wish)).toEqual([]);
    expect(town.residents.filter((each) => storyOf(each).includes('Got their wish')).length).toBeGreaterThan(5);
  });

  it('someone becomes an artist', () => {
    expect([...town.residents, ...town.departed].some(({ fame }) => fame > 0)).toBe(true);
  });
});
