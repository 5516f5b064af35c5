/** The window's entry. */

import './no-eval';
import './style-sheets';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { campaignFeature } from '../features/campaign';
import { editorFeature } from '../features/editor';
import { festivalFeature } from '../features/festival';
import { handbookFeature } from '../features/handbook';
import { hintsFeature } from '../features/hints';
import { scenarioEditorFeature } from '../features/scenario-editor';
import { supplyFeature } from '../features/supply';
import { tourFeature } from '../features/tour';
import { connect, request } from '../link/requests';
import { perform } from '../link/saving';
import { useStore } from '../link/store';
import { followDisplaySettings } from '../ui/scale';
import { App } from './app';
import { installFeatures, startScene } from './install';
import { followLanguage } from './language';
import { NoGraphicsScreen } from './screens/trouble';

/** Every world opens in the first workspace of the first feature. */
const FEATURES = [
  festivalFeature,
  campaignFeature,
  supplyFeature,
  editorFeature,
  scenarioEditorFeature,
  tourFeature,
  hintsFeature,
  handbookFeature,
];

async function start(): Promise<void> {
  await followLanguage();
  followDisplaySettings();
  installFeatures(FEATURES);
  const outputs = startScene();
  if (outputs && location.search === '?probe') (await import('./probe')).exposeProbe(outputs);

  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>{outputs ? <App /> : <NoGraphicsScreen />}</StrictMode>,
  );
  window.encore.onNotice((notice) => {
    if (notice.type === 'menu') perform(notice.action);
    else if (notice.type === 'troubles') useStore.setState({ troubles: notice.troubles });
  });
  // A game that cannot be seen must not go on.
  await (outputs ? connect() : request('setSpeed', 0));
}

void start();
