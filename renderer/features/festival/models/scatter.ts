/** Everything that is strewn over the land for looks alone, by name. */

import type { BufferGeometry } from 'three';
import type { Item } from '../../../engine/assortment';
import { rockModel } from '../../../engine/models/rocks';
import * as models from '../../../engine/models/scenery';
import type { Placement } from '../../../engine/props';
import * as outdoors from './outdoors';
import { boatModel, carModel, sheepModel } from './valley';
import { aircraftModel } from './vehicles';

/** Each is told whether to be fine or coarse. */
const MODELS = {
  oak: models.oakModel,
  poplar: models.poplarModel,
  bush: models.bushModel,
  pine: models.pineModel,
  palm: outdoors.palmModel,
  cactus: outdoors.cactusModel,
  marram: outdoors.marramModel,
  hedge: outdoors.hedgeModel,
  bales: outdoors.balesModel,
  parasol: outdoors.parasolModel,
  floodlight: outdoors.floodlightModel,
  lighthouse: outdoors.lighthouseModel,
  ridgeTent: () => models.tentModel(),
  domeTent: models.domeTentModel,
  bellTent: models.bellTentModel,
  camper: models.camperModel,
  rock: rockModel,
  sheep: sheepModel,
  boat: boatModel,
  car: () => carModel(0),
  aircraft: aircraftModel,
} satisfies Record<string, (isFine: boolean) => BufferGeometry>;
export type Scatterable = keyof typeof MODELS;

export const scattered = (kind: Scatterable, isFine: boolean, placement: Placement): Item => ({
  ...placement,
  name: `${kind} ${isFine}`,
  model: () => MODELS[kind](isFine),
});
