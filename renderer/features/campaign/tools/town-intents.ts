/** What the town's tool in hand would do at a tile: a command, and a preview of it. */

import type { Lands } from '#shared/campaign/lands';
import {
  checkBuilding,
  checkDemolition,
  checkRepair,
  facingStreet,
  needsOf,
  priceOf,
  repairPrice,
  salvageOf,
  touchesAnother,
} from '#shared/campaign/lots';
import { BLUEPRINTS, lotOf, type TownKind, type TownSite } from '#shared/content/town-buildings';
import { type Area, areaOfCell, type Cell, turned } from '#shared/grid';
import { type Refusal, refuse } from '#shared/text/refusals';
import { capitalised, formatCount } from '#shared/text/words';
import type { TownBuilding } from '#shared/town/town';
import type { Command } from '../../../link/command-types';
import { costInWords } from '../describe';

export interface Intent {
  /** In turn, for as long as they run. */
  commands: Command[];
  area: Area;
  site?: TownSite;
  refusal: Refusal | null;
  hint: string;
}

/** The building is centred on the tile. */
export function toBuild(lands: Lands, kind: TownKind, at: Cell, turns: number): Intent {
  const { tiles, name } = BLUEPRINTS[kind];
  const corner = { x: at.x - Math.floor(tiles / 2), z: at.z - Math.floor(tiles / 2) };
  const site = { kind, ...corner, facing: turned(facingStreet(kind, corner), turns) };
  const warning = touchesAnother(lands.town, site) ? '. Fire can spread here: leave a gap' : '';
  return {
    commands: [{ type: 'buildInTown', site }],
    area: lotOf(site),
    site,
    refusal: checkBuilding(lands, site),
    hint: `${capitalised(name)}: ${costInWords(priceOf(site), needsOf(site))}${warning}`,
  };
}

export const toRepair = (building: TownBuilding): Intent => ({
  commands: [{ type: 'repair', buildingId: building.id }],
  area: lotOf(building),
  refusal: checkRepair(building),
  hint: `Repair the ${BLUEPRINTS[building.kind].name}: ${costInWords(repairPrice(building), needsOf(building, true))}`,
});

export const toDemolish = (lands: Lands, building: TownBuilding): Intent => ({
  commands: [{ type: 'demolishInTown', buildingId: building.id }],
  area: lotOf(building),
  refusal: checkDemolition(lands, building),
  hint: `Demolish the ${BLUEPRINTS[building.kind].name}: ${formatCount(salvageOf(lands.town, building))} coins back`,
});

export const toNothing = (at: Cell): Intent => ({
  commands: [],
  area: areaOfCell(at),
  refusal: refuse('noTownBuilding'),
  hint: '',
});
