/** What comes of a petition: at once when it is answered, and again when its cost returns. */

import { giveCard } from '#main/simulation/festival/kit/deck';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { homeOf, householdOf, lookUp, tell } from '#main/simulation/town/lookups';
import { collect, pay } from '#main/simulation/town/money';
import { study } from '#main/simulation/town/services/education';
import { burn } from '#main/simulation/town/services/fire';
import { cure } from '#main/simulation/town/services/health';
import { isInOutpost } from '#shared/campaign/lots';
import { answerTo, openPetitionIn, type Petition, type Reply } from '#shared/campaign/petitions';
import { type Effect, IGNORED_GRUDGE_YEARS } from '#shared/content/petitions';
import { clamp } from '#shared/maths';
import { message, type Message } from '#shared/text/message';
import { nameOf, type Resident } from '#shared/town/people';
import { isRuin, isWorking } from '#shared/town/town';
import { changeFame } from '../lives/artists';
import { receive } from '../realm/stock';
import type { Campaign } from '../state';

/** Those of a household who fall ill with whoever asked. */
const SICKENED_AT_HOME = 3;

function begrudge({ town }: Campaign, asker: Resident, about: Message, years: number): void {
  const household = householdOf(town, asker);
  household.grudge = { about, untilYear: Math.max(town.year + years, household.grudge?.untilYear ?? 0) };
}

function befall(campaign: Campaign, asker: Resident, effect: Effect): void {
  const { town } = campaign;
  const household = householdOf(town, asker);
  if (effect.grudgeYears)
    begrudge(campaign, asker, message('grudge.refused', { name: nameOf(asker) }), effect.grudgeYears);
  if (effect.fame) changeFame(town, asker, effect.fame);
  if (effect.schoolYears) study(town, asker, effect.schoolYears);
  if (effect.clearsDebt) pay(town.outside, household, Math.max(0, -household.coins));
  if (effect.cures && asker.isIll) cure(town, asker, message('story.curedInCity'));
  if (effect.burns && isWorking(homeOf(town, household))) burn(town, [homeOf(town, household)], 0);
  if (!effect.sickens) return;
  const well = town.residents.filter(({ householdId, isIll }) => householdId === household.id && !isIll);
  for (const resident of well.slice(0, SICKENED_AT_HOME)) {
    resident.isIll = true;
    tell(town, resident, message('story.fellIll'));
  }
}

function takeEffect(world: FestivalWorld, campaign: Campaign, petition: Petition, effect: Effect): void {
  const { town, realm } = campaign;
  const { coins = 0, days = 0, spans = 0, wood = 0, weariness = 0, crime = 0 } = effect;
  collect(town, 'petitions', town.outside, coins);
  realm.workDays = Math.max(0, realm.workDays + days);
  realm.spans += spans;
  const store = realm.coveredSettlements.find(({ isFirstOutpost }) => isFirstOutpost);
  if (store) receive(realm, store, 'made', 'wood', wood);
  if (effect.card) giveCard(world, effect.card);
  town.crimePressure = Math.max(0, town.crimePressure + crime);
  for (const resident of town.residents) resident.exhaustion = clamp(resident.exhaustion + weariness / 100, 0, 1);
  for (const ruin of effect.mends ? town.buildings.filter((each) => isRuin(each) && !isInOutpost(each)) : []) {
    Object.assign(ruin, { constructionState: 'functioning', burntInYear: null });
    world.events.push({ type: 'townBuilt', building: ruin });
  }
  const asker = lookUp(town.residents, petition.residentId);
  if (asker) befall(campaign, asker, effect);
}

export function replyTo(world: FestivalWorld, campaign: Campaign, petition: Petition, reply: Reply): void {
  const { town } = campaign;
  const asker = lookUp(town.residents, petition.residentId);
  petition.reply = reply;
  takeEffect(world, campaign, petition, answerTo(petition, reply).now);
  if (!asker) return;
  tell(town, asker, message(`story.petition.${reply}`, { subject: message(`petition.${petition.kind}.subject`) }));
  if (reply === 'ignored')
    begrudge(campaign, asker, message('grudge.ignored', { name: petition.name }), IGNORED_GRUDGE_YEARS);
}

/** The petitions whose cost came back at the last dawn. */
export const sequelsIn = ({ petitions, town }: Campaign): (Petition & { reply: Reply })[] =>
  petitions.flatMap(({ reply, ...petition }) =>
    reply && petition.year + answerTo({ ...petition, reply }, reply).years === town.year ? { ...petition, reply } : [],
  );

/** To be called at dawn, once the year has passed. */
export function settlePetitions(world: FestivalWorld, campaign: Campaign): void {
  const { town, petitions } = campaign;
  const unanswered = openPetitionIn(petitions);
  if (unanswered) replyTo(world, campaign, unanswered, 'ignored');
  for (const petition of sequelsIn(campaign))
    takeEffect(world, campaign, petition, answerTo(petition, petition.reply).later);
  for (const household of town.households)
    if (household.grudge && household.grudge.untilYear <= town.year) household.grudge = null;
}
