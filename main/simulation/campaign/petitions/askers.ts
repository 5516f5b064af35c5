/** Who has cause to bring each petition, as the valley stands. With nobody, it is not brought. */

import { createRandom, pick } from '#main/simulation/core/random';
import { ticketsWanted } from '#main/simulation/festival/lineup/tickets';
import type { Festival } from '#main/simulation/festival/state';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { youngCouples } from '#main/simulation/town/couples';
import { homeOfResident, householdOf, isAdult, isJobless, isOfWorkingAge, postOf } from '#main/simulation/town/lookups';
import type { Act } from '#shared/campaign/acts';
import { isInOutpost } from '#shared/campaign/lots';
import { HARDSHIPS } from '#shared/content/hardships';
import type { CardId } from '#shared/content/kit';
import { PETITION_IDS, type PetitionId } from '#shared/content/petitions';
import type { Trade } from '#shared/content/town-buildings';
import { countOf } from '#shared/maths';
import { FAME, traitOf } from '#shared/town/character';
import { levelOf, nameOf, type Resident, stageAt } from '#shared/town/people';
import type { Year } from '#shared/town/records';
import { isRuin, isWorking, type TownBuilding } from '#shared/town/town';
import { hasRival, isContagious, isFlooding } from '../acts/pressures';
import { MOST_ARTISTS_IN_TOWN } from '../lives/artists';
import type { Campaign } from '../state';
import { licenceOf } from '../terms';

/** What a petition can arise from. */
interface Valley extends Campaign {
  campaign: Campaign;
  act: Act;
  adults: Resident[];
  lastYear: Year;
  festival: Festival;
  /** The tickets that fans would buy, and that the inspector allows. */
  demand: number;
  licence: number;
}

type Askers = (valley: Valley) => readonly Resident[] | false;

const working = ({ town, adults }: Valley, ...trades: Trade[]): Resident[] =>
  adults.filter((each) => trades.some((trade) => postOf(town, each)?.trade === trade));
const livingIn = ({ town, adults }: Valley, isSo: (home: TownBuilding) => boolean): Resident[] =>
  adults.filter((each) => isSo(homeOfResident(town, each)));
const parentsOf = ({ town, adults }: Valley, isSo: (child: Resident) => boolean): Resident[] => {
  const ids = new Set(town.residents.filter(isSo).flatMap(({ parentIds }) => parentIds));
  return adults.filter(({ id }) => ids.has(id));
};
const lacks = ({ festival }: Valley, card: CardId): boolean => !festival.kit.cards.includes(card);
const isRetired = (resident: Resident): boolean => !isOfWorkingAge(resident);

const ASKERS: Record<PetitionId, Askers> = {
  noise: ({ lastYear, adults }) =>
    lastYear.festival.passersBy > 250 && adults.filter((each) => traitOf(each) === 'lightSleeper'),
  illness: ({ adults, lastYear }) => lastYear.tally.untreated > 0 && adults.filter(({ isIll }) => isIll),
  campField: (valley) => valley.lastYear.festival.attendance > 800 && lacks(valley, 'camping') && valley.adults,
  sponsor: (valley) => valley.town.treasury.coins < 800 * valley.act && working(valley, 'shopkeeper', 'innkeeper'),
  brewery: (valley) => valley.lastYear.festival.passersBy > 400 && working(valley, 'innkeeper'),
  band: ({ adults }) =>
    countOf(adults, ({ fame }) => fame > 0) < MOST_ARTISTS_IN_TOWN &&
    adults.filter((each) => traitOf(each) === 'musical' && each.fame === 0 && isOfWorkingAge(each)),
  tour: ({ adults }) => adults.filter(({ fame }) => fame > 1 && fame < FAME.most),
  overtime: ({ adults }) => adults.filter(({ hasCrewed, exhaustion }) => hasCrewed && exhaustion > 0.5),
  dance: ({ adults }) => adults.filter(({ partnerId, age }) => !partnerId && age < 30),
  midwife: ({ act, town, config }) =>
    act >= 3 && town.residents.length < config.finale.minPopulation && youngCouples(town).flat(),
  scholar: ({ adults }) => adults.filter((each) => each.age < 30 && levelOf(each) === 1),
  truants: (valley) =>
    valley.lastYear.tally.unschooled > 3 &&
    parentsOf(valley, ({ age, schoolId }) => stageAt(age) === 'student' && !schoolId),
  nightWatch: ({ adults, town }) =>
    adults.filter(({ story }) => story.some(({ year, text }) => year === town.year && text.id === 'story.robbed')),
  debt: ({ adults, town }) => adults.filter((each) => householdOf(town, each).coins < 0),
  idleHands: ({ adults, act }) => act >= 2 && countOf(adults, isJobless) >= 3 && adults.filter(isJobless),
  ruin: (valley) => livingIn(valley, (home) => isRuin(home) && !isInOutpost(home)),
  chimneys: (valley) =>
    working(valley, 'firefighter').length === 0 && livingIn(valley, (home) => isWorking(home) && !isInOutpost(home)),
  families: (valley) => lacks(valley, 'familyTickets') && parentsOf(valley, ({ age }) => stageAt(age) === 'child'),
  hawkers: (valley) =>
    lacks(valley, 'hawkers') && valley.lastYear.festival.attendance > 1200 && working(valley, 'cook'),
  booker: (valley) => lacks(valley, 'booker') && valley.festival.regulars.length >= 8 && working(valley, 'innkeeper'),
  volunteers: ({ lastYear, adults }) => lastYear.festival.attendance > 2000 && adults.filter(({ age }) => age < 22),
  memorial: ({ lastYear, adults }) => lastYear.festival.deaths > 0 && adults.filter(({ hasCrewed }) => hasCrewed),
  blindEye: (valley) => valley.demand > valley.licence && working(valley, 'officer', 'innkeeper'),
  toll: (valley) => valley.lastYear.festival.passersBy > 1200 && valley.adults.filter(isRetired),
  homesick: (valley) => livingIn(valley, (home) => home.cutOffIn !== 0 || (isInOutpost(home) && !isWorking(home))),
  oldOaks: (valley) => working(valley, 'sawyer'),
  oldBridge: (valley) => valley.act >= 2 && valley.realm.spans === 0 && working(valley, 'engineer', 'chiefEngineer'),
  sandbags: ({ campaign, adults }) => isFlooding(campaign) && adults,
  quarantine: (valley) => {
    const carers = working(valley, 'doctor', 'carer');
    return isContagious(valley.campaign) && (carers.length > 0 ? carers : valley.adults);
  },
  buyOut: (valley) => hasRival(valley.campaign) && working(valley, 'innkeeper', 'shopkeeper'),
};

/** These cannot wait for their turn. Of several, the first is brought. */
const URGENT: readonly PetitionId[] = ['sandbags', 'quarantine', 'memorial', 'illness'];

const PETITIONING = {
  /** An urgent petition does not jump the queue again for this long, except for sandbags, which every flood calls for. */
  repeatYears: 4,
  /** What a petition's coins are multiplied by in each act. */
  scales: { 1: 1, 2: 1.5, 3: 2.5, 4: 4 },
} as const;

/** The year's petition: an urgent one, or else any of those that have gone unheard for longest. */
export function bringPetition(world: FestivalWorld, campaign: Campaign): void {
  const { town, petitions, actState } = campaign;
  const valley = {
    ...campaign,
    campaign,
    act: actState.currentAct,
    adults: town.residents.filter(isAdult),
    lastYear: town.pastYears[town.year],
    festival: world.festival,
    demand: ticketsWanted(world),
    licence: licenceOf(campaign).value,
  };
  const lastHeard = (kind: PetitionId): number => petitions.findLast((each) => each.kind === kind)?.year ?? -Infinity;
  const possible = PETITION_IDS.map((kind) => ({ kind, askers: ASKERS[kind](valley) || [] })).filter(
    ({ askers }) => askers.length > 0,
  );
  const urgent = URGENT.filter((kind) => kind === 'sandbags' || town.year - lastHeard(kind) >= PETITIONING.repeatYears)
    .map((kind) => possible.find((each) => each.kind === kind))
    .find(Boolean);
  const longestAgo = Math.min(...possible.map(({ kind }) => lastHeard(kind)));
  const due = urgent ? [urgent] : possible.filter(({ kind }) => lastHeard(kind) === longestAgo);
  if (due.length === 0) return;

  const random = createRandom(world.seed, `petition ${town.year}`);
  const { kind, askers } = pick(random, due);
  const asker = pick(random, askers);
  const scale = PETITIONING.scales[valley.act] * HARDSHIPS[campaign.difficulty].petitionCoins;
  petitions.push({ kind, residentId: asker.id, name: nameOf(asker), year: town.year, scale, reply: null });
}
