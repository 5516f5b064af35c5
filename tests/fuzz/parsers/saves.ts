import { gunzipSync } from 'node:zlib';
import { createCampaign, createSandbox, createWorld } from '#main/simulation/game/world';
import { decompress } from '#main/storage/container';
import { decodeSaveFile } from '#main/storage/save-file';
import { decodeWorld } from '#main/storage/world-bytes';
import { bombs, changedContainer } from '../../support/fuzz/containers';
import { filesIn } from '../../support/fuzz/json';
import { play } from '../../support/fuzz/playing';
import { sealed } from '../../support/saves';
import { exampleWorld } from '../../support/scenarios';
import { script } from '../../support/worlds';

const BUSY = `set_max_attendees 1000
  annex_at 60 5
  place_gate 0 9
  draw_path_rect 8 26 9 27
  undo
  spawn_agents 17 20 12 bathroom
  force_artist "Guest" 60 60
  trigger_event rain 60
  trigger_incident powerCut 2
  wait 123
  trigger_scare 17 20
  spawn_agents 10 26 14 exit
  wait 11`;

const SETTLED = `set_act 2
  set_treasury 9000
  stake_out -13 13
  town_build lodge -11 15
  send_settlers -13 13
  win_supply_run -13 13
  pass_years 6 450
  wait 123`;

function unpacked(file) {
  const { formatVersion, header, compressed } = decodeSaveFile(file);
  return { formatVersion, header, contents: gunzipSync(compressed) };
}

export const runs = 20;

export function samples() {
  const files = {
    ...filesIn('tests/fixtures', '.evsave'),
    endless: sealed(script(createWorld(3), BUSY)),
    campaign: sealed(script(createCampaign(1, { size: 'small' }), SETTLED)),
    scenario: sealed(script(exampleWorld(), 'wait 123')),
    sandbox: sealed(script(createSandbox(1, 200, 'beach'), 'wait 123')),
  };
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, unpacked(file)]));
}

export const mutate = (sample, dice, story) => changedContainer('save', sample, dice, story);
export const extremes = bombs('save', 'sets');

export async function load(bytes) {
  const { formatVersion, compressed } = decodeSaveFile(bytes);
  return decodeWorld(await decompress(compressed), formatVersion);
}

export const exercise = play;
