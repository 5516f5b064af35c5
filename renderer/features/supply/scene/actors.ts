/** Draws the pieces, crates and buildings. Each frame starts from the last full turn, and replays the next as far as it has got. */

import { Group } from 'three';
import { type Point, STEPS } from '#shared/grid';
import { lerp, recordOf } from '#shared/maths';
import { isSame } from '#shared/supply/board';
import { type Cargo, CARGOES, KINDS, type Level, type Spot } from '#shared/supply/level';
import type { PieceView, Transfer } from '#shared/supply/run';
import { environment } from '../../../engine/light/environment';
import { Coats, type Placement, Props } from '../../../engine/props';
import { pointOf } from '../board/spots';
import { CARGO_LOOKS, colourOfFilter } from '../cargo';
import { showing } from '../playing';
import type { Play } from '../store';
import { CRATE_BED, crateModel, demandModel, haulerModel, productionModel, trailModel } from './models';

const KNIGHT_LEAP_METRES = 1.7;
const TOSS_METRES = 1.1;
/** The beads that follow a flying crate, each `gap` of the flight behind the one before. */
const TRAIL = { beads: 6, gap: 0.09 };

interface Pose extends Placement {
  heightMetres: number;
}

const eased = (share: number): number => share * share * (3 - 2 * share);
/** Rises from 0 to 1 at half-way, and falls back to 0. */
const arch = (share: number): number => 4 * share * (1 - share);
/** A placement's size is the length of its `facing`, so scaling that vector scales the model. */
const scaled = ({ x, z }: Point, scale: number): Point => ({ x: x * scale, z: z * scale });

const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  z: lerp(from.z, to.z, share),
});

export function headingOf(start: Spot, end: Spot): Point {
  const span = { x: end[0] - start[0], z: end[1] - start[1] };
  return scaled(span, 1 / Math.hypot(span.x, span.z));
}

/** Where a crate sits on a piece that has this pose. */
const bedOf = ({ x, z, facing, heightMetres }: Pose): Pose => ({
  x: x - facing.x * CRATE_BED.backMetres,
  z: z - facing.z * CRATE_BED.backMetres,
  facing,
  heightMetres: heightMetres + CRATE_BED.heightMetres,
});

function poseOf({ start, end, at, filter }: PieceView): Pose {
  return {
    ...pointOf(at),
    facing: headingOf(start, end),
    heightMetres: 0,
    tint: colourOfFilter(filter),
  };
}

/** A crate in mid-toss. One that is being delivered shrinks as it lands in the camp. */
function flightOf({ from, to, giver, taker }: Transfer, poses: readonly Pose[], share: number): Pose {
  const [source, target] = [[giver, from] as const, [taker, to] as const].map(([piece, spot]) =>
    piece === null ? { ...pointOf(spot), facing: STEPS.south, heightMetres: 0.5 } : bedOf(poses[piece]),
  );
  const size = taker === null ? 1 - 0.6 * share ** 3 : 1;
  return {
    ...between(source, target, eased(share)),
    facing: scaled((taker === null ? source : target).facing, size),
    heightMetres: lerp(source.heightMetres, target.heightMetres, share) + TOSS_METRES * arch(share),
  };
}

export class Actors extends Group {
  private readonly haulers = recordOf(KINDS, (kind) => new Props(haulerModel(kind)));
  private readonly crates = recordOf(CARGOES, (cargo) => new Props(crateModel(cargo)));
  private readonly productions = recordOf(CARGOES, (cargo) => new Props(productionModel(cargo)));
  private readonly demands = new Props(demandModel);
  private readonly trails = new Props(trailModel, Coats.shadowless);

  constructor() {
    super();
    this.add(
      ...[this.haulers, this.crates, this.productions].flatMap((props) => Object.values(props)),
      this.demands,
      this.trails,
    );
  }

  show(level: Level, play: Play | null): void {
    const pieces = play?.view.pieces ?? [];
    const poses = pieces.map(poseOf);
    const loads = pieces.map(({ crate }) => crate);
    const gone = new Set(pieces.flatMap(({ isDestroyed }, index) => (isDestroyed ? [index] : [])));
    const flying: Transfer[] = [];
    const { uMotion, uPulse } = environment;
    const share = Math.min(1, showing.share);

    for (const phase of play?.coming ? showing.begun : []) {
      const isOver = phase !== showing.begun.at(-1);
      for (const event of phase.events) {
        if (event.type === 'moved') {
          const done = isOver ? 1 : share;
          const leap = pieces[event.piece].kind === 'knight' ? KNIGHT_LEAP_METRES : 0;
          Object.assign(poses[event.piece], between(pointOf(event.from), pointOf(event.to), eased(done)), {
            heightMetres: leap * arch(done),
          });
        } else if (event.type === 'destroyed') {
          gone.add(event.piece);
        } else if (event.type === 'transferred') {
          if (event.giver !== null) loads[event.giver] = null;
          if (!isOver) flying.push(event);
          else if (event.taker !== null) loads[event.taker] = event.cargo;
        }
      }
    }

    for (const kind of KINDS)
      this.haulers[kind].show(poses.filter((_, index) => pieces[index].kind === kind && !gone.has(index)));
    for (const cargo of CARGOES) {
      this.crates[cargo].show([
        ...poses.filter((_, index) => loads[index] === cargo).map(bedOf),
        ...flying.filter((transfer) => transfer.cargo === cargo).map((transfer) => flightOf(transfer, poses, share)),
      ]);
    }
    this.trails.show(
      flying.flatMap((transfer) =>
        Array.from({ length: TRAIL.beads * uMotion.value }, (_, bead) => ({
          ...flightOf(transfer, poses, Math.max(0, share - (bead + 1) * TRAIL.gap)),
          facing: scaled(STEPS.south, 1.2 - bead / TRAIL.beads),
          tint: CARGO_LOOKS[transfer.cargo].colour,
        })),
      ),
    );

    /** A building swells and flashes while a crate is leaving it or arriving. */
    const placementOf = ({ at, cargo }: { at: Spot; cargo: Cargo }): Placement => {
      const isBusy = flying.some(({ from, to }) => isSame(from, at) || isSame(to, at));
      const isFlashing = isBusy && uPulse.value > 0 && share < 0.6 && play?.speed === 1;
      const size = 1 + (isBusy ? 0.14 * arch(share) * uMotion.value : 0);
      return {
        ...pointOf(at),
        facing: scaled(STEPS.south, size),
        tint: isFlashing ? '#fff3b0' : CARGO_LOOKS[cargo].colour,
      };
    };
    for (const cargo of CARGOES)
      this.productions[cargo].show(level.productions.filter((site) => site.cargo === cargo).map(placementOf));
    this.demands.show(level.demands.map(placementOf));
  }
}
