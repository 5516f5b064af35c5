import type { GameEvent } from '#shared/protocol/events';
import { openMenu, setSpeed, wantsReports } from '../../link/actions';
import { dropToastOf } from '../../link/feed';
import { useStore } from '../../link/store';
import type { Feature } from '../feature';
import { boardWorkspace } from './board/workspace';
import { CHAPTERS } from './handbook';
import { PANELS } from './hud/panels';
import { KEY_HANDLERS } from './keys';
import { LESSONS } from './lessons';
import { densityOverlay } from './overlays/density';
import { flowOverlay } from './overlays/flow';
import { forecastOverlay } from './overlays/forecast';
import { pressureOverlay } from './overlays/pressure';
import { queuesOverlay } from './overlays/queues';
import { joyOverlay, soundOverlay, viewOverlay } from './overlays/ratings';
import { encoreWorkspace, watchForConcerts } from './photo/encore';
import { watchForTheBestNight } from './photo/poster';
import { photoWorkspace } from './photo/workspace';
import { followRehearsal } from './rehearsal';
import { BlueprintsScreen } from './reports/blueprints';
import { DaySummaryScreen } from './reports/day-summary';
import { ForecastScreen } from './reports/forecast';
import { KitScreen } from './reports/kit';
import { SandboxScreen } from './reports/sandbox';
import { SCENARIO_LESSONS } from './scenario-lessons';
import { groundsPicture } from './scene/picture';
import { spectacle } from './scene/spectacle';
import { CUES } from './sound/cues';
import { festivalWorkspace } from './workspace';

declare module '../../link/store' {
  interface Menus {
    daySummary: true;
    forecast: true;
    kit: true;
    blueprints: true;
    sandbox: true;
  }
}

/** The summary takes the place of the toast that would say the same. A scenario's last day has its result instead. */
function sumUpDay(event: Extract<GameEvent, { type: 'dayEnded' }>): void {
  const store = useStore.getState();
  const isLastDay = event.record.day === store.shown?.hud.tour?.days;
  if (!isLastDay && (event.hasOwnReport || !wantsReports(store))) return;
  dropToastOf(event);
  if (isLastDay) return;
  // Each of a scenario's days starts paused, since its first minutes can cost a star.
  if (store.shown?.hud.tour) setSpeed(0);
  openMenu('daySummary');
}

export const festivalFeature: Feature = {
  workspaces: [festivalWorkspace, boardWorkspace, photoWorkspace, encoreWorkspace],
  panels: PANELS,
  overlays: [
    densityOverlay,
    flowOverlay,
    queuesOverlay,
    pressureOverlay,
    viewOverlay,
    soundOverlay,
    joyOverlay,
    forecastOverlay,
  ],
  screens: {
    daySummary: DaySummaryScreen,
    forecast: ForecastScreen,
    kit: KitScreen,
    blueprints: BlueprintsScreen,
    sandbox: SandboxScreen,
  },
  lessons: { endless: LESSONS, scenario: SCENARIO_LESSONS },
  chapters: CHAPTERS,
  cues: CUES,
  keyHandlers: KEY_HANDLERS,
  start() {
    watchForTheBestNight();
    watchForConcerts();
  },
  onEvent(event) {
    groundsPicture.noteEvent(event);
    if (event.type === 'dayEnded') sumUpDay(event);
  },
  onCommand: (command) => spectacle.noteCommand(command),
  onNotice(notice) {
    if (notice.type === 'rehearsal') followRehearsal(notice.rehearsal);
  },
};
