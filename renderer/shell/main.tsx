import './no-eval';
import '@fontsource/fredoka/400.css';
import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/top-bar.css';
import '../styles/panels.css';
import '../styles/screens.css';
import '../styles/saves.css';
import '../styles/reports.css';
import '../styles/hints.css';
import '../styles/settings.css';
import '../styles/supply.css';
import '../styles/town.css';
import '../styles/town-hall.css';
import '../styles/realm.css';
import '../styles/motion.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { wireCues } from '../audio/cues';
import { Speakers } from '../audio/speakers';
import { frameEachScene } from '../engine/framing';
import { createPainter } from '../engine/painter';
import { reportYear } from '../features/campaign/actions';
import { holdCeremony } from '../features/campaign/realm/actions';
import { useTown } from '../features/campaign/store';
import { previewInTown } from '../features/campaign/tools/tools';
import { checkLesson } from '../features/hints/progress';
import { advanceRun } from '../features/supply/playing';
import { followAim } from '../features/supply/tools';
import { keepCursorInView } from '../input/cursor';
import { Gamepads } from '../input/gamepad';
import { hand } from '../input/hand';
import { Keyboard } from '../input/keyboard';
import { listenToPointer } from '../input/pointer';
import { followKeyboardLayout } from '../input/prompts';
import { summariseDay } from '../link/actions';
import { feed } from '../link/feed';
import { connect, request } from '../link/requests';
import { perform } from '../link/saving';
import { useStore } from '../link/store';
import { followDisplaySettings } from '../ui/scale';
import { App } from './app';
import { exposeProbe } from './probe';
import { NoGraphicsScreen } from './screens/trouble';

/** Returns whether there is any WebGL 2 to draw with. */
function startScene(): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'scene' });
  const painter = createPainter(canvas);
  if (!painter) return false;
  document.body.prepend(canvas);
  frameEachScene();
  const speakers = new Speakers();
  wireCues(speakers);
  painter.hearBeat = () => speakers.beat;

  listenToPointer(canvas);
  followKeyboardLayout();
  const [keyboard, gamepads] = [new Keyboard(), new Gamepads()];
  feed.commandListeners.add(checkLesson);
  painter.beforeFrame.add((seconds) => {
    keyboard.pan(seconds);
    gamepads.poll(seconds);
    keepCursorInView();
    if (useTown.getState().desk === 'festival') hand.refreshPreview();
    else previewInTown();
    followAim();
    advanceRun(seconds);
    checkLesson();
  });
  if (new URLSearchParams(location.search).has('probe')) exposeProbe(painter, speakers);
  return true;
}

followDisplaySettings();
const canDraw = startScene();
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>{canDraw ? <App /> : <NoGraphicsScreen />}</StrictMode>,
);
window.encore.onNotice((notice) => {
  if (notice.type === 'menu') perform(notice.action);
  else if (notice.type === 'troubles') useStore.setState({ troubles: notice.troubles });
  else {
    // A forecast on the grounds goes with the rehearsal that it came from.
    useStore.setState(({ overlay, rehearsal, isRehearsalStale }) => ({
      rehearsal: notice.rehearsal,
      isRehearsalStale: isRehearsalStale && rehearsal.state !== 'none',
      overlay: overlay === 'forecast' ? null : overlay,
    }));
  }
});
feed.eventListeners.add(summariseDay).add(reportYear).add(holdCeremony);
// A game that cannot be seen must not go on.
void (canDraw ? connect() : request('setSpeed', 0));
