import { outputOf, run } from './shell.js';
import { ensureSystemPackages } from './system-packages.js';

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

const XVFB_ARGS = '-screen 0 3840x2200x24';

/** Electron and GTK choose Wayland, or a scale, by these. One that is undefined is left out of a child's environment. */
const PLAIN_X11 = {
  XDG_SESSION_TYPE: 'x11',
  WAYLAND_DISPLAY: undefined,
  ELECTRON_OZONE_PLATFORM_HINT: undefined,
  GDK_BACKEND: undefined,
  GDK_SCALE: undefined,
  GDK_DPI_SCALE: undefined,
};

/**
 * Runs a command as `run` does, but on Linux on an X display of its own. A real desktop may be too small for the
 * window tests, may tile their window or take its focus, and under Wayland lets no program place a window.
 * @param {string[]} commandLine @param {{ env: NodeJS.ProcessEnv }} options
 */
export function runOnOwnDisplay(commandLine, { env }) {
  if (process.platform !== 'linux') return run(commandLine, { env });
  if (outputOf('sh', ['-c', 'command -v xvfb-run && command -v xauth']) === null) {
    ensureSystemPackages(['xvfb', 'xauth', 'libgl1', 'libgl1-mesa-dri'], 'A virtual display');
  }
  const xvfb = ['xvfb-run', '--auto-servernum', `--server-args=${XVFB_ARGS}`];
  return run([...xvfb, ...commandLine], { env: { ...env, ...PLAIN_X11, ENCORE_XVFB_ARGS: XVFB_ARGS } });
}
