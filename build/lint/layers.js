/** The order of the layers. docs/architecture.md says what each one holds. */

import { posix } from 'node:path';

/** In each list, a folder may import only those before it. */
const ORDERS = {
  shared: [
    'text',
    'content',
    'festival',
    'grounds',
    'scenario',
    'supply',
    'town',
    'campaign',
    'player',
    'protocol',
    'hud',
  ],
  main: ['simulation', 'storage', 'worker', 'app', 'tools'],
  'main/simulation': ['core', 'crowd', 'festival', 'town', 'supply', 'campaign', 'game'],
  renderer: ['link', 'ui', 'engine', 'input', 'audio', 'features', 'shell'],
};

/** Each forbids the files that match `from` to import what matches `to`. */
const BANS = [
  { from: /^shared\//, to: /^(main|renderer)\//, why: 'shared imports neither side' },
  { from: /^main\//, to: /^renderer\//, why: 'main never imports the renderer' },
  // A command's schema lives beside its rules, so one file of the renderer takes their type from the registry.
  { from: /^renderer\/(?!link\/command-types\.ts$)/, to: /^main\//, why: 'the renderer never imports main' },
  { from: /^(shared|renderer|main\/simulation)\//, to: /^node:/, why: 'this layer may not assume Node' },
  { from: /^(?!main\/app\/)/, to: /^electron/, why: 'only main/app may assume Electron' },
  {
    from: /^(main\/simulation|shared\/(?!text\/|hud\/))/,
    to: /^shared\/text\/(translate|numbers)$/,
    why: 'rules emit messages, and never put them into words',
  },
];

/** What an import names, as a path from the project's root; or a package's name as it stands. @param {string} file @param {string} specifier */
const targetOf = (file, specifier) =>
  specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : specifier.replace(/^#/, '');

/** The folder just under `root` that holds a path. A file directly in `root` gives ''. @param {string} root @param {string} path */
function folderIn(root, path) {
  if (!path.startsWith(`${root}/`)) return undefined;
  const [first, ...rest] = path.slice(root.length + 1).split('/');
  return rest.length > 0 ? first : '';
}

/** Why a file may not import this, if it may not. @param {string} file From the project's root. @param {string} specifier */
export function layerProblem(file, specifier) {
  const target = targetOf(file, specifier);
  for (const [root, order] of Object.entries(ORDERS)) {
    const [here, there] = [folderIn(root, file), folderIn(root, target)];
    if (here && !order.includes(here)) return `${root}/${here} has no place in the order of layers`;
    // Files directly in a root come before all of its folders.
    if (here !== undefined && there && order.indexOf(there) > order.indexOf(here)) {
      return `${root}/${there} is a later layer, and cannot be imported from here`;
    }
  }
  const [feature, other] = [folderIn('renderer/features', file), folderIn('renderer/features', target)];
  if (other && other !== feature) return 'from outside a feature, only its index may be imported';
  return BANS.find(({ from, to }) => from.test(file) && to.test(target))?.why;
}
