/** The parts of a snapshot that show the board, the crew, the incidents, the goals and how the crowd feels. */

import type { Hands } from '../content/crew';
import type { Thought } from '../content/joy';
import type { Booking } from '../festival/board';
import type { Artist } from '../festival/records';
import type { Challenge, Incident, Team } from '../festival/state';
import type { PersonRef } from './packed-crowd';

/** One place on the board, with whoever is playing in it. */
export interface SlotView extends Booking {
  /** Their place in the offers, or null for a support act. */
  offer: number | null;
  crowd: number;
  isSulking: boolean;
}

export interface BoardView {
  day: number;
  offers: Artist[];
  /** How many can be billed. */
  room: number;
  tickets: number;
  /** The billed artists have more fans than there are tickets, so every draw here has been cut. */
  isSoldOut: boolean;
  /** What the last day's joy did to these offers, from −1 to 1. */
  wordOfMouth: number;
  slots: SlotView[];
  /** By showtime: whether who plays can still be changed. */
  isOpen: boolean[];
  curfews: { stageId: number; minutes: number }[];
}

export interface TeamView extends Omit<Team, 'path' | 'workSeconds'> {
  /** Who is in it and how good they are, where the crew are not all alike. */
  hands: Hands | null;
}

export interface IncidentView extends Incident {
  /** The team that an answer would send, or has sent, by its place on the roster; or −1. */
  team: number;
}

export interface ChallengeView extends Challenge {
  /** Null while there is nothing to measure. */
  standing: number | null;
  isOnTarget: boolean;
}

/** How many are thinking one thing, with one of them from where most are. */
export interface ThoughtView {
  thought: Thought;
  count: number;
  tile: number;
  person: PersonRef;
}

/** The `moods` of a tile with nobody on it. */
export const NO_MOOD = 255;

/** Per tile: mud, wear and litter, up to 255, and the mean mood of those there, from 0 to 100. */
export interface FieldView {
  mud: Uint8Array;
  trodden: Uint8Array;
  litter: Uint8Array;
  moods: Uint8Array;
}
