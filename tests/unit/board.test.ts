import { describe, expect, it } from 'vitest';
import { createRandom } from '#main/simulation/core/random';
import { bookingsOf, setOfOffer, setsOnOffer } from '#main/simulation/festival/lineup/billing';
import { offersFrom } from '#main/simulation/festival/lineup/offers';
import { headlineSet } from '#main/simulation/festival/lineup/programme';
import { rememberShows } from '#main/simulation/festival/lineup/regulars';
import { boardView } from '#main/simulation/game/views/lineup';
import { createCampaign } from '#main/simulation/game/world';
import { timeOn } from '#shared/clock';
import { expectedClash, expectedFlows, fansOf } from '#shared/festival/board';
import { billedAt } from '#shared/festival/timetable';
import { sumOf } from '#shared/maths';
import { must, quietWorld, refusalOf, script } from '../support/worlds';

function twoStages() {
  const world = quietWorld('set_max_attendees 200\nplace_building stage 42 6');
  const [main, side] = world.venues.billedStages.map(({ id }) => id);
  return { world, festival: world.festival, main, side };
}

const book = (offer, stageId, showtime) => ({ type: 'bookArtist', offer, stageId, showtime });
const billedOffers = (world) => boardView(world).slots.flatMap(({ offer }) => offer ?? []);
const ticketsOf = (festival) => sumOf(setsOnOffer(festival), ({ crowd }) => crowd);

describe('the board', () => {
  it('is filled by default, from more artists than it has room for', () => {
    const { world, festival } = twoStages();
    expect(billedOffers(world).toSorted()).toEqual([0, 2, 3]);
    expect(festival.offers.artists.length).toBeGreaterThan(5);
    expect([0, 599, 600, 100_000].map(billedAt)).toEqual([3, 3, 4, 8]);
  });

  it('refuses one artist too many, and takes them once another is dropped', () => {
    const { world, festival, side } = twoStages();
    expect(refusalOf(world, book(4, side, 1))).toBe('boardFull');
    must(world, { type: 'dropArtist', offer: 2 }, book(4, side, 1));
    expect(setOfOffer(festival, 4)).toMatchObject({ stageId: side, start: timeOn(1, 13, 45) });
    expect(setOfOffer(festival, 2)).toBeUndefined();
  });

  it('sells more with both big names and fewer with nobody, but never so few that the record is safe', () => {
    const { world, festival, side } = twoStages();
    const usual = ticketsOf(festival);
    must(world, { type: 'dropArtist', offer: 2 }, book(1, side, 4));
    expect(ticketsOf(festival)).toBeGreaterThan(1.02 * usual);
    must(world, ...[0, 1, 3].map((offer) => ({ type: 'dropArtist', offer })));
    expect(ticketsOf(festival) / usual).toSatisfy((share) => share > 0.9 && share < 0.97);
  });

  it('swaps two billed artists, and has one who must close sulk anywhere else', () => {
    const { world, festival, main } = twoStages();
    must(world, book(0, main, 3));
    expect(setOfOffer(festival, 0)).toMatchObject({ role: 'billed', isSulking: true });
    expect(headlineSet(festival).artist).toEqual(festival.offers.artists[2]);
    must(world, book(0, main, 4));
    expect(setOfOffer(festival, 0)).toMatchObject({ role: 'headliner', isSulking: false });
  });

  it('settles a showtime once its fans have set out, though not yet its stages', () => {
    const { world, main, side } = twoStages();
    script(world, 'set_time 14 0');
    expect([book(4, main, 4), { type: 'dropArtist', offer: 0 }].map((each) => refusalOf(world, each))).toEqual([
      'billSettled',
      'billSettled',
    ]);
    must(world, book(0, side, 4));
    expect(headlineSet(world.festival).stageId).toBe(side);
  });

  it('ends a stage’s last set at its curfew', () => {
    const { world, festival, side } = twoStages();
    must(world, { type: 'setCurfew', stageId: side, minutes: 60 });
    const closing = setsOnOffer(festival).filter(({ bill }) => bill === 4);
    expect(closing.map(({ end }) => end)).toEqual([timeOn(1, 0), timeOn(1, 23)]);
  });

  it('forecasts the crowds that are really sold, under a cap too', () => {
    const world = script(createCampaign(1), 'set_ticket_cap 200');
    const billed = boardView(world).slots.filter(({ offer }) => offer !== null);
    expect(billed).toHaveLength(3);
    for (const slot of billed) expect(Math.abs(fansOf(slot) - slot.crowd)).toBeLessThan(3);
  });
});

describe('a timetable', () => {
  const act = (genre, stageId, showtime) => ({
    stageId,
    showtime,
    artist: { name: genre, genre, draw: 1000, stars: 3 },
  });

  it('tears more fans between like genres than unlike, and none at different times', () => {
    const rock = act('rock', 1, 4);
    const torn = [act('metal', 2, 4), act('folk', 2, 4), act('metal', 2, 3)].map((other) =>
      expectedClash(rock, [rock, other]),
    );
    expect(torn).toEqual([500, 140, 0]);
  });

  it('sends a wave between stages, and none along one', () => {
    const waves = (stageId) =>
      expectedFlows([act('metal', stageId, 3), act('rock', 1, 4)]).filter(({ fromId, toId }) => fromId && toId);
    expect([waves(2), waves(1)]).toEqual([[{ fromId: 2, toId: 1, showtime: 4, people: 383 }], []]);
  });
});

describe('artists', () => {
  const offered = (market) =>
    Array.from({ length: 40 }, (_, seed) =>
      offersFrom(createRandom(seed, 'offers'), {
        peak: 2000,
        room: 5,
        wordOfMouth: 0,
        regulars: [],
        taken: [],
        ...market,
      }),
    ).flat();

  it('are more and better after good word of mouth', () => {
    const [poor, good] = [-1, 1].map((wordOfMouth) => offered({ wordOfMouth }));
    const meanStars = (artists) => sumOf(artists, ({ stars }) => stars) / artists.length;
    expect(good.length).toBeGreaterThan(poor.length);
    expect(meanStars(good)).toBeGreaterThan(meanStars(poor) + 0.5);
  });

  it('remember a triumph and a slight, and come back changed by it', () => {
    const { festival } = twoStages();
    const [triumphant, slighted] = [0, 2].map((offer) => setOfOffer(festival, offer));
    for (const { house, artist } of [triumphant, slighted]) {
      Object.assign(house, { moodSum: 900, moodCount: 10 });
      artist.stars = 3;
    }
    slighted.wasStopped = true;
    rememberShows(festival);
    expect(bookingsOf(festival)).toHaveLength(3);
    expect(festival.regulars.map(({ lastTime }) => lastTime)).toEqual(['triumph', 'slighted']);

    const back = offered({ regulars: festival.regulars });
    const returnOf = ({ artist }) => back.find(({ name }) => name === artist.name);
    expect(returnOf(triumphant).stars).toBe(4);
    expect(returnOf(slighted)).toMatchObject({ stars: 2, demand: expect.any(String) });
  });
});
