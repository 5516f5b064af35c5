/** The model of each kind of town building. */

import type { BufferGeometry } from 'three';
import type { TownKind } from '#shared/content/town-buildings';
import {
  fireStationModel,
  hospitalModel,
  policeModel,
  recoveryHouseModel,
  schoolModel,
  trainingHallModel,
} from './civic';
import { cottageModel, houseModel, lodgeModel } from './homes';
import { workshopModel, worksModel } from './industry';
import { farmModel, quarryModel, sawmillModel } from './land';
import { campgroundModel, coachYardModel, haltModel } from './stops';
import { innModel, kitchenModel, shopModel } from './trades';

export { ruinModel, scaffoldModel, stakesModel } from './plots';
export { bannerModel, lampModel, wellModel } from './street';

/** `heightMetres` is to the very top of the model. Only the cottage, house, shop, inn and works take a tint. */
export const TOWN_MODELS = {
  cottage: { model: cottageModel, heightMetres: 5 },
  house: { model: houseModel, heightMetres: 7.2 },
  shop: { model: shopModel, heightMetres: 5.3 },
  inn: { model: innModel, heightMetres: 7.7 },
  works: { model: worksModel, heightMetres: 7.9 },
  school: { model: schoolModel, heightMetres: 10 },
  police: { model: policeModel, heightMetres: 7.6 },
  hospital: { model: hospitalModel, heightMetres: 8 },
  fireStation: { model: fireStationModel, heightMetres: 8.5 },
  lodge: { model: lodgeModel, heightMetres: 8.2 },
  sawmill: { model: sawmillModel, heightMetres: 5.6 },
  quarry: { model: quarryModel, heightMetres: 5.4 },
  farm: { model: farmModel, heightMetres: 6.5 },
  kitchen: { model: kitchenModel, heightMetres: 5.4 },
  trainingHall: { model: trainingHallModel, heightMetres: 7.3 },
  recoveryHouse: { model: recoveryHouseModel, heightMetres: 5.1 },
  workshop: { model: workshopModel, heightMetres: 4.3 },
  campground: { model: campgroundModel, heightMetres: 4.6 },
  halt: { model: haltModel, heightMetres: 5.6 },
  coachYard: { model: coachYardModel, heightMetres: 5.6 },
} satisfies Record<TownKind, { model: () => BufferGeometry; heightMetres: number }>;
