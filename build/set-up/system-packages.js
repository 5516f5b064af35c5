import { isRoot, outputOf, say, SetUpError, step } from './shell.js';

/** Debian 13 and Ubuntu 24.04 add "t64" to some names. @param {string} name */
const spellingsOf = (name) => [`${name}t64`, name];

/** @param {string} name */
const isInstalled = (name) => outputOf('dpkg-query', ['-W', '-f=${Status}', name])?.endsWith(' installed') ?? false;

let hasUpdated = false;

export function updatePackageLists() {
  if (isRoot && !hasUpdated) step('apt-get', ['update', '-qq']);
  hasUpdated = true;
}

/**
 * Installs Debian packages when already root. Anyone else is told the command, and never asked for a password.
 * @param {string[]} names @param {string} purpose
 */
export function ensureSystemPackages(names, purpose) {
  const missing = names.filter((name) => !spellingsOf(name).some(isInstalled));
  if (missing.length === 0) return;
  if (outputOf('apt-get', ['--version']) === null) {
    throw new SetUpError(`${purpose} needs your system’s equivalents of these Debian packages: ${missing.join(' ')}`);
  }
  updatePackageLists();
  const wanted = missing.map(
    (name) => spellingsOf(name).find((known) => outputOf('apt-cache', ['show', known])) ?? name,
  );
  if (!isRoot) throw new SetUpError(`${purpose} needs system packages. Run: sudo apt-get install ${wanted.join(' ')}`);
  say(`Installing system packages (${wanted.join(', ')})…`);
  step('apt-get', ['install', '-y', '-qq', ...wanted], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
