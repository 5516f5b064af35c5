/** Which toasts are showing, for the window and for scripts that run without one. The caller supplies the clock. */

import { actName } from '../campaign/acts';
import { milestoneName } from '../content/milestones';
import { recipeName } from '../content/recipes';
import { isFlop } from '../festival/records';
import { clamp } from '../maths';
import type { GameEvent } from '../protocol/events';
import { message } from '../text/message';
import { t } from '../text/translate';

export const TOAST_LIFE_MS = 3000;
const TOAST_FADE_MS = 500;

export interface ToastMessage {
  text: string;
  tone: 'good' | 'plain' | 'bad';
}

export interface Toast extends ToastMessage {
  fadeInAtMs: number;
  goneAtMs: number;
}

export const liveToasts = (toasts: readonly Toast[], nowMs: number): Toast[] =>
  toasts.filter((toast) => nowMs < toast.goneAtMs);

export const opacityOf = (toast: Toast, nowMs: number): number =>
  clamp(Math.min(nowMs - toast.fadeInAtMs, toast.goneAtMs - nowMs) / TOAST_FADE_MS, 0, 1);

/** A repeat renews the toast that is showing, fading back in from wherever it had got to. */
export function withToast(toasts: readonly Toast[], said: ToastMessage, nowMs: number): Toast[] {
  const live = liveToasts(toasts, nowMs);
  const showing = live.find((toast) => toast.text === said.text);
  const fresh = {
    ...said,
    fadeInAtMs: nowMs - (showing ? opacityOf(showing, nowMs) * TOAST_FADE_MS : 0),
    goneAtMs: nowMs + TOAST_LIFE_MS,
  };
  return showing ? live.map((toast) => (toast === showing ? fresh : toast)) : [...live, fresh];
}

export const toastOfSet = ({ artist }: { artist: string }): ToastMessage => ({
  text: t('toast.setBegan', { artist }),
  tone: 'plain',
});

export function toastOf(event: GameEvent): ToastMessage | null {
  switch (event.type) {
    case 'slotsUnlocked':
      return { text: t('toast.slotsUnlocked'), tone: 'good' };
    case 'plotEarned':
      return { text: t('toast.plotEarned'), tone: 'good' };
    case 'personDied':
      return { text: t('toast.personDied'), tone: 'bad' };
    case 'showStopped':
      return { text: t('toast.showStopped', { artist: event.artist }), tone: 'plain' };
    case 'setPeaked':
      return { text: t('toast.setPeaked', { artist: event.artist, hasPit: event.hasPit }), tone: 'plain' };
    case 'announced':
      return { text: t('toast.announced', { count: event.count }), tone: 'plain' };
    case 'teamJoined':
      return { text: t('toast.teamJoined'), tone: 'good' };
    case 'firstRescue':
      return { text: t('toast.firstRescue', { name: event.name, isFromPit: event.isFromPit }), tone: 'good' };
    case 'kitMade':
      return { text: t('toast.kitMade', { kit: recipeName(event.recipe) }), tone: 'good' };
    case 'challengeMet':
      return { text: t('toast.challengeMet', { prize: message(`facility.${event.prize}.name`) }), tone: 'good' };
    case 'weatherBegan':
      return { text: t(`weather.${event.kind}.began`), tone: 'plain' };
    case 'tideTurned':
      return { text: t('toast.tideTurned', { isRising: event.isRising }), tone: 'plain' };
    case 'paradeSetOff':
      return { text: t('toast.paradeSetOff'), tone: 'plain' };
    case 'scare':
      return { text: t(`scare.${event.kind}`), tone: 'bad' };
    case 'dayEnded': {
      // A day that has a report of its own needs no toast, unless it was a flop.
      if (event.hasOwnReport && !isFlop(event.record)) return null;
      const { day, sawTheirAct, ticketHolders, stranded } = event.record;
      const text = t('toast.dayEnded', { day, sawTheirAct, ticketHolders, stranded });
      return { text, tone: isFlop(event.record) ? 'bad' : 'plain' };
    }
    case 'milestoneChanged': {
      const milestone = milestoneName(event.to);
      return event.to.from > event.from.from
        ? { text: t('toast.milestoneReached', { milestone, multiplier: event.to.multiplier }), tone: 'good' }
        : { text: t('toast.milestoneLost', { milestone }), tone: 'bad' };
    }
    case 'settlementFounded':
    case 'bannerRaised':
      return { text: t(`toast.${event.type}`, { name: event.name }), tone: 'good' };
    case 'actStarted':
      return { text: t('toast.actStarted', { act: event.newAct, name: actName(event.newAct) }), tone: 'good' };
    case 'campaignWon':
      return { text: t('toast.campaignWon'), tone: 'good' };
    case 'setBegan':
    case 'incidentForeseen':
    case 'incidentStruck':
    case 'actCompleted':
    case 'dutyHourBegan':
    case 'yearPassed':
    case 'townBuilt':
    case 'townDemolished':
    case 'built':
    case 'alertRaised':
    case 'shutDown':
      return null;
  }
}

export function toastsAfter(toasts: Toast[], event: GameEvent, nowMs: number): Toast[] {
  const said = toastOf(event);
  return said ? withToast(toasts, said, nowMs) : toasts;
}
