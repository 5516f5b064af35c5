import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/**
 * Starts one more virtual X display, since windows that shared one would take each other's focus. It ends on `close`, or
 * with this process.
 */
export async function openDisplay(serverArgs) {
  const holdOpen = 'echo "$DISPLAY"; echo "$XAUTHORITY"; cat';
  const xvfb = spawn('xvfb-run', ['--auto-servernum', `--server-args=${serverArgs}`, 'sh', '-c', holdOpen], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const ended = once(xvfb, 'exit');
  const lines = createInterface(xvfb.stdout)[Symbol.asyncIterator]();
  const env = { DISPLAY: (await lines.next()).value, XAUTHORITY: (await lines.next()).value };
  if (!env.XAUTHORITY) throw new Error('xvfb-run could not start a display');
  return { env, close: () => (xvfb.stdin.end(), ended) };
}
