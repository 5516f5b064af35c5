/** Toasts as a pure model. The caller supplies the clock. */

import { actName } from '../campaign/acts';
import { milestoneName } from '../content/milestones';
import { isFlop } from '../festival/records';
import { clamp } from '../maths';
import type { GameEvent } from '../protocol/events';
import { t } from '../text/translate';
import { counted, formatCount } from '../text/words';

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
export function withToast(toasts: readonly Toast[], message: ToastMessage, nowMs: number): Toast[] {
  const live = liveToasts(toasts, nowMs);
  const showing = live.find((toast) => toast.text === message.text);
  const fresh = {
    ...message,
    fadeInAtMs: nowMs - (showing ? opacityOf(showing, nowMs) * TOAST_FADE_MS : 0),
    goneAtMs: nowMs + TOAST_LIFE_MS,
  };
  return showing ? live.map((toast) => (toast === showing ? fresh : toast)) : [...live, fresh];
}

function messageFor(event: GameEvent): ToastMessage | null {
  switch (event.type) {
    case 'slotsUnlocked':
      return { text: 'New facility slots unlocked!', tone: 'good' };
    case 'plotEarned':
      return { text: 'You earned a plot of land', tone: 'good' };
    case 'personDied':
      return { text: 'Someone has died in a crush', tone: 'bad' };
    case 'showStopped':
      return { text: `${event.artist} left the stage`, tone: 'plain' };
    case 'weatherBegan':
      return { text: event.kind === 'rain' ? 'Rain is falling' : 'A heat wave has begun', tone: 'plain' };
    case 'dayEnded': {
      // The morning report says it all.
      if (event.hasOwnReport && !isFlop(event.record)) return null;
      const { day, sawTheirAct, ticketHolders, stranded } = event.record;
      const saw = `${formatCount(sawTheirAct)} of ${counted(ticketHolders, 'fan')} saw their act`;
      const left = stranded > 0 ? `, ${formatCount(stranded)} stranded` : '';
      return { text: `Day ${day}: ${saw}${left}`, tone: isFlop(event.record) ? 'bad' : 'plain' };
    }
    case 'milestoneChanged':
      return event.to.from > event.from.from
        ? { text: `Milestone: ${t(milestoneName(event.to))}! Troubles are now ×${event.to.multiplier}`, tone: 'good' }
        : { text: `The town has shrunk back to ${t(milestoneName(event.to))}`, tone: 'bad' };
    case 'settlementFounded':
      return { text: `${event.name} is founded!`, tone: 'good' };
    case 'bannerRaised':
      return { text: `${event.name} has raised its banner`, tone: 'good' };
    case 'actStarted':
      return { text: `Act ${event.newAct}: ${t(actName(event.newAct))}`, tone: 'good' };
    case 'campaignWon':
      return { text: 'The campaign is won!', tone: 'good' };
    case 'actCompleted':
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
  const message = messageFor(event);
  return message ? withToast(toasts, message, nowMs) : toasts;
}
