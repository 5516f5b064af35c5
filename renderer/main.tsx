import './no-eval';
import '@fontsource/fredoka/400.css';
import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/top-bar.css';
import './styles/panels.css';
import './styles/screens.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { Keyboard } from './input/keyboard';
import { Pointer } from './input/pointer';
import { exposeProbe } from './probe';
import { Painter } from './scene/painter';
import { connect } from './state/requests';

function startScene(): void {
  const canvas = Object.assign(document.createElement('canvas'), { className: 'scene' });
  document.body.prepend(canvas);
  const painter = new Painter(canvas);
  const pointer = new Pointer(canvas);
  const keyboard = new Keyboard(pointer);
  painter.beforeFrame.add((seconds) => keyboard.pan(seconds)).add(() => pointer.refreshPreview());
  if (new URLSearchParams(location.search).has('probe')) exposeProbe(painter);
}

startScene();
createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
void connect();
