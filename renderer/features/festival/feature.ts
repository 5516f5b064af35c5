import type { Feature } from '../feature';
import { KEY_HANDLERS } from './keys';
import { LESSONS } from './lessons';
import { PANELS } from './hud/panels';
import { CUES } from './sound/cues';

declare module '../../link/store' {
  interface Menus {
    daySummary: true;
    forecast: true;
  }
}

export const festivalFeature: Feature = {
  workspaces: [festivalWorkspace],
  panels: PANELS,
  overlays: [densityOverlay, flowOverlay, queuesOverlay, forecastOverlay],
  screens: { daySummary: DaySummaryScreen, forecast: ForecastScreen },
  lessons: { endless: LESSONS },
  cues: CUES,
  keyHandlers: KEY_HANDLERS,
  start() {
    feed.updateListeners.add(noteStaleRehearsal);
  },
  onEvent(event) {
    groundsPicture.noteEvent(event);
    if (event.type === 'dayEnded' && !event.hasOwnReport && wantsReports(useStore.getState())) openMenu('daySummary');
  },
  onCommand: (command) => spectacle.noteCommand(command),
  onNotice(notice) {
    if (notice.type === 'rehearsal') followRehearsal(notice.rehearsal);
  },
};
