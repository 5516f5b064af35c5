import { passYear } from '#main/simulation/town/year';
import { festivalOf, largeTown } from '../support/large-town';
import { median } from './figures';

const TOWN_SIZES = [100, 1000, 10_000];
/** Every size lives this many in each round. */
const RESIDENT_YEARS = 50_000;
const [ROUNDS, YEARS] = [7, 5];

/** One town at a time, straight after it is made, so that it is as warm in the cache as the town of a game in play. */
function msPerResidentYear(size) {
  let [ms, residentYears] = [0, 0];
  for (let seed = 0; seed < RESIDENT_YEARS / YEARS / size; seed++) {
    const town = largeTown(size, seed);
    const before = process.cpuUsage();
    for (let year = 0; year < YEARS; year++) {
      residentYears += town.residents.length;
      passYear(town, festivalOf(10 * size));
    }
    const { user, system } = process.cpuUsage(before);
    ms += (user + system) / 1000;
  }
  return ms / residentYears;
}

/** CPU time for a town's year. `growth` is its cost for each resident over that in the smallest town: 1 is linear. */
export function measureTowns() {
  // One round goes unmeasured, so that the compiler has finished with the code.
  TOWN_SIZES.forEach(msPerResidentYear);
  const rounds = Array.from({ length: ROUNDS }, () => TOWN_SIZES.map(msPerResidentYear));
  const medians = TOWN_SIZES.map((_, size) => median(rounds.map((round) => round[size])));
  return TOWN_SIZES.map((residents, size) => ({
    scene: 'town',
    people: residents,
    cpuMsPerTick: medians[size] * residents,
    growth: medians[size] / medians[0],
  }));
}
