/** A scenario's goals and stars, the sandbox, and the starts of Endless. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { rehearse } from '#main/simulation/game/rehearsal';
import { hudOf } from '#main/simulation/game/views/hud';
import { createSandbox, createTour, createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { playTour } from '#main/tools/bots/play';
import { following } from '#main/tools/bots/solution';
import { Session } from '#main/worker/session';
import { tourResultOf } from '#main/worker/tour-result';
import { timeOn } from '#shared/clock';
import { LOCATIONS } from '#shared/content/locations';
import { DIFFICULTY_IDS, STARTER_KIT_IDS, TWIST_IDS } from '#shared/content/twists';
import { meanJoyOf } from '#shared/festival/records';
import { PLAIN_VARIANT, variantSchema } from '#shared/player/set-up';
import { codeOf, startOfCode, startOfDate } from '#shared/player/starts';
import { at } from '../support/cells';
import { examplePlan, exampleWorld } from '../support/scenarios';
import { eventsOf, expectSoundCrowd, must, place, refusalOf, run, runUntil, script } from '../support/worlds';

const goal = (star, measure, target, more) => ({ star, measure, target, ...more });
const verdicts = (world) => hudOf(world).tour.goals.map(({ isMet }) => isMet);

describe('a scenario', () => {
  it('deals its hand, and holds an artist to their contract', () => {
    const world = exampleWorld({ cards: ['ponchos'] });
    const { maxAttendeesEver, teams, kit, weather } = world.festival;
    expect([maxAttendeesEver, teams.length, kit.pieces, world.perks.weather]).toEqual([200, 2, { shadeSail: 2 }, 0.25]);
    expect(weather).toMatchObject([{ kind: 'rain', start: timeOn(1, 17), end: timeOn(1, 18, 30) }]);
    const book = (offer, showtime) => refusalOf(world, { type: 'bookArtist', offer, stageId: 2, showtime });
    expect([book(0, 3), book(1, 4), refusalOf(world, { type: 'dropArtist', offer: 0 })]).toEqual(
      Array(3).fill('contracted'),
    );
    expect([book(1, 3), headlineSet(world.festival).artist.name]).toEqual([undefined, 'The Polite Otters']);
  });

  it('sells the tickets of a contracted artist who has been left with no stage', () => {
    const [day] = examplePlan().days;
    const rival = { ...day.lineup[0], name: 'Rival', fans: 80 };
    const { sets } = exampleWorld({ days: [{ ...day, lineup: [...day.lineup, rival] }] }).festival;
    expect(sets.find(({ artist }) => artist.name === 'Rival')).toSatisfy(
      ({ stageId, crowd }) => !stageId && crowd > 40,
    );
  });

  it('judges each goal as soon as it can, and keeps the game that was played as a solution', () => {
    const [day] = examplePlan().days;
    const plan = examplePlan({
      days: [
        { ...day, tickets: 60 },
        { ...day, tickets: 90, incidents: [{ kind: 'lostChild', time: '20:00' }] },
      ],
      goals: [
        goal(1, 'deaths', 0),
        goal(2, 'peak', 70, { day: 2 }),
        goal(2, 'joy', 1, { day: 1 }),
        goal(3, 'paved', 0),
      ],
    });
    const session = new Session(createTour('mine.json', plan));
    const { world } = session;
    const playUntil = (time) => {
      while (world.time < time && !world.festival.shutDown) session.tick();
    };
    session.command({ type: 'drawPath', from: at(3, 3), to: at(4, 3) });
    expect(hudOf(world).tour.goals[3], 'nobody is in yet').toMatchObject({
      standing: 2,
      isOnTarget: false,
      isMet: null,
    });
    session.command({ type: 'undo' });
    playUntil(timeOn(1, 12) + 7);
    session.command({ type: 'drawPath', from: at(3, 3), to: at(3, 3) });
    playUntil(timeOn(1, 12, 5));
    session.command({ type: 'undo' });
    expect(verdicts(world), 'taking the path up again does not mend it').toEqual([null, null, null, false]);
    playUntil(timeOn(1, 4));
    expect(session.command({ type: 'skipToMorning' })).toBeNull();
    expect(verdicts(decodeWorld(encodeWorld(world)))).toEqual([null, null, true, false]);
    expect([world.festival.kit.picksOwed, world.festival.challenges]).toEqual([0, []]);
    playUntil(timeOn(2, 11));
    session.command(place('water', 10, 3));
    playUntil(Infinity);

    const { stars, moves } = tourResultOf(session, world.tour);
    expect([world.festival.shutDown, stars, world.festival.pastDays[1].unanswered]).toEqual(['finished', [1, 2], 1]);
    expect(moves.at(-1)).toMatchObject({ day: 2, time: '11:00', tick: 0 });
    const again = createTour('mine.json', plan);
    playTour(again, following(moves));
    expect(hashOf(again)).toBe(hashOf(world));
  });

  it('can rehearse its last night, which would otherwise end as soon as the grounds are empty', () => {
    const world = script(exampleWorld(), 'set_time 23 0\nwait 100');
    expect(rehearse(world, () => {}).day).toMatchObject({ day: 1, ticketHolders: world.festival.today.admitted });
    expect(world.festival.today.admitted).toBeGreaterThan(0);
  });

  it('judges the day’s goals in a rehearsal, once the last fan has left', () => {
    const goals = [goal(1, 'deaths', 0), goal(1, 'clearMinutes', 10), goal(2, 'joy', 99), goal(3, 'peak', 1)];
    const [day] = examplePlan().days;
    const world = exampleWorld({ days: [day, day], goals: [...goals, { ...goal(3, 'injuries', 0), day: 2 }] });
    const forecast = rehearse(script(world, 'set_time 20 0'), () => {});
    expect(forecast.goals.map(({ isMet }) => isMet)).toEqual([true, false, false, true]);
    expect(forecast.goals[2].standing).toBe(Math.round(meanJoyOf(forecast.day)));
    expect(world.crowd.people.count).toBe(0);
  });

  it('gives no star without the first', () => {
    const world = exampleWorld({ goals: [goal(1, 'peak', 999), goal(2, 'deaths', 0), goal(3, 'injuries', 0)] });
    script(world, 'set_spawn_enabled 0\nset_time 23 59\nwait 20');
    expect([world.festival.shutDown, verdicts(world), hudOf(world).tour.stars]).toEqual([
      'finished',
      [false, true, true],
      [],
    ]);
  });
});

describe('the sandbox', () => {
  it('summons 50,000 at once, as fans of the day’s sets, and clears them away', () => {
    const world = createSandbox(1, 50_000, 'lakeside');
    must(world, { type: 'summon', people: 50_000 });
    run(world, 2);
    expect(world.crowd.people.count).toBeGreaterThanOrEqual(50_000);
    expect(world.crowd.people.columns.setId.subarray(0, 50_000).includes(0)).toBe(false);
    expectSoundCrowd(world);
    must(world, { type: 'clearGrounds' });
    expect([world.crowd.people.count, hudOf(world).waitingOutside]).toEqual([0, 0]);
  });

  it('copies a scenario’s grounds and frees them, and does what is asked and nothing else', () => {
    const world = createSandbox(1, 0, exampleWorld());
    expect(refusalOf(world, { type: 'summon', people: 9000 })).toBe('noRoomToSummon');
    expect(refusalOf(world, { type: 'stageIncident', kind: 'lostChild' })).toBe('noPlaceForIncident');
    must(world, { type: 'move', buildingId: 2, to: at(20, 5), facing: 'west' }, { type: 'annex', at: at(30, 5) });
    runUntil(world, timeOn(1, 11));
    expect(world.festival.today.ticketHolders).toBe(0);
    must(
      world,
      place('bigWheel', 30, 5),
      { type: 'setTickets', tickets: 800 },
      { type: 'summon', people: 50 },
      { type: 'toggleCard', card: 'ponchos' },
      { type: 'jumpTo', hour: 20 },
      { type: 'setWeather', kind: 'rain', isSevere: false },
      { type: 'stageIncident', kind: 'lostChild' },
    );
    world.festival.deathCount = 50;
    const loaded = decodeWorld(encodeWorld(world));
    for (const each of [world, loaded]) run(each, 200);
    expect(hashOf(loaded)).toBe(hashOf(world));
    expect([eventsOf(world, 'incidentStruck').length, world.perks.weather, world.festival.shutDown]).toEqual([
      1,
      0.25,
      null,
    ]);
    expect(world.festival.today.ticketHolders).toBeGreaterThan(200);
  });

  it('can be scripted, and lends its commands to no other game', () => {
    script(
      createWorld(1),
      `reset_game sandbox 2 beach
      summon 30
      assert_agent_count eq 30
      reset_game scenario 2
      assert_max_attendees eq 1000
      summon 30
      assert_refused "only in the sandbox"`,
    );
  });
});

describe('a start of Endless', () => {
  const anyStart = fc
    .record({
      seed: fc.nat(2 ** 32 - 1),
      location: fc.constantFrom(...LOCATIONS),
      variant: fc.record({
        difficulty: fc.constantFrom(...DIFFICULTY_IDS),
        twists: fc.subarray(TWIST_IDS),
        starterKit: fc.constantFrom(...STARTER_KIT_IDS),
      }),
    })
    .filter(({ variant }) => variantSchema.safeParse(variant).success);

  it('comes back from its code, however that is typed', () => {
    fc.assert(
      fc.property(anyStart, (start) => {
        const typed = ` ${codeOf(start).toLowerCase().replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l')}`;
        expect(startOfCode(typed)).toEqual(start);
      }),
    );
  });

  it('is the same for a date and a code everywhere, and a slip in the code is noticed', () => {
    const start = startOfDate(2027, 6, 21);
    expect([start, codeOf(start)]).toMatchInlineSnapshot(`
      [
        {
          "location": "beach",
          "seed": 20270621,
          "variant": {
            "difficulty": "normal",
            "starterKit": "none",
            "twists": [
              "superfans",
              "noiseLimit",
            ],
          },
        },
        "9N9R-EG2G-0HZ5",
      ]
    `);
    expect(['', 'hello', codeOf(start).slice(0, -1), `1${codeOf(start)}`].map(startOfCode)).toEqual(
      Array(4).fill('mistyped'),
    );
  });

  it('has a site and two twists that go together for every day of a year', () => {
    const starts = Array.from({ length: 12 * 28 }, (_, day) =>
      startOfDate(2027, 1 + (day % 12), 1 + Math.floor(day / 12)),
    );
    expect(starts.filter(({ variant }) => variantSchema.safeParse(variant).data?.twists.length !== 2)).toEqual([]);
    expect(new Set(starts.map(({ location }) => location)).size).toBe(LOCATIONS.length);
  });

  it('changes the festival by its setting, twists and kit, and keeps them in a save', () => {
    const ticketsAt = (difficulty) =>
      createWorld(1, 'meadow', { ...PLAIN_VARIANT, difficulty }).festival.offers.tickets;
    expect(DIFFICULTY_IDS.map(ticketsAt)).toEqual([388, 431, 466]);
    const variant = { difficulty: 'normal', twists: ['washout', 'railway', 'shortHanded'], starterKit: 'allWeather' };
    const { festival, scenario, perks, terms } = decodeWorld(encodeWorld(createWorld(1, 'meadow', variant)));
    expect([festival.teams.length, festival.kit.pieces.trackway, perks.crewPace, perks.weather]).toEqual([
      2, 16, 1.5, 0.25,
    ]);
    expect([scenario.landscape.arrivals, terms.weather.rain]).toEqual([{ by: 'train', everyMinutes: 60 }, 0.85]);
  });
});
