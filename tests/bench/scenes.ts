/** The benchmark's festivals. Grounds, stages, gates and facilities all grow with the crowd. */

import { between, createRandom } from '#main/simulation/core/random';
import { isOpenGround } from '#main/simulation/crowd/floor';
import { solveRoutesAfresh } from '#main/simulation/festival/destinations';
import { applyEdit, buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { bookByRecord } from '#main/simulation/festival/lineup/booking';
import { addAttendee } from '#main/simulation/festival/people/attendee';
import { Plan } from '#main/simulation/festival/people/columns';
import { blankWorld } from '#main/simulation/game/world';
import { timeOn } from '#shared/clock';
import { PLOT_COUNT, PLOT_TILES, TILE_COUNT, tileUnder, WORLD_PLOTS } from '#shared/grid';
import { Draft } from '#shared/grounds/building/draft';
import { gateSitesIn } from '#shared/grounds/plots';

export const SCENES = ['arrivals', 'headliner', 'exodus'];

const SIZES = {
  1000: { plots: 2, stages: 2 },
  2000: { plots: 2, stages: 2 },
  10_000: { plots: 4, stages: 6 },
  100_000: { plots: 10, stages: 16 },
};

const CLOCK = { arrivals: timeOn(1, 18), headliner: timeOn(1, 21, 30), exodus: timeOn(1, 0) };

function builtWorld(people) {
  const { plots, stages } = SIZES[people];
  const side = plots * PLOT_TILES;
  const owners = Uint8Array.from({ length: PLOT_COUNT }, (_, plot) =>
    Number(plot % WORLD_PLOTS < plots && plot < plots * WORLD_PLOTS),
  );
  const buildings = [{ id: 1, kind: 'gate', x: 0, z: 1, facing: 'west' }];
  const world = blankWorld(1, {
    terrain: new Uint8Array(TILE_COUNT),
    surfaces: new Uint8Array(TILE_COUNT),
    owners,
    buildings,
  });
  world.festival.maxAttendeesEver = people;

  // The headliner has the east half, behind rows of barriers, and the other stages share the west.
  const draft = new Draft(buildContextOf(world));
  draft.add({ kind: 'stage', x: side - 8, z: side / 2 - 2, facing: 'west' });
  const columns = Math.ceil(Math.sqrt((stages - 1) / 2));
  for (let stage = 0; stage < stages - 1; stage++) {
    const [across, down] = [
      ((stage % columns) + 1) / columns,
      (Math.floor(stage / columns) + 0.5) / Math.ceil((stages - 1) / columns),
    ];
    draft.add({
      kind: 'stage',
      x: Math.floor(across * (side / 2 - 4)),
      z: Math.floor(down * side) - 2,
      facing: 'west',
    });
  }
  const reach = Math.ceil(Math.sqrt(people) / 6);
  for (let back = 3; back < reach; back += 5) {
    for (let z = -reach; z < reach; z += 3)
      draft.add({ kind: 'barrier', x: side - 8 - back, z: side / 2 + z, facing: 'west' });
  }
  const random = createRandom(1, 'scene');
  for (const kind of ['bathroom', 'food', 'medtent']) {
    while (draft.countOf(kind) < people / (kind === 'medtent' ? 1000 : 250)) {
      draft.add({
        kind,
        x: Math.floor(between(random, 4, side - 10 - reach)),
        z: Math.floor(between(random, 3, side - 5)),
        facing: 'west',
      });
    }
  }
  const sites = gateSitesIn(owners, world.grounds.bounds);
  for (let gate = 1; gate < people / 600; gate++) draft.add(sites[Math.floor((gate * 600 * sites.length) / people)]);
  applyEdit(world, draft.edit);
  return world;
}

/** Fills a half-disc before a stage at about three people per m², or with no stage scatters them over the grounds. */
function addCrowd(world, count, set, stage, random) {
  const { floor, people } = world.crowd;
  const side = world.grounds.bounds.width * 2;
  const radius = Math.sqrt((2 * count) / (Math.PI * 2.6));
  for (let made = 0; made < count;) {
    const [dx, dz] = [between(random, -1.3, 0), between(random, -1.3, 1.3)];
    const [x, z] = stage
      ? [stage.front.x + dx * radius, stage.front.z + dz * radius]
      : [between(random, 0, side), between(random, 0, side)];
    const isStray = stage && Math.hypot(dx, dz) > 1 && between(random, 0, 1) > 0.05;
    if (isStray || !isOpenGround(floor, x, z) || people.occupancy[tileUnder(x, z)] >= 18) continue;
    const person = addAttendee(world, tileUnder(x, z), set.id, set.artist.eagerShare);
    people.columns.plan[person] = stage ? Plan.attendingSet : Plan.awaitingSet;
    made++;
  }
}

export function benchWorld(scene, people) {
  const world = builtWorld(people);
  const { festival, venues } = world;
  const random = createRandom(2, 'scene');
  bookByRecord(world);
  world.time = CLOCK[scene];
  const tonight = festival.sets.filter(({ start }) => start === timeOn(1, 21));
  for (const set of festival.sets) set.arrived = set.crowd;

  // While people arrive, the last twentieth of them are still outside and every gate is busy.
  const inside = scene === 'arrivals' ? people * 0.95 : people;
  for (const [index, set] of tonight.entries()) {
    const share = (count) => Math.floor((count * inside) / 2 / (tonight.length - 1));
    set.crowd = set.arrived = index === 0 ? inside / 2 : share(index) - share(index - 1);
    addCrowd(world, set.crowd, set, scene === 'arrivals' ? null : venues.stageById.get(set.stageId), random);
  }
  tonight[0].waiting = people - inside;
  solveRoutesAfresh(world);
  return world;
}
