import { passYear } from '#main/simulation/town/year';
import { festivalOf, largeTown } from '../support/large-town';

const TOWN_SIZES = [100, 1000, 10_000];
/** Every size lives this many in each round, small towns side by side, so that each passes as much through the cache. */
const RESIDENT_YEARS = 50_000;
const [ROUNDS, YEARS] = [7, 5];

/** CPU time for a town's year. `growth` is its cost for each resident over that in the smallest town: 1 is linear. */
export function measureTowns() {
  const rounds = Array.from({ length: ROUNDS }, () =>
    TOWN_SIZES.map((size) => {
      const towns = Array.from({ length: RESIDENT_YEARS / YEARS / size }, (_, seed) => largeTown(size, seed));
      let residentYears = 0;
      const before = process.cpuUsage();
      for (let year = 0; year < YEARS; year++) {
        for (const town of towns) {
          residentYears += town.residents.length;
          passYear(town, festivalOf(10 * size));
        }
      }
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000 / residentYears;
    }),
  );
  const medians = TOWN_SIZES.map(
    (_, size) => rounds.map((round) => round[size]).toSorted((a, b) => a - b)[ROUNDS >> 1],
  );
  return TOWN_SIZES.map((residents, size) => ({
    scene: 'town',
    people: residents,
    cpuMsPerTick: medians[size] * residents,
    growth: medians[size] / medians[0],
  }));
}
