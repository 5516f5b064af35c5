/**
 * What can go wrong on a day. There is a warning first, and the player has two answers; with neither, the incident runs
 * its course. Nothing here harms anyone: it only moves people, and the crowd's own physics does the rest.
 * Each has its text under `incident.` in each language's `incidents.json`.
 */

import type { NeedKind } from './needs';

export interface Outcome {
  /** How long it lasts, at most. */
  minutes: number;
  /** The nearest team leaves its post for the place, and ends it after working there for this long. */
  teamMinutes?: number;
  /** The volume, from 0 to 1, of its stage, or of every stage. */
  volume?: number;
  isEverywhere?: boolean;
  /** Its stage has someone on it who plays as an artist of this many stars would. */
  stars?: number;
  /** The crowd at its stage presses forward. */
  isRestless?: boolean;
  closes?: 'it' | 'nearby' | 'itsKind';
  /** A share of the whole crowd sets off. With `away`, it is everyone near the place. */
  sends?: { to: 'show' | 'place' | 'shelter' | 'away' | 'home'; share: number; isHurried?: boolean };
  /** Gatecrashers come in at the place: each hour, this share of the crowd. */
  letsIn?: number;
  holds?: 'gates' | 'coaches';
  scare?: 'thunder' | 'bang';
  /** People are upset, and the grass is churned up, within so many tiles of the place. */
  upsetsTiles?: number;
  floodsTiles?: number;
}

export interface IncidentKind {
  /** Where it happens. A need stands for a facility that meets it. */
  at: 'busiestStage' | 'quietestStage' | 'headliner' | 'crowd' | 'fence' | 'entrance' | NeedKind;
  /** Which of the day's four turns, from 0, it can come in. */
  turns: readonly number[];
  /** From the warning until it strikes, where that is not the usual. */
  warningMinutes?: number;
  /** It rains for this long from when it strikes, whatever the answer. */
  rainMinutes?: number;
  answers: readonly [Outcome, Outcome];
  unanswered: Outcome;
}

const USUAL_WARNING_MINUTES = 50;

const ANY_TURN = [0, 1, 2, 3];
const EVERYWHERE = 300;

export const INCIDENTS = {
  storm: {
    at: 'busiestStage',
    turns: [1, 2],
    rainMinutes: 50,
    answers: [
      { minutes: 25, volume: 0, isEverywhere: true, sends: { to: 'shelter', share: 0.5 } },
      { minutes: 50, scare: 'thunder', upsetsTiles: 6 },
    ],
    unanswered: {
      minutes: 60,
      volume: 0,
      isEverywhere: true,
      scare: 'thunder',
      sends: { to: 'shelter', share: 0.5, isHurried: true },
    },
  },
  powerCut: {
    at: 'busiestStage',
    turns: ANY_TURN,
    answers: [
      { minutes: 70, teamMinutes: 15, volume: 0 },
      { minutes: 100, volume: 0.6 },
    ],
    unanswered: { minutes: 80, volume: 0, upsetsTiles: 12 },
  },
  lateHeadliner: {
    at: 'headliner',
    turns: [3],
    answers: [
      { minutes: 20, volume: 0, isRestless: true },
      { minutes: 60, stars: 1 },
    ],
    unanswered: { minutes: 60, volume: 0, isRestless: true, upsetsTiles: 12 },
  },
  surpriseSet: {
    at: 'quietestStage',
    turns: [1, 2],
    answers: [
      { minutes: 80, stars: 6, sends: { to: 'show', share: 0.35 } },
      { minutes: 60, stars: 6 },
    ],
    unanswered: { minutes: 60, isRestless: true, sends: { to: 'show', share: 0.35, isHurried: true } },
  },
  breach: {
    at: 'fence',
    turns: [0, 1, 2],
    answers: [
      { minutes: 90, teamMinutes: 10, letsIn: 0.05 },
      { minutes: 35, holds: 'gates', letsIn: 0.01 },
    ],
    unanswered: { minutes: 120, letsIn: 0.05 },
  },
  stallFire: {
    at: 'hunger',
    turns: ANY_TURN,
    answers: [
      { minutes: 90, teamMinutes: 20, closes: 'it', upsetsTiles: 8 },
      { minutes: 60, closes: 'nearby', sends: { to: 'away', share: 1 } },
    ],
    unanswered: { minutes: 180, closes: 'nearby', scare: 'bang', upsetsTiles: 18 },
  },
  ambulance: {
    at: 'busiestStage',
    turns: [1, 2, 3],
    answers: [
      { minutes: 12, volume: 0 },
      { minutes: 80, teamMinutes: 15, upsetsTiles: 7 },
    ],
    unanswered: { minutes: 80, upsetsTiles: 16 },
  },
  lostChild: {
    at: 'crowd',
    turns: [0, 1, 2],
    answers: [
      { minutes: 8, volume: 0, isEverywhere: true },
      { minutes: 30, holds: 'gates' },
    ],
    unanswered: { minutes: 90, upsetsTiles: EVERYWHERE },
  },
  lastBus: {
    at: 'entrance',
    turns: [3],
    warningMinutes: 100,
    answers: [
      { minutes: 10, sends: { to: 'home', share: 0.12 } },
      { minutes: 150, teamMinutes: 90 },
    ],
    unanswered: { minutes: 70, upsetsTiles: EVERYWHERE, sends: { to: 'home', share: 0.25, isHurried: true } },
  },
  blockedDrains: {
    at: 'toilet',
    turns: [0, 1, 2],
    answers: [
      { minutes: 25, closes: 'itsKind' },
      { minutes: 200, closes: 'it', upsetsTiles: 5, floodsTiles: 3 },
    ],
    unanswered: { minutes: 150, closes: 'nearby', upsetsTiles: 16, floodsTiles: 6 },
  },
  roadBlocked: {
    at: 'entrance',
    turns: [0, 1, 2],
    answers: [
      { minutes: 80, teamMinutes: 15, holds: 'coaches' },
      { minutes: 35, holds: 'coaches' },
    ],
    unanswered: { minutes: 110, holds: 'coaches' },
  },
  neighbours: {
    at: 'entrance',
    turns: [2, 3],
    answers: [
      { minutes: 70, volume: 0.75, isEverywhere: true },
      { minutes: 160, teamMinutes: 100 },
    ],
    unanswered: { minutes: 120, volume: 0.4, isEverywhere: true },
  },
  starSpotted: {
    at: 'crowd',
    turns: [0, 1],
    answers: [
      { minutes: 50, sends: { to: 'place', share: 0.15 } },
      { minutes: 60, teamMinutes: 10 },
    ],
    unanswered: { minutes: 70, upsetsTiles: 12, sends: { to: 'place', share: 0.4, isHurried: true } },
  },
  burstMain: {
    at: 'busiestStage',
    turns: [0, 1],
    answers: [
      { minutes: 90, teamMinutes: 20, floodsTiles: 7 },
      { minutes: 15, volume: 0 },
    ],
    unanswered: { minutes: 120, floodsTiles: 12 },
  },
} as const satisfies Record<string, IncidentKind>;

export type IncidentId = keyof typeof INCIDENTS;
export const INCIDENT_IDS = Object.keys(INCIDENTS) as IncidentId[];

export const incidentKindOf = (id: IncidentId): IncidentKind => INCIDENTS[id];

export const warningMinutesOf = (id: IncidentId): number => incidentKindOf(id).warningMinutes ?? USUAL_WARNING_MINUTES;

export const outcomeOf = ({ kind, answer }: { kind: IncidentId; answer: 0 | 1 | null }): Outcome =>
  answer === null ? INCIDENTS[kind].unanswered : INCIDENTS[kind].answers[answer];
