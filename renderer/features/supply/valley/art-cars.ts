/** The pieces of each settlement's won run, on the valley's map. */

import { Group } from 'three';
import { recordOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import { CARGOES, KINDS } from '#shared/supply/level';
import { environment } from '../../../engine/light/environment';
import { FESTIVE } from '../../../engine/palette';
import { type Placement, Props } from '../../../engine/props';
import { CRATE_BED, crateModel, haulerModel } from '../scene/models';
import { type Car, carsOn } from './relay';

/** On a board a car is a toy. Here it is as long as a van. */
const SCALE = 2.1;
const KNIGHT = { hops: 3, metres: 1.1 };

function placementOf({ kind, place, x, z, heading, share }: Car): Placement & { heightMetres: number } {
  const hop = kind === 'knight' ? Math.abs(Math.sin(share * Math.PI * KNIGHT.hops)) : 0;
  return {
    x,
    z,
    facing: { x: heading.x * SCALE, z: heading.z * SCALE },
    heightMetres: hop * KNIGHT.metres * environment.uMotion.value,
    tint: FESTIVE[place % FESTIVE.length],
  };
}

function crateOn(car: Car): Placement {
  const { x, z, facing, heightMetres } = placementOf(car);
  return {
    x: x - facing.x * CRATE_BED.backMetres,
    z: z - facing.z * CRATE_BED.backMetres,
    facing,
    heightMetres: heightMetres + CRATE_BED.heightMetres * SCALE,
  };
}

export class ArtCars extends Group {
  private readonly haulers = recordOf(KINDS, (kind) => new Props(() => haulerModel(kind)));
  private readonly crates = recordOf(CARGOES, (cargo) => new Props(() => crateModel(cargo)));
  private isEmpty = true;
  override name = 'artCars';

  constructor() {
    super();
    this.add(...Object.values(this.haulers), ...Object.values(this.crates));
  }

  update(campaign: CampaignView | null | undefined): void {
    const cars = (campaign?.settlements ?? []).flatMap(({ id, cars: kinds, way }) => {
      const run = campaign?.realm.coveredSettlements.find((each) => each.id === id)?.run;
      return run ? carsOn(way, kinds, run.turns, environment.uShowSeconds.value + id) : [];
    });
    if (this.isEmpty && cars.length === 0) return;
    this.isEmpty = cars.length === 0;
    for (const kind of KINDS) this.haulers[kind].show(cars.filter((car) => car.kind === kind).map(placementOf));
    for (const cargo of CARGOES) this.crates[cargo].show(cars.filter(({ crate }) => crate === cargo).map(crateOn));
  }
}
