/** What the town's tool in hand would do at a tile: a command, and a preview of it. */
import type { Command } from '#shared/commands';
import { type Area, areaOfCell, type Cell, turned } from '#shared/grid';
import { type Refusal, refuse } from '#shared/refusals';
import { BLUEPRINTS, lotOf, type TownKind, type TownSite } from '#shared/town/buildings';
import {
  checkBuilding,
  checkDemolition,
  checkRepair,
  facingStreet,
  repairPrice,
  salvageOf,
  touchesAnother,
} from '#shared/town/rules';
import type { TownBuilding, TownRecords } from '#shared/town/town';
import { capitalised, formatCount } from '#shared/words';

export interface Intent {
  command: Command | null;
  area: Area;
  site?: TownSite;
  refusal: Refusal | null;
  hint: string;
}

/** The building is centred on the tile. */
export function toBuild(town: TownRecords, terrain: Uint8Array, kind: TownKind, at: Cell, turns: number): Intent {
  const { tiles, name, price } = BLUEPRINTS[kind];
  const corner = { x: at.x - Math.floor(tiles / 2), z: at.z - Math.floor(tiles / 2) };
  const site = { kind, ...corner, facing: turned(facingStreet(kind, corner), turns) };
  const warning = touchesAnother(town, site) ? '. Fire can spread here: leave a gap' : '';
  return {
    command: { type: 'buildInTown', site },
    area: lotOf(site),
    site,
    refusal: checkBuilding(town, terrain, site),
    hint: `${capitalised(name)}: ${formatCount(price)} coins${warning}`,
  };
}

export const toRepair = (building: TownBuilding): Intent => ({
  command: { type: 'repair', buildingId: building.id },
  area: lotOf(building),
  refusal: checkRepair(building),
  hint: `Repair the ${BLUEPRINTS[building.kind].name}: ${formatCount(repairPrice(building))} coins`,
});

export const toDemolish = (town: TownRecords, building: TownBuilding): Intent => ({
  command: { type: 'demolishInTown', buildingId: building.id },
  area: lotOf(building),
  refusal: checkDemolition(town, building),
  hint: `Demolish the ${BLUEPRINTS[building.kind].name}: ${formatCount(salvageOf(town, building))} coins back`,
});

export const toNothing = (at: Cell): Intent => ({
  command: null,
  area: areaOfCell(at),
  refusal: refuse('noTownBuilding'),
  hint: '',
});
