/**
 * What must be true for each act to end. A threshold is a list of conditions worked out from the named state alone. The
 * saga shows the player that same list, so it cannot disagree with the rule.
 */

import { base, plus, resolve, UnresolvableError } from '#main/simulation/core/channels';
import type { Act } from '#shared/campaign/acts';
import { countOf } from '#shared/maths';
import type { Condition } from '#shared/protocol/campaign';
import type { Resolved } from '#shared/protocol/channels';
import { type LabelId, message, type Message } from '#shared/text/message';
import type { NamedSettlement, NamedState } from './named-state';

/**
 * Something that a threshold reads is missing or contradicts itself, so there is no telling whether the act has ended.
 */
export class IllegalTransitionError extends Error {}

/** A number that is missing must stop the game, because comparing it would silently keep the act from ever ending. */
function required(name: string, value: number | undefined): number {
  if (value === undefined) throw new UnresolvableError(`${name} has no base`);
  if (!Number.isFinite(value)) throw new UnresolvableError(`${name} has no value for “${name}”`);
  return value;
}

const setting = (path: string, value: number | undefined): number => required(`config.${path}`, value);

/** A count for the saga to show, with one line of working that says what is counted. */
const numberOf = (name: Message, value: number, counted: LabelId): Resolved =>
  resolve(name, 'number', [base(message(counted), value)]);

const holds = (text: Message, isMet: boolean, how: LabelId): Condition => ({
  text,
  isMet,
  count: null,
  how: message(how),
});

const atLeast = (have: Resolved, need: number, how: LabelId): Condition => ({
  text: have.name,
  isMet: have.value >= need,
  count: { have, need },
  how: message(how),
});

const peakOf = ({ maxAttendeesEver }: NamedState['festival']): Resolved =>
  numberOf(message('goal.peak'), required('Peak attendance', maxAttendeesEver), 'goal.peak.counted');

/** An act ends on a festival that was played once all else was done, and never on one that was run as before. */
const thenClosingNight = ({ hasJustPlayed }: NamedState['festival'], first: Condition[]): Condition[] => [
  ...first,
  holds(message('goal.closingNight'), hasJustPlayed && first.every(({ isMet }) => isMet), 'goal.closingNight.how'),
];

const populationOf = ({ town: { population, births, deaths } }: NamedState): Resolved =>
  resolve(message('goal.population'), 'number', [
    base(message('goal.population.founders'), population - births + deaths),
    plus(message('goal.population.born'), births),
    plus(message('goal.population.died'), -deaths),
  ]);

/**
 * Undefined if no settlement is marked as the first. Throws `UnresolvableError` if the settlements contradict each
 * other.
 */
function firstOutpostOf({ realm }: NamedState): NamedSettlement | undefined {
  if (!realm?.coveredSettlements) throw new UnresolvableError('realm.coveredSettlements is missing');
  const firsts = realm.coveredSettlements.filter(({ isFirstOutpost }) => isFirstOutpost);
  if (firsts.length > 1)
    throw new UnresolvableError(`${firsts[0].name} and ${firsts[1].name} are both the first outpost`);
  const hollow = realm.coveredSettlements.find((each) => each.foundingState === 'founded' && !each.coreBuilding);
  if (hollow) throw new UnresolvableError(`${hollow.name} is founded, but its core building does not exist`);
  return firsts.at(0);
}

// The types say that `config` is complete. It is read with `?.` anyway, so that a missing part is reported by name.
const THRESHOLDS: Record<Act, (state: NamedState) => Condition[]> = {
  1: ({ config, festival, town }) =>
    thenClosingNight(festival, [
      atLeast(peakOf(festival), setting('act1.minAttendees', config?.act1?.minAttendees), 'goal.peak.how'),
      holds(message('goal.birth'), required('Births', town.births) > 0, 'goal.birth.how'),
      holds(message('goal.civic'), town.hasStaffedCivic, 'goal.civic.how'),
      holds(message('goal.solvent'), required('The treasury', town.treasury) >= 0, 'goal.solvent.how'),
    ]),
  2: (state) => {
    const first = firstOutpostOf(state);
    const leastClaims = setting('act2.minClaimedTerritories', state.config?.act2?.minClaimedTerritories);
    return [
      holds(
        message('goal.staked'),
        required('Settlements', state.realm.coveredSettlements.length) > 0,
        'goal.staked.how',
      ),
      holds(
        first ? message('goal.first.named', { settlement: first.name }) : message('goal.first'),
        first !== undefined,
        'goal.first.how',
      ),
      holds(message('goal.founded'), first?.foundingState === 'founded', 'goal.founded.how'),
      atLeast(
        numberOf(message('goal.claims'), first?.claimedTerritories.length ?? 0, 'goal.claims.counted'),
        leastClaims,
        'goal.claims.how',
      ),
      holds(
        message('goal.lodge'),
        first?.coreBuilding?.constructionState === 'functioning',
        first?.isSupplied ? 'goal.lodge.howOnceSupplied' : 'goal.lodge.how',
      ),
    ];
  },
  3: (state) => {
    const [first, { config, realm, festival }] = [firstOutpostOf(state), state];
    const founded = countOf(realm.coveredSettlements, ({ foundingState }) => foundingState === 'founded');
    return thenClosingNight(festival, [
      atLeast(
        numberOf(
          first ? message('goal.districts.named', { settlement: first.name }) : message('goal.districts'),
          first?.workingDistricts ?? 0,
          'goal.districts.counted',
        ),
        setting('act3.minDistricts', config?.act3?.minDistricts),
        'goal.districts.how',
      ),
      holds(message('goal.chain'), first?.hasWorkingChain ?? false, 'goal.chain.how'),
      atLeast(
        numberOf(message('goal.settlements'), founded, 'goal.settlements.counted'),
        setting('act3.minSettlements', config?.act3?.minSettlements),
        'goal.settlements.how',
      ),
      atLeast(peakOf(festival), setting('act3.minAttendees', config?.act3?.minAttendees), 'goal.peak.howWithLand'),
    ]);
  },
  4: (state) => {
    const { config, realm, festival } = state;
    // Called only for its checks on the settlements.
    firstOutpostOf(state);
    const banners = setting('finale.minBanners', config?.finale?.minBanners);
    return [
      atLeast(
        populationOf(state),
        setting('finale.minPopulation', config?.finale?.minPopulation),
        'goal.population.how',
      ),
      atLeast(
        numberOf(
          message('goal.banners'),
          countOf(realm.coveredSettlements, ({ hasBanner }) => hasBanner),
          'goal.banners.counted',
        ),
        banners,
        realm.coveredSettlements.length < banners ? 'goal.banners.howWithTooFew' : 'goal.banners.how',
      ),
      atLeast(
        numberOf(message('goal.safePeak'), required('The last concert', festival.concertPeak), 'goal.safePeak.counted'),
        setting('finale.minAttendees', config?.finale?.minAttendees),
        'goal.safePeak.how',
      ),
    ];
  },
};

/**
 * An act's conditions. `isThresholdMet` adds one more: that the act is the current one. Throws
 * `IllegalTransitionError`.
 */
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
