/**
 * The line-up board: who is billed where and when, and what that is expected to do to the crowd. The window works this
 * out as an artist is dragged, and the bots plan by it.
 */

import { FOLLOWINGS, type Genre } from '../content/genres';
import { clamp, sumOf } from '../maths';
import type { Artist } from './records';
import { CLOSING_SHOWTIME, SHOWTIMES } from './timetable';

/** A place on the board. `showtime` is a place in `SHOWTIMES`. */
export interface Slot {
  stageId: number;
  showtime: number;
}

export interface Booking extends Slot {
  artist: Artist;
}

/** The share of a genre's fans who love a billed artist of three stars, and what each star more adds to that. */
const LOVE = { sameGenre: 0.7, kinGenre: 0.5, otherGenre: 0.14, perStar: 0.15 } as const;
/** An artist whose demand is ignored plays as if they had this many stars fewer. */
export const SULKING_STARS = 2;
/** About how many of those who came for one act are still there for a later one. */
const STAYING_SHARE = 0.85;

export const isSameSlot = (a: Slot, b: Slot): boolean => a.stageId === b.stageId && a.showtime === b.showtime;

export function loveShare(taste: Genre, { genre, stars }: Artist): number {
  const share = taste === genre ? LOVE.sameGenre : taste === FOLLOWINGS[genre].kin ? LOVE.kinGenre : LOVE.otherGenre;
  return share * (1 + (stars - 3) * LOVE.perStar);
}

/** Those who will buy a ticket for a booking. */
export const fansOf = ({ artist, showtime }: Booking): number => Math.round(artist.draw * SHOWTIMES[showtime].turnout);

/** The stars that an artist plays with. */
export const starsPlayed = ({ stars }: Artist, isSulking: boolean): number =>
  isSulking ? Math.max(1, stars - SULKING_STARS) : stars;

/** A bill's *appeal* is its fans times its stars. The usual is so much for each ticket, and more or less moves the sales. */
const APPEAL = { usualPerTicket: 2.4, sales: 0.1, mostChange: 0.06 } as const;

export const appealOf = (booking: Booking, isSulking: boolean): number =>
  fansOf(booking) * starsPlayed(booking.artist, isSulking);

/** How many tickets a day sells with a bill of some appeal, if it would sell `usual` with an ordinary one. */
export function ticketsWith(appeal: number, usual: number): number {
  const change = APPEAL.sales * (appeal / Math.max(1, APPEAL.usualPerTicket * usual) - 1);
  return Math.round(usual * (1 + clamp(change, -APPEAL.mostChange, APPEAL.mostChange)));
}

export function isDemandMet({ artist, showtime }: Booking, all: readonly Booking[], isBigStage: boolean): boolean {
  switch (artist.demand) {
    case 'closing':
      return showtime === CLOSING_SHOWTIME;
    case 'bigStage':
      return isBigStage;
    case 'noRival':
      return !all.some((other) => other.showtime === showtime && other.artist.name === artist.rival);
    case null:
      return true;
  }
}

/**
 * The bookings after an artist is put in a slot. Whoever was there takes the artist's old slot, or with none is dropped.
 */
export function withBooking(all: readonly Booking[], booking: Booking): Booking[] {
  const from = all.find(({ artist }) => artist.name === booking.artist.name);
  const displaced = all.find((other) => other !== from && isSameSlot(other, booking));
  const others = all.filter((other) => other !== from && other !== displaced);
  return [...others, booking, ...(from && displaced ? [{ ...from, artist: displaced.artist }] : [])];
}

/** How many of one booking's fans love another's artist too. */
const sharedFans = (from: Booking, to: Booking): number => fansOf(from) * loveShare(from.artist.genre, to.artist);

/** Their own fans, and those of earlier artists who love them too. */
export function expectedAudience(booking: Booking, all: readonly Booking[]): number {
  const earlier = all.filter(({ showtime }) => showtime < booking.showtime);
  return Math.round(fansOf(booking) + STAYING_SHARE * sumOf(earlier, (other) => sharedFans(other, booking)));
}

/** How many of their fans will be missing someone else whom they love. */
export function expectedClash(booking: Booking, all: readonly Booking[]): number {
  const against = all.filter((other) => other !== booking && other.showtime === booking.showtime);
  const spared = against.reduce((share, { artist }) => share * (1 - loveShare(booking.artist.genre, artist)), 1);
  return Math.round(fansOf(booking) * (1 - spared));
}

/** People who will walk between two stages, in time for a showtime. Stage 0 stands for the gates. */
export interface Flow {
  fromId: number;
  toId: number;
  /** One past the closing showtime for the walk home. */
  showtime: number;
  people: number;
}

export function expectedFlows(all: readonly Booking[]): Flow[] {
  return all.flatMap((booking): Flow[] => {
    const { stageId, showtime, artist } = booking;
    const waves = all
      .filter((before) => before.showtime === showtime - 1 && before.stageId !== stageId)
      .map((before) => ({
        fromId: before.stageId,
        toId: stageId,
        showtime,
        people: Math.round(expectedAudience(before, all) * STAYING_SHARE * loveShare(before.artist.genre, artist)),
      }));
    const home = { fromId: stageId, toId: 0, showtime: showtime + 1, people: expectedAudience(booking, all) };
    const arriving = { fromId: 0, toId: stageId, showtime, people: fansOf(booking) };
    return [arriving, ...waves, ...(showtime === CLOSING_SHOWTIME ? [home] : [])];
  });
}
