/** The scene that opens each act, and the ending. Both are cast from the residents, and the ending says only what happened. */

import type { Campaign } from '#main/simulation/campaign/state';
import { isAdult, isOfWorkingAge } from '#main/simulation/town/lookups';
import { isWon } from '#shared/campaign/acts';
import type { Reply } from '#shared/campaign/petitions';
import { countOf, leastBy, sumOf } from '#shared/maths';
import type { StoryLine } from '#shared/protocol/campaign';
import { message, type Message, type MessageId } from '#shared/text/message';
import { FAME } from '#shared/town/character';
import { nameOf, type Resident } from '#shared/town/people';
import type { World } from '../world';

const about = (resident: Resident | undefined, text: Message): StoryLine => ({
  residentId: resident?.id ?? null,
  text,
});

/** The eldest speaks first, then the youngest adult, then whoever has crewed most. */
export function openingOf({ town, actState: { currentAct: act } }: Campaign): StoryLine[] {
  const adults = town.residents.filter(isAdult);
  const eldest = leastBy(adults, ({ age }) => -age);
  const youngest = leastBy(adults, ({ age }) => age);
  const others = adults.filter((each) => each !== eldest && each !== youngest && isOfWorkingAge(each));
  const hand = leastBy(others, ({ nights, age }) => -100 * nights - age);
  return [
    about(eldest, message(`act.${act}.scene.eldest`)),
    about(youngest, message(`act.${act}.scene.youngest`)),
    about(hand, message(`act.${act}.scene.hand`)),
  ];
}

const hasLived = ({ story }: Resident, id: MessageId): boolean => story.some(({ text }) => text.id === id);

/** The lives that the festival made: its first people, its keenest rescuer, its best artist and its youngest. */
function livesIn({ town }: Campaign): (StoryLine | undefined)[] {
  const everyone = [...town.residents, ...town.departed];
  const founders = town.residents.filter((each) => hasLived(each, 'story.cameFirst'));
  const eldest = leastBy(founders, ({ age }) => -age);
  const rescuer = leastBy(everyone, ({ rescues, nights }) => -1000 * rescues - nights);
  const artist = leastBy(
    everyone.filter(({ fame }) => fame > 0),
    ({ fame }) => -fame,
  );
  const youngest = town.residents.at(-1);
  return [
    eldest &&
      about(eldest, message('ending.founders', { name: nameOf(eldest), age: eldest.age, count: founders.length })),
    rescuer?.nights
      ? about(
          rescuer,
          message('ending.rescuer', { name: nameOf(rescuer), nights: rescuer.nights, rescues: rescuer.rescues }),
        )
      : undefined,
    artist &&
      about(artist, message('ending.artist', { name: nameOf(artist), canHeadline: artist.fame >= FAME.headlines })),
    youngest &&
      about(
        youngest,
        message('ending.youngest', {
          name: nameOf(youngest),
          births: sumOf(town.pastYears, ({ tally }) => tally.births),
        }),
      ),
  ];
}

/** What it cost: the deaths at the festival, those in town that a doctor could have prevented, and petitions unheard. */
function costsIn({ festival }: World, { town, petitions }: Campaign, lastDay: number): (StoryLine | undefined)[] {
  const fatal = [...festival.pastDays, festival.today].filter(({ day, deaths }) => deaths > 0 && day <= lastDay);
  const untreated = sumOf(town.pastYears.slice(0, lastDay + 1), ({ tally }) => tally.deathsOfIllness);
  const lastLost = town.departed.findLast((each) => hasLived(each, 'story.diedOfIllness'));
  const replies = (reply: Reply): number => countOf(petitions, (each) => each.reply === reply);
  return [
    about(
      undefined,
      fatal.length > 0
        ? message('ending.deaths', {
            count: sumOf(fatal, ({ deaths }) => deaths),
            nights: fatal.length,
            year: fatal[fatal.length - 1].day,
          })
        : message('ending.noDeaths'),
    ),
    untreated > 0 && lastLost
      ? about(lastLost, message('ending.untreated', { count: untreated, name: nameOf(lastLost) }))
      : undefined,
    petitions.some(({ reply }) => reply)
      ? about(
          undefined,
          message('ending.petitions', {
            granted: replies('granted'),
            refused: replies('refused'),
            ignored: replies('ignored'),
          }),
        )
      : undefined,
  ];
}

export function endingOf(world: World, campaign: Campaign): StoryLine[] {
  const { actState, realm } = campaign;
  if (!isWon(actState)) return [];
  const { pastDays, today } = world.festival;
  const lastDay = actState.days[actState.days.length - 1];
  const concert = [...pastDays, today].findLast(({ day, peak }) => day <= lastDay && peak > 0) ?? today;
  const banners = realm.coveredSettlements.filter(({ hasBanner }) => hasBanner).map(({ name }) => name);
  const [founders, rescuer, artist, youngest] = livesIn(campaign);
  return [
    about(undefined, message('ending.concert', { year: concert.day, peak: concert.peak, banners })),
    founders,
    rescuer,
    artist,
    ...costsIn(world, campaign, lastDay),
    youngest,
  ].filter((line) => line !== undefined);
}
