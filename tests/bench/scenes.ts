/** The benchmark's festivals. Grounds, stages, gates and facilities all grow with the crowd. */

import { between, createRandom } from '#main/simulation/core/random';
import { isOpenGround } from '#main/simulation/crowd/floor';
import { solveRoutesAfresh } from '#main/simulation/festival/destinations';
import { applyEdit, buildContextOf } from '#main/simulation/festival/grounds/apply-edit';
import { bookByRecord } from '#main/simulation/festival/lineup/booking';
import { welcome } from '#main/simulation/festival/people/attendee';
import { Plan } from '#main/simulation/festival/people/columns';
import { ticketFor } from '#main/simulation/festival/people/fans';
import { groupSizeFrom } from '#main/simulation/festival/people/groups';
import { tick } from '#main/simulation/game/tick';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { blankWorld } from '#main/simulation/game/world';
import { timeOn } from '#shared/clock';
import { PLOT_COUNT, PLOT_TILES, TILE_COUNT, tileUnder, WORLD_PLOTS } from '#shared/grid';
import { Draft } from '#shared/grounds/building/draft';
import { gateSitesIn } from '#shared/grounds/plots';
import { PEER_SCENE } from './peer';
import { Hall, metres } from './validation/hall';

export const SCENES = ['arrivals', 'headliner', 'exodus', 'sameWork'];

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
    const ticket = ticketFor(world, set, made);
    for (const last = Math.min(count, made + groupSizeFrom(made)); made < last; made++) {
      people.columns.plan[welcome(world, tileUnder(x, z), ticket)] = stage ? Plan.attendingSet : Plan.awaitingSet;
    }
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

/** The crowd model alone, doing just what the peer does: the same ground, the same people and the same goal. */
function sameWork() {
  const { sideMetres, block, goal, warmUpTicks } = PEER_SCENE;
  const hall = new Hall(1, [metres(0, 0, sideMetres, sideMetres)], [[metres(goal.x - 1, goal.z, 2, 2)]]);
  hall.add(metres(block.x, block.z, block.metres, block.metres), block.metres ** 2);
  return { crowds: [hall.crowd], tick: () => hall.step(), warmUpTicks, roundTicks: 2 };
}

/** What to time: a whole tick of a festival, snapshot packing included. */
export function benchScene(scene, people) {
  if (scene === 'sameWork') return sameWork();
  const world = benchWorld(scene, people);
  const packer = new CrowdPacker();
  return {
    crowds: [world.crowd, world.outside],
    warmUpTicks: 300,
    roundTicks: 30,
    tick() {
      // A festival that is shut down stands still, and would cost nothing.
      world.festival.deathCount = 0;
      world.festival.shutDown = null;
      world.events.length = 0;
      tick(world);
      packer.pack(world);
    },
  };
}
