import { describe, expect, it } from 'vitest';
import { pointsLost } from '#main/simulation/festival/joy/verdict';
import { wordOfMouthAfter } from '#main/simulation/festival/lineup/offers';
import { Posture } from '#main/simulation/festival/people/columns';
import { ticketFor } from '#main/simulation/festival/people/fans';
import { blankDay } from '#main/simulation/festival/state';
import { FAN_KINDS } from '#shared/content/fans';
import { meanJoyOf } from '#shared/festival/records';
import { bleedOf, intrusionOf, loudnessAt, rigsOf, viewFrom } from '#shared/grounds/rigs';
import { surroundingsOf } from '#shared/grounds/surroundings';
import { countOf } from '#shared/maths';
import { tileOf } from '../support/cells';
import { everyone, must, place, quietWorld, run, script } from '../support/worlds';

/** An afternoon's show for 120, after these script lines. */
function show(lines = 'wait 0') {
  const world = quietWorld(`set_max_attendees 900\nset_time 13 0\n${lines}\nforce_artist "Act" 120 120`);
  script(
    world,
    'spawn_agents 24 25 40 stage calm\nspawn_agents 24 27 40 stage calm\nspawn_agents 24 29 40 stage mixed',
  );
  world.crowd.people.columns.setId.fill(world.festival.sets.at(-1).id, 0, 120);
  world.festival.today.ticketHolders = world.festival.today.admitted = 120;
  run(world, 700);
  return { world, joy: meanJoyOf(world.festival.today), lost: pointsLost(world.festival) };
}

describe('a show', () => {
  const plain = show();

  it.each([
    ['between rows of barriers', 'atmosphere', 'place barrier west 28 19 28 33\nplace barrier west 25 19 25 33'],
    ['on paving', 'heat', 'draw_path_rect 15 15 29 40'],
    ['on paving', 'look', 'draw_path_rect 15 15 29 40'],
    ['beside another stage', 'bleed', 'place_building stage 30 17'],
    ['in the rain', 'mud', 'trigger_event rain 60'],
  ])('%s loses more joy to %s', (_, cause, lines) => {
    const { joy, lost } = show(lines);
    expect(lost[cause]).toBeGreaterThan(plain.lost[cause] + 0.5);
    expect(joy).toBeLessThan(plain.joy);
  });

  it('is better among trees, flags and benches', () => {
    const { joy, lost } = show(
      'place shadeTree west 20 20 20 34\nplace flagpole west 22 18 30 18\nplace bench west 23 22 23 32',
    );
    expect(lost.look).toBeLessThan(plain.lost.look - 3);
    expect(joy).toBeGreaterThan(plain.joy + 3);
  });

  it('is watched sitting down by loungers on grass, and by nobody on paving', () => {
    const sitters = ({ world }) => {
      const { fan, posture } = world.crowd.people.columns;
      fan.fill(FAN_KINDS.indexOf('lounger'));
      run(world, 100);
      return countOf(everyone(world), (person) => posture[person] === Posture.seated);
    };
    expect([sitters(show()) > 10, sitters(show('draw_path_rect 2 2 49 49'))]).toEqual([true, 0]);
  });
});

describe('a stage', () => {
  const viewAndSound = (lines, x = 8) => {
    const { grounds } = quietWorld(`set_max_attendees 300\n${lines}`);
    const [rig] = rigsOf(grounds);
    return [viewFrom(rig, grounds, tileOf(x, 34)), loudnessAt(rig, tileOf(x, 34), 100)];
  };
  const [view, sound] = viewAndSound('wait 0');

  it('is seen and heard worse from further off, and not seen at all from behind', () => {
    expect(viewAndSound('wait 0', 22)).toSatisfy(([near, loud]) => near > view && loud > sound);
    expect(viewAndSound('wait 0', 40)[0]).toBe(0);
  });

  it('is seen better before a screen, and heard better by a delay tower', () => {
    expect(viewAndSound('give_kit screens\nplace_building videoScreen 12 34')).toSatisfy(
      ([seen, heard]) => seen > 2 * view && heard === sound,
    );
    expect(viewAndSound('give_kit towers\nplace_building delayTower 12 38')).toSatisfy(
      ([seen, heard]) => seen === view && heard > 2 * sound,
    );
  });

  it('bleeds less into another’s audience the further off it stands', () => {
    const bleedFrom = (z) => {
      const world = quietWorld('set_max_attendees 300');
      must(world, place('stage', 30, z));
      const [own, other] = rigsOf(world.grounds).map((rig) => loudnessAt(rig, tileOf(26, 27), 100));
      return bleedOf(own, intrusionOf(other));
    };
    expect([17, 10, 2].map(bleedFrom)).toSatisfy(([near, middling, far]) => near > middling && middling > far);
  });
});

it('counts each kind of dressing once, so that variety beats quantity', () => {
  const lookWith = (...kinds) => {
    const world = quietWorld();
    must(world, ...kinds.map((kind, index) => place(kind, 40 + index, 10)));
    return surroundingsOf(world.grounds).look[tileOf(41, 12)];
  };
  expect(lookWith('shadeTree', 'shadeTree', 'shadeTree')).toBe(lookWith('shadeTree'));
  expect(lookWith('shadeTree', 'flagpole', 'lantern')).toBeGreaterThan(lookWith('shadeTree') + 20);
});

it.each([
  ['metal', 'diehard'],
  ['techno', 'dancer'],
])('brings mostly one kind of fan for %s: the %s', (genre, kind) => {
  const world = quietWorld();
  const set = { ...world.festival.sets[0], artist: { ...world.festival.sets[0].artist, genre } };
  const fans = Array.from({ length: 1000 }, (_, seat) => FAN_KINDS[ticketFor(world, set, seat).fan]);
  expect(countOf(fans, (fan) => fan === kind)).toBeGreaterThan(600);
  expect(fans).not.toContain('family');
});

it('turns a day’s joy into word of mouth, and an empty day into none', () => {
  const after = (joy) => wordOfMouthAfter({ ...blankDay(1), ticketHolders: 100, admitted: 100, joy });
  expect([after(20), after(95), wordOfMouthAfter(blankDay(1))]).toEqual([-1, 1, 0]);
  expect(after(70)).toBeGreaterThan(after(60));
});
