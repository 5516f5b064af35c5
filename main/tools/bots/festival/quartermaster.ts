/** Picks a planner's kit, and finds a place for each piece by what its row says it does. */

import { runCommand } from '#main/simulation/game/commands';
import type { World } from '#main/simulation/game/world';
import { facilityOf, KIT_KINDS, type KitKind } from '#shared/content/facilities';
import type { CardId } from '#shared/content/kit';
import { type Cell, turned } from '#shared/grid';
import type { Site } from '#shared/grounds/buildings';
import { countOf, leastBy } from '#shared/maths';
import { beforeOf, buildUpTo, centredOn, scattered } from './building';
import { placesBeside } from './groundsman';
import type { Pitch, SitePlan } from './site-plan';
import type { Style } from './styles';

/** What any planner takes if it is offered nothing that its style wants, the best first. */
const USEFUL: readonly CardId[] = [
  'sculptures',
  'finale',
  'familyTickets',
  'crafts',
  'fairground',
  'greenRoom',
  'masts',
  'signposts',
  'bigRig',
  'hawkers',
  'shuttle',
  'timedTickets',
  'lasers',
  'disco',
  'mats',
  'grove',
  'bars',
  'kitchens',
  'screens',
  'camping',
];

export function pickKit(world: World, { wants }: Style): void {
  const { kit } = world.festival;
  const ranking = [...wants, ...USEFUL];
  // A second of anything is worth less than the first.
  const rankOf = (id: CardId): number =>
    (ranking.includes(id) ? ranking.indexOf(id) : ranking.length) + 4 * countOf(kit.cards, (owned) => owned === id);
  while (kit.picksOwed > 0) {
    const choice = leastBy(kit.offer.keys(), (index) => rankOf(kit.offer[index])) ?? 0;
    if (runCommand(world, { type: 'pickCard', choice })) return;
  }
}

/** Points in an audience, as shares of its reach: out from the stage, and to the side. */
const IN_AUDIENCE = {
  screen: [
    [0.3, 0.55],
    [0.3, -0.55],
    [0.6, 0],
    [0.65, 0.5],
    [0.65, -0.5],
  ],
  speakers: [
    [0.65, 0.3],
    [0.65, -0.3],
    [0.3, 0.7],
    [0.3, -0.7],
  ],
  brace: [
    [0.45, 0.15],
    [0.45, -0.15],
    [0.45, 0.5],
    [0.45, -0.5],
  ],
  back: [
    [0.6, 0.35],
    [0.6, -0.35],
    [0.25, 0.65],
    [0.25, -0.65],
  ],
} as const;

/** A point and those around it, in case something is in the way. */
const near = ({ x, z }: Cell): Cell[] =>
  [0, 1, -1, 2, -2].flatMap((dx) => [0, 1, -1].map((dz) => ({ x: x + dx, z: z + dz })));

function spotsFor(kind: KitKind): readonly (readonly [number, number])[] | undefined {
  const { role, auras = {} } = facilityOf(kind);
  if (role === 'screen' || role === 'speakers' || role === 'brace') return IN_AUDIENCE[role];
  return auras.vantage !== undefined || auras.mist !== undefined ? IN_AUDIENCE.back : undefined;
}

function placeInAudiences(world: World, kind: KitKind, pitches: readonly Pitch[]): void {
  const points = pitches.flatMap((pitch) =>
    (spotsFor(kind) ?? []).map(([before, aside]) => ({
      pitch,
      at: beforeOf(pitch, before * pitch.reach, aside * pitch.reach),
    })),
  );
  for (const [placed, { pitch, at }] of points.slice(0, world.festival.kit.pieces[kind]).entries()) {
    buildUpTo(
      world,
      near(at).map((cell) => centredOn({ kind, facing: pitch.facing }, cell)),
      placed + 1,
    );
  }
}

/** Firm ground runs in from each entrance, and round the sides of the main audience. */
function trackFor(kind: KitKind, { pitches: [main], entrances }: SitePlan): Site[] {
  const { deep } = facilityOf(kind);
  const round = [1, -1].flatMap((side) =>
    [0.5, -0.5, -1.5].map((steps) =>
      centredOn({ kind, facing: main.facing }, beforeOf(main, steps * deep, side * (main.reach + 1))),
    ),
  );
  const front = [1, 3, 5, 7].flatMap((before) =>
    [1, -1].map((side) => centredOn({ kind, facing: turned(main.facing) }, beforeOf(main, before, (side * deep) / 2))),
  );
  return [
    ...entrances.map((entrance) => centredOn({ kind, facing: entrance.facing }, beforeOf(entrance, 1 + deep / 2, 3))),
    ...round,
    ...front,
  ];
}

export function placeKit(world: World, plan: SitePlan): void {
  for (const kind of KIT_KINDS.filter((each) => world.festival.kit.pieces[each])) {
    const { role, across, deep, underfoot, auras = {} } = facilityOf(kind);
    if (role === 'performance') continue;
    if (spotsFor(kind)) placeInAudiences(world, kind, plan.pitches);
    else if (role === 'fixture' && underfoot === 'firm') buildUpTo(world, trackFor(kind, plan));
    else {
      const size = Math.max(across, deep);
      const margin = size / 2 - 2 + Math.max(auras.glare ?? 0, auras.smell ?? 0);
      const places = placesBeside(world, plan, { x: Math.max(5, size), z: Math.max(5, size) }, margin);
      // Several of a kind do more good apart.
      const spread = [...scattered(places.slice(0, 3 * (world.festival.kit.pieces[kind] ?? 0))), ...places];
      buildUpTo(
        world,
        spread.map((cell) => centredOn({ kind, facing: 'west' }, cell)),
      );
    }
  }
}
