/** Files that are dropped on the window: a scenario anywhere, and in the editor a picture to trace. */

import { SCENARIO_LIMITS } from '#shared/scenario/plan';
import { type Message, message } from '#shared/text/message';
import { showProblem } from '../../link/actions';
import { request } from '../../link/requests';
import { noteImport } from './files';
import { layPicture } from './tracing';
import { isEditing } from './visits';

/** All that can be told without reading it. */
function faultOf({ name, size, type }: File): Message | null {
  const { megabytes } = SCENARIO_LIMITS;
  if (type.startsWith('image/')) return message('scenarioEditor.drop.picture', { name });
  if (!/\.json$/i.test(name)) return message('scenarioEditor.drop.notJson', { name });
  return size > megabytes * 2 ** 20 ? message('scenarioEditor.drop.tooLarge', { name, megabytes }) : null;
}

async function receive(file: File): Promise<void> {
  if (file.type.startsWith('image/') && isEditing()) return layPicture(file);
  const fault = faultOf(file);
  if (fault) return showProblem({ said: fault });
  const [{ name }, bytes] = [file, await file.arrayBuffer().catch(() => null)];
  if (!bytes) return showProblem({ said: message('scenarioEditor.drop.unreadable', { name }) });
  noteImport(await request('dropScenario', new Uint8Array(bytes)));
}

async function receiveAll(files: File[]): Promise<void> {
  for (const file of files) await receive(file);
}

/** Left to itself, the browser would try to show a dropped file in place of the game. */
export function listenForDrops(): void {
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    void receiveAll(files);
  });
}
