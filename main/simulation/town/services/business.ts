/** The town's private businesses: shops, inns and engineering works. */

import { base, percent, resolve } from '#main/simulation/core/channels';
import { BLUEPRINTS, isBusiness, type TownKind, TRADES } from '#shared/content/town-buildings';
import { groupBy, leastBy, sumOf } from '#shared/maths';
import type { Resolved } from '#shared/protocol/channels';
import { message } from '#shared/text/message';
import { effortOf, levelOf } from '#shared/town/people';
import type { FestivalSummary } from '#shared/town/records';
import { type Account, favourOf, isWorking, type TownBuilding, type TownRecords } from '#shared/town/town';
import { familiesOf, filledPosts, householdOf, type Post } from '../lookups';
import { livingCostOf, pay } from '../money';
import type { Town } from '../state';
import { layOff } from './labour';

export const BUSINESS = {
  ticketPrice: 4,
  /** How many residents one shopkeeper can serve. Whatever the shops cannot serve is bought outside. */
  residentsPerShopkeeper: 9,
  /** With this many staff, the inns and shops catch half of what passers-by spend. A shopkeeper counts as half. */
  innStaffForHalf: 5,
  /**
   * An engineering works sells to the outside world for `exportsPerWage` times its wages. The market is limited: with
   * `engineersForHalf` engineers in town, each sells half as much.
   */
  exportsPerWage: 2,
  engineersForHalf: 20,
  /** Each level of education makes a worker this much better at their job. */
  skillPerLevel: 0.15,
  /** The share of its takings that a business pays outside for its stock. */
  stockShare: 0.2,
  /** What a portion of food from the realm's kitchens takes off one person's living cost. */
  rationCoins: 14,
  /** Besides its living cost, a household spends this share of whatever it has saved beyond two years' living. */
  treatShare: 0.25,
  /**
   * A till keeps one year's wages. From the rest each worker gets a bonus of up to this share of their pay, and the
   * owners, who live outside, take what remains.
   */
  bonusShare: 0.25,
  /**
   * Each point of tax above `painlessTaxPercent` raises prices, so that visitors and export buyers spend
   * `percentLostPerPoint` less. So there is a rate above which the tax brings in less.
   */
  painlessTaxPercent: 25,
  percentLostPerPoint: 1.8,
} as const;

export const visitorsWillingness = ({ taxPercent }: TownRecords): Resolved =>
  resolve(message('channel.willingness'), 'factor', [
    base(message('channel.cause.usualPrices'), 1),
    percent(
      message('channel.cause.highTax', { percent: BUSINESS.painlessTaxPercent }),
      -Math.max(0, taxPercent - BUSINESS.painlessTaxPercent) * BUSINESS.percentLostPerPoint,
    ),
  ]);

const skillOf = ({ worker, workplace }: Post): number =>
  favourOf(workplace) * effortOf(worker) * (worker.isIll ? 0.5 : 1) * (1 + BUSINESS.skillPerLevel * levelOf(worker));

const wageBill = ({ kind }: TownBuilding): number => sumOf(BLUEPRINTS[kind].jobs, (trade) => TRADES[trade].wage);

/** Shares a sum among businesses by the skill of their staff, and has each pay for its stock. Returns their takings. */
function shareOut(town: Town, from: Account, coins: number, posts: readonly Post[]): number {
  const perSkill = coins / sumOf(posts, skillOf);
  return sumOf(posts, (post) => {
    const takings = pay(from, post.workplace, Math.floor(perSkill * skillOf(post)));
    post.workplace.profit += takings - pay(post.workplace, town.outside, takings * BUSINESS.stockShare);
    return takings;
  });
}

/** Pays last year's bonuses and the owners' share, and then this year's wages. */
function payStaff(town: Town, posts: readonly Post[]): void {
  for (const { worker, workplace, wage } of posts) {
    const bonus = Math.min(Math.max(0, workplace.coins - wageBill(workplace)), wage * BUSINESS.bonusShare);
    pay(workplace, householdOf(town, worker), bonus);
  }
  for (const building of town.buildings) {
    pay(building, town.outside, Math.max(0, building.coins - wageBill(building)));
    building.profit = 0;
  }
  for (const { worker, workplace, wage } of posts) {
    workplace.profit -= pay(workplace, householdOf(town, worker), wage);
    town.thisYear.tally.wages += wage;
  }
}

/** A household can buy on credit until it owes a year's living cost. Beyond that it goes hungry. */
function sellToResidents(town: Town, shopkeepers: readonly Post[]): void {
  const baskets = { coins: 0 };
  const families = [...familiesOf(town)];
  // The poorest get the realm's food first.
  if (town.rations > 0) families.sort(([a], [b]) => a.coins - b.coins);
  for (const [household, members] of families) {
    const fed = Math.min(town.rations, members.length);
    town.rations -= fed;
    town.thisYear.tally.fed += fed;
    const keep = livingCostOf(members) - fed * BUSINESS.rationCoins;
    const wanted = keep + Math.max(0, household.coins - 2 * keep) * BUSINESS.treatShare;
    household.isHungry = pay(household, baskets, Math.min(wanted, Math.max(0, household.coins + keep))) < keep;
  }
  const served = (sumOf(shopkeepers, skillOf) * BUSINESS.residentsPerShopkeeper) / Math.max(1, town.residents.length);
  town.thisYear.tally.residentTrade += shareOut(town, baskets, baskets.coins * Math.min(1, served), shopkeepers);
  pay(baskets, town.outside, baskets.coins);
}

/**
 * Of each kind of business, at most one closes or reopens in a year. Among those that are in debt and losing money, the
 * deepest in debt closes, unless it is the last. A closed one reopens once the others' profits would cover its wages.
 */
function openAndClose(town: Town): void {
  const businesses = town.buildings.filter(({ kind }) => isBusiness(kind));
  for (const ofKind of groupBy(businesses, ({ kind }) => kind).values()) {
    const open = ofKind.filter(isWorking);
    const closed = ofKind.find(({ isClosed }) => isClosed);
    const failed = leastBy(open, ({ coins, profit }) => (coins < 0 && profit < 0 ? coins : Infinity));
    if (failed && open.length > 1) {
      failed.isClosed = true;
      pay(town.outside, failed, -failed.coins);
      town.thisYear.tally.closures++;
    } else if (closed && (open.length === 0 || sumOf(open, ({ profit }) => profit) > wageBill(closed))) {
      closed.isClosed = false;
    }
  }
}

/** Wages, then revenue from residents and from last night's visitors, then closures. */
export function business(town: Town, festival: FestivalSummary): void {
  const { tally } = town.thisYear;
  const posts = filledPosts(town).filter(({ workplace }) => isBusiness(workplace.kind));
  const at = (kind: TownKind): Post[] => posts.filter(({ workplace }) => workplace.kind === kind);
  payStaff(town, posts);
  sellToResidents(town, at('shop'));

  const willingness = visitorsWillingness(town).value;
  const [innSkill, shopSkill] = [sumOf(at('inn'), skillOf), sumOf(at('shop'), skillOf) / 2];
  const perSkill = (festival.spending * willingness) / (innSkill + shopSkill + BUSINESS.innStaffForHalf);
  tally.visitorTrade += shareOut(town, town.outside, festival.attendance * BUSINESS.ticketPrice * willingness, posts);
  tally.visitorTrade += shareOut(town, town.outside, perSkill * innSkill, at('inn'));
  tally.visitorTrade += shareOut(town, town.outside, perSkill * shopSkill, at('shop'));
  const engineers = at('works');
  const perWage = (BUSINESS.exportsPerWage * willingness) / (1 + engineers.length / BUSINESS.engineersForHalf);
  for (const post of engineers) {
    tally.exports += shareOut(town, town.outside, post.wage * perWage * skillOf(post), [post]);
  }
  openAndClose(town);
  layOff(town);
}
