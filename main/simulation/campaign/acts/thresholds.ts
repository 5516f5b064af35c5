/** Each act's threshold: a pure predicate over named state, as a list of conditions that the saga shows too. */

import { base, plus, resolve, UnresolvableError } from '#main/simulation/core/channels';
import type { Act } from '#shared/campaign/acts';
import { countOf } from '#shared/maths';
import type { Condition } from '#shared/protocol/campaign';
import type { Resolved } from '#shared/protocol/channels';
import type { NamedSettlement, NamedState } from './named-state';

/** A threshold's input cannot be resolved, so the act can neither advance nor be said to hold. */
export class IllegalTransitionError extends Error {}

const numberOf = (name: string, value: number | undefined, cause = name): Resolved =>
  resolve(name, 'number', [value !== undefined && base(cause, value)]);

const setting = (path: string, value: number | undefined): number => numberOf(`config.${path}`, value).value;

const holds = (text: string, isMet: boolean, how: string): Condition => ({ text, isMet, count: null, how });

const atLeast = (have: Resolved, need: number, how: string): Condition => ({
  text: have.name,
  isMet: have.value >= need,
  count: { have, need },
  how,
});

const peakOf = ({ maxAttendeesEver }: NamedState['festival']): Resolved =>
  numberOf('Peak attendance', maxAttendeesEver, 'The most ever on the grounds at once');

const populationOf = ({ town: { population, births, deaths } }: NamedState): Resolved =>
  resolve('Residents, to be Flourishing', 'number', [
    base('The first people', population - births + deaths),
    plus('Born', births),
    plus('Died', -deaths),
  ]);

/** Undefined only while there is no settlement, or none that claims to be first. */
function firstOutpostOf({ realm }: NamedState): NamedSettlement | undefined {
  if (!realm?.coveredSettlements) throw new UnresolvableError('realm.coveredSettlements is missing');
  const firsts = realm.coveredSettlements.filter(({ isFirstOutpost }) => isFirstOutpost);
  if (firsts.length > 1)
    throw new UnresolvableError(`${firsts[0].name} and ${firsts[1].name} are both the first outpost`);
  const hollow = realm.coveredSettlements.find((each) => each.foundingState === 'founded' && !each.coreBuilding);
  if (hollow) throw new UnresolvableError(`${hollow.name} is founded, but its core building does not exist`);
  return firsts.at(0);
}

const MORE_TICKETS = 'Raise the ticket cap, and play festivals: each record books a bigger one.';

// The optional chains are for state that its type promises, but that has gone missing all the same.
const THRESHOLDS: Record<Act, (state: NamedState) => Condition[]> = {
  1: ({ config, festival, town }) => [
    atLeast(peakOf(festival), setting('act1.minAttendees', config?.act1?.minAttendees), MORE_TICKETS),
    holds('A child has been born', numberOf('Births', town.births).value > 0, 'Build a cottage for a young couple.'),
    holds(
      'A civic building is staffed',
      town.hasStaffedCivic,
      'Build a school, a hospital, or a police or fire station.',
    ),
    holds(
      'No deficit',
      numberOf('The treasury', town.treasury).value >= 0,
      'Raise the tax, or lower the basic income.',
    ),
  ],
  2: (state) => {
    const first = firstOutpostOf(state);
    const leastClaims = setting('act2.minClaimedTerritories', state.config?.act2?.minClaimedTerritories);
    return [
      holds(
        'An outpost is staked out',
        numberOf('Settlements', state.realm.coveredSettlements.length).value > 0,
        'In Realm, choose Stake, and click a free plot. One near forest or rock pays later.',
      ),
      holds(
        first ? `${first.name} is the first outpost` : 'It is the first outpost',
        first !== undefined,
        'The first to be founded is the one that counts.',
      ),
      holds(
        'It is founded',
        first?.foundingState === 'founded',
        'Site its Lodge, then open the settlement and send settlers.',
      ),
      atLeast(
        numberOf('Its claims', first?.claimedTerritories.length ?? 0, 'Plots, counting the one staked out'),
        leastClaims,
        'Choose Claim, and click a plot beside it.',
      ),
      holds(
        'Its lodge is working',
        first?.coreBuilding?.constructionState === 'functioning',
        first?.isSupplied
          ? 'Crates come each new year. A faster run, or more haulers, would finish it sooner.'
          : 'Open the settlement, and win its supply run or hire haulers.',
      ),
    ];
  },
  3: (state) => {
    const [first, { config, realm, festival }] = [firstOutpostOf(state), state];
    const founded = countOf(realm.coveredSettlements, ({ foundingState }) => foundingState === 'founded');
    return [
      atLeast(
        numberOf(
          `Districts in ${first?.name ?? 'the first outpost'}`,
          first?.workingDistricts ?? 0,
          'With a finished building of their kind',
        ),
        setting('act3.minDistricts', config?.act3?.minDistricts),
        'Paint districts of different kinds, each with a finished building of its own kind in it.',
      ),
      holds(
        'A working chain there',
        first?.hasWorkingChain ?? false,
        'Any one will do, once it has worked for a year: a sawmill by forest, a quarry by rock, or a farm with a kitchen.',
      ),
      atLeast(
        numberOf('Settlements founded', founded, 'With a lodge sited, and a household'),
        setting('act3.minSettlements', config?.act3?.minSettlements),
        'Stake out another, site its lodge, and send settlers.',
      ),
      atLeast(
        peakOf(festival),
        setting('act3.minAttendees', config?.act3?.minAttendees),
        `${MORE_TICKETS} Claim more land for the grounds.`,
      ),
    ];
  },
  4: (state) => {
    const { config, realm, festival } = state;
    firstOutpostOf(state);
    const banners = setting('finale.minBanners', config?.finale?.minBanners);
    return [
      atLeast(
        populationOf(state),
        setting('finale.minPopulation', config?.finale?.minPopulation),
        'Keep a home vacant for the next young couple.',
      ),
      atLeast(
        numberOf(
          'Banners',
          countOf(realm.coveredSettlements, ({ hasBanner }) => hasBanner),
          'Settlements that have raised one',
        ),
        banners,
        realm.coveredSettlements.length < banners
          ? 'Each needs a settlement with a finished lodge, which takes years: stake out another now.'
          : 'Open a supplied settlement whose lodge is finished, and raise its banner.',
      ),
      atLeast(
        numberOf('A festival without a death', festival.bestSafePeak, 'The highest peak that cost no lives'),
        setting('finale.minAttendees', config?.finale?.minAttendees),
        `${MORE_TICKETS} Rehearse every night.`,
      ),
    ];
  },
};

/** All but the first condition of every threshold, which is that its act is the current one. Throws `IllegalTransitionError`. */
export function conditionsFor(act: Act, state: NamedState): Condition[] {
  try {
    return THRESHOLDS[act](state);
  } catch (cause) {
    if (!(cause instanceof UnresolvableError)) throw cause;
    throw new IllegalTransitionError(`The end of Act ${act} cannot be judged: ${cause.message}`, { cause });
  }
}

export const isThresholdMet = (act: Act, state: NamedState): boolean =>
  state.actState.currentAct === act && conditionsFor(act, state).every(({ isMet }) => isMet);
