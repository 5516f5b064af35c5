import { outputOf } from './shell.js';
import { ensureSystemPackages } from './system-packages.js';

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Wraps a command line in a virtual display, if there is no real one. @param {string[]} commandLine */
export function withDisplay(commandLine) {
  if (hasDisplay) return commandLine;
  if (outputOf('sh', ['-c', 'command -v xvfb-run && command -v xauth']) === null) {
    ensureSystemPackages(['xvfb', 'xauth', 'libgl1', 'libgl1-mesa-dri'], 'A virtual display');
  }
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 3840x2200x24', ...commandLine];
}
