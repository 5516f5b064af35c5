import './no-eval';
import '@fontsource/fredoka/400.css';
import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/top-bar.css';
import './styles/panels.css';
import './styles/screens.css';
import './styles/saves.css';
import './styles/reports.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { Keyboard } from './input/keyboard';
import { Pointer } from './input/pointer';
import { exposeProbe } from './probe';
import { createPainter } from './scene/painter';
import { NoGraphicsScreen } from './screens/trouble';
import { summariseDay } from './state/actions';
import { feed } from './state/feed';
import { connect, request } from './state/requests';
import { perform } from './state/saving';
import { useStore } from './state/store';

/** Returns whether there is any WebGL 2 to draw with. */
function startScene(): boolean {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'scene' });
  const painter = createPainter(canvas);
  if (!painter) return false;
  document.body.prepend(canvas);
  const pointer = new Pointer(canvas);
  const keyboard = new Keyboard(pointer);
  painter.beforeFrame.add((seconds) => keyboard.pan(seconds)).add(() => pointer.refreshPreview());
  if (new URLSearchParams(location.search).has('probe')) exposeProbe(painter);
  return true;
}

const canDraw = startScene();
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>{canDraw ? <App /> : <NoGraphicsScreen />}</StrictMode>,
);
window.encore.onNotice((notice) => {
  if (notice.type === 'menu') perform(notice.action);
  else if (notice.type === 'troubles') useStore.setState({ troubles: notice.troubles });
  else {
    // A forecast on the grounds goes with the rehearsal that it came from.
    useStore.setState(({ overlay }) => ({
      rehearsal: notice.rehearsal,
      overlay: overlay === 'forecast' ? null : overlay,
    }));
  }
});
feed.eventListeners.add(summariseDay);
// A game that cannot be seen must not go on.
void (canDraw ? connect() : request('setSpeed', 0));
