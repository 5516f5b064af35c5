import { addBuilding, addFamily, emptyTown } from '#main/simulation/town/founding';
import { foundHousehold } from '#main/simulation/town/households';
import { pay } from '#main/simulation/town/money';
import { labour } from '#main/simulation/town/services/labour';
import { closeBooks } from '#main/simulation/town/year';
import { WORLD_TILES } from '#shared/grid';
import { NO_FESTIVAL } from '#shared/town/records';

/** Two in five come through town, as by the first roads. */
export const festivalOf = (attendance, injuries = 0) => ({
  ...NO_FESTIVAL,
  attendance,
  spending: 4 * attendance,
  passersBy: Math.round(0.4 * attendance),
  injuries,
});

export const grant = (town, coins, account = town.treasury) => pay(town.outside, account, coins);

/** About this many residents, with homes, work and institutions to match, spread over the whole world. */
export function largeTown(residents, seed = 1) {
  const town = emptyTown(seed);
  const perRow = Math.floor(WORLD_TILES / 5);
  const add = (kind) => {
    const lot = (town.buildings.length * 53) % (perRow * perRow);
    return addBuilding(town, { kind, x: 5 * (lot % perRow), z: 5 * Math.floor(lot / perRow), facing: 'south' });
  };
  const others = ['shop', 'inn', 'school', 'cottage', 'works', 'police', 'shop', 'hospital', 'inn', 'fireStation'];
  for (let family = 0; town.residents.length < residents; family++) {
    addFamily(town, foundHousehold(town, `Family ${family}`, add('house')), family);
    add(others[family % others.length]);
  }
  grant(town, 50 * residents);
  labour(town);
  closeBooks(town);
  return town;
}
