import { openMenu } from '../../link/actions';
import { presentation } from '../../link/presentation';
import { onNewWorld, useStore } from '../../link/store';
import type { Feature } from '../feature';
import { BriefScreen } from './brief';
import { Checklist } from './checklist';
import { refreshTour, useTour } from './progress';

declare module '../../link/store' {
  interface Menus {
    brief: true;
  }
}

async function noteStars(): Promise<void> {
  await refreshTour();
  useTour.setState(({ festivals }) => ({ before: festivals }));
}

function briefOnFirstMorning(): void {
  const hud = useStore.getState().shown?.hud;
  if (!hud?.tour || hud.time > 0 || hud.tour.id === useTour.getState().briefedId || !presentation.interrupts) return;
  useTour.setState({ briefedId: hud.tour.id });
  openMenu('brief');
}

export const tourFeature: Feature = {
  panels: [{ region: 'left', order: 20, where: ['festival'], Component: Checklist }],
  screens: { brief: BriefScreen },
  start() {
    onNewWorld(() => void noteStars());
    // It waits until every store has been reset for the new world.
    onNewWorld(() => queueMicrotask(briefOnFirstMorning));
  },
};
