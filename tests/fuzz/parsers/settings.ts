import { rebound } from '#shared/player/keys';
import { DEFAULT_SETTINGS, settingsSchema } from '#shared/player/settings';
import { checkWriting, openStore } from '../../support/fuzz/hand-edited';
import { changedJson, largestJson } from '../../support/fuzz/json';
import { releasedText } from '../../support/release';

export { problemOfStore as problemOf } from '../../support/fuzz/hand-edited';

export const runs = 50;
export const samples = () => ({
  released: releasedText('data', 'settings.json'),
  fresh: JSON.stringify({ ...DEFAULT_SETTINGS, hintsDone: ['gate', 'stage'] }),
});
export const mutate = changedJson;
export const extremes = largestJson(2 ** 20, 'hintsDone');
export const load = (bytes) => openStore(bytes, settingsSchema);

export const exercise = (opened) =>
  checkWriting(opened, { musicVolume: 33, keys: rebound(opened.store.value.keys, 'pause', 'F7') });
