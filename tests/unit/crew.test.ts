import { describe, expect, it } from 'vitest';
import { planIncidents } from '#main/simulation/festival/incidents/director';
import { Goal } from '#main/simulation/festival/people/columns';
import { uncheckedGateIds } from '#main/simulation/game/views/crew';
import { createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { teamsAt } from '#shared/content/crew';
import { INCIDENT_IDS } from '#shared/content/incidents';
import { tilesApart, tileUnder } from '#shared/grid';
import { countOf } from '#shared/maths';
import { at, tileOf } from '../support/cells';
import {
  demolish,
  eventsOf,
  everyone,
  expectSoundCrowd,
  must,
  NO_MEDICS,
  quietWorld,
  refusalOf,
  run,
  script,
} from '../support/worlds';

const SHOW =
  'set_time 21 0\nforce_artist "Act" 60 170\nspawn_agents 26 26 30 stage eager\nspawn_agents 26 28 30 stage\nwait 30';
const post = (team, job, x, z, shift = 'day') => ({ type: 'postCrew', team, shift, order: { job, at: at(x, z) } });
const withGoal = (world, goal) =>
  countOf(everyone(world), (person) => world.crowd.people.columns.goal[person] === goal);

describe('teams', () => {
  it('are three at first and eleven late, and choose posts of their own', () => {
    expect([0, 100_000].map(teamsAt)).toEqual([3, 11]);
    expect(quietWorld().festival.teams.map(({ job }) => job)).toEqual(['tickets', 'pit', 'medics']);
  });

  it('walk to a new post, and cover it only once they are there', () => {
    const world = quietWorld(SHOW);
    const team = world.festival.teams[2];
    must(world, post(2, 'stewards', 45, 45));
    run(world, 50);
    expect([team.isAtWork, world.cover[tileOf(45, 45)]]).toEqual([false, 0]);
    run(world, 500);
    expect([team.isAtWork, world.cover[tileOf(45, 45)] > 0]).toEqual([true, true]);
    expect(tilesApart(tileUnder(team.x, team.z), tileOf(45, 45))).toBeLessThanOrEqual(2);
  });

  it('leave no gate unchecked when the oldest is given lanes', () => {
    const world = script(createWorld(1), 'set_max_attendees 1000\nplace_gate 0 4\npost_crew 2 day tickets 1 4');
    expect(uncheckedGateIds(script(world, 'place_building lanes 0 26'))).toEqual([]);
    expect(uncheckedGateIds(script(world, 'place_gate 0 48'))).toHaveLength(1);
  });

  it('change posts for the night', () => {
    const world = quietWorld();
    must(world, post(0, 'stewards', 10, 10, 'night'));
    expect(world.festival.teams[0].job).toBe('tickets');
    expect(script(world, 'set_time 20 30\nwait 50').festival.teams[0].job).toBe('stewards');
  });

  it('need a gate or a stage for those jobs, and get an order back when its stage is', () => {
    const world = quietWorld();
    expect(
      [post(0, 'tickets', 30, 45), post(0, 'pit', 3, 3), post(3, 'medics', 3, 3)].map((each) => refusalOf(world, each)),
    ).toEqual(['noGateThere', 'noStageThere', 'noSuchTeam']);
    must(world, post(0, 'pit', 28, 26), demolish(30, 25));
    expect(world.festival.teams[0].job).toBe('tickets');
    must(world, { type: 'undo' });
    expect(world.festival.teams[0].job).toBe('pit');
  });

  it('admit faster at a gate, and keep gatecrashers out', () => {
    const [staffed, bare] = ['wait 0', 'post_crew 0 day medics 40 40'].map(
      (line) =>
        script(createWorld(1), `set_max_attendees 1000\n${line}\nforce_artist "Act" 600 60 11 30\nwait 600`).festival
          .today,
    );
    expect(staffed.admitted).toBeGreaterThan(1.2 * bare.admitted);
    expect([staffed.gatecrashers, bare.gatecrashers > 3]).toEqual([0, true]);
  });

  it('fetch the hurt as medics, if there is a way through', () => {
    const rescuesWith = (lines) => {
      const world = quietWorld(`demolish_at 15 25\n${lines}\nspawn_agents 12 14 2 stage`);
      for (const name of ['hurt', 'injured']) world.crowd.people.columns[name].fill(1, 0, 2);
      run(world, 400);
      return world.festival.today.rescues;
    };
    const pen = [
      [8, 10, 16, 10],
      [8, 18, 16, 18],
      [8, 11, 8, 17],
      [16, 11, 16, 17],
    ].map((ends) => `draw_fence_line ${ends.join(' ')}`);
    expect(['wait 0', pen.join('\n'), NO_MEDICS].map(rescuesWith)).toEqual([2, 0, 0]);
  });

  it('pull someone who is being crushed out of the pit', () => {
    const world = quietWorld(SHOW);
    const { crushedSeconds } = world.crowd.people.columns;
    run(world, 50, () => (crushedSeconds[0] = world.festival.today.rescues === 0 ? 1 : 0));
    expect(world.festival.today.rescues).toBe(1);
  });
});

describe('live measures', () => {
  it('send fewer away with each announcement', () => {
    const world = quietWorld(`${SHOW}\nspawn_agents 24 26 200 stage calm`);
    const announce = { type: 'announce', at: at(26, 26), to: at(10, 40) };
    must(world, announce);
    const gone = withGoal(world, Goal.haunt);
    must(world, announce, announce);
    const [first, second, third] = eventsOf(world, 'announced').map(({ count }) => count);
    expect([gone, first > 50, first > second, second > third]).toEqual([first, true, true, true]);
  });

  it('stop the pushing for a break, twice a set at most', () => {
    const world = quietWorld(SHOW);
    const pause = { type: 'pauseSet', stageId: world.venues.billedStages[0].id };
    const pushers = () => countOf(everyone(world), (person) => world.crowd.people.columns.pushing[person] > 0);
    expect(pushers()).toBeGreaterThan(20);
    must(world, pause);
    run(world, 20);
    expect(pushers()).toBe(0);
    run(world, 150);
    expect(pushers()).toBeGreaterThan(10);
    must(world, pause);
    run(world, 160);
    expect(refusalOf(world, pause)).toBe('pausedEnough');
  });

  it('let gatecrashers in by the emergency exits only while those are open', () => {
    const open = { type: 'openExits', open: true };
    expect(refusalOf(quietWorld(), open)).toBe('noExits');
    const world = quietWorld('place_building emergencyExit 0 10\nwait 100');
    expect(world.festival.today.gatecrashers).toBe(0);
    must(world, open);
    run(world, 100);
    expect(world.festival.today.gatecrashers).toBeGreaterThan(1);
  });

  it('leave an aftermath when a show is stopped', () => {
    const world = quietWorld(`${SHOW}\nstop_show`);
    expect(withGoal(world, Goal.exit)).toBeGreaterThan(8);
    expect(world.festival.unease[tileOf(26, 26)]).toBeGreaterThan(0);
  });
});

describe('incidents', () => {
  const afternoon = encodeWorld(script(createWorld(1), 'set_time 18 20\nwait 600'));

  it.each(INCIDENT_IDS)(
    '%s is foreseen, takes three courses by its answer, and kills nobody in a small crowd',
    (kind) => {
      const courses = [0, 1, null].map((answer) => {
        const world = script(decodeWorld(afternoon.slice()), `trigger_incident ${kind} 1`);
        if (answer !== null) must(world, { type: 'answerIncident', kind, answer });
        run(world, 150);
        expect(world.events.map(({ type }) => type).filter((type) => type.startsWith('incident'))).toEqual([
          'incidentForeseen',
          'incidentStruck',
        ]);
        expect(world.festival.deathCount).toBe(0);
        expectSoundCrowd(world);
        const { incidents, teams, today } = world.festival;
        return JSON.stringify([incidents[0]?.endsAt, teams.map(({ calledTo }) => calledTo), today.joy]);
      });
      expect(new Set(courses).size).toBe(3);
    },
  );

  it('take one answer only, and give a team back once it has done', () => {
    const world = script(
      decodeWorld(afternoon.slice()),
      'trigger_incident powerCut 1\nanswer_incident powerCut 0\nwait 30',
    );
    const [stage] = world.venues.billedStages;
    expect(refusalOf(world, { type: 'answerIncident', kind: 'powerCut', answer: 1 })).toBe('alreadyAnswered');
    expect(stage.isInterrupted).toBe(true);
    run(world, 350);
    expect([stage.isInterrupted, world.festival.teams.map(({ calledTo }) => calledTo)]).toEqual([
      false,
      [null, null, null],
    ]);
  });

  it('are paced by the seed: none on day 1, one on day 2, and then four different ones', () => {
    const omens = (seed, day) => {
      const world = createWorld(seed);
      world.festival.today.day = day;
      planIncidents(world);
      return [...new Set(world.festival.omens.map(({ kind }) => kind))];
    };
    expect([1, 2, 3].map((day) => omens(1, day).length)).toEqual([0, 1, 4]);
    expect(omens(1, 3)).toEqual(omens(1, 3));
    expect(omens(2, 3)).not.toEqual(omens(1, 3));
    expect(INCIDENT_IDS.length).toBeGreaterThanOrEqual(12);
  });
});
