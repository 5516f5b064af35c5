import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';
import { unlessBuilt } from './stamps.js';

const INPUTS = [join('assets', 'locales'), join('build', 'text'), join('build', 'set-up', 'messages.js')];
const OUTPUT = join(ROOT, 'out', 'text');

/**
 * Turns the catalogues into the two modules that `shared/text` imports: `#message-params`, from which the type checker
 * knows every id and its parameters, and `#catalogues`, which holds the words.
 */
export const ensureMessages = () =>
  unlessBuilt(join('text', 'built-from'), INPUTS, async () => {
    const { paramsOf, readCatalogue } = await import('../text/catalogue.js');
    const { pseudoMessage } = await import('../text/pseudo.js');
    const english = [...readCatalogue('en')];
    /** @param {(message: (typeof english)[number][1]) => unknown} read */
    const table = (read) => JSON.stringify(Object.fromEntries(english.map(([id, each]) => [id, read(each)])), null, 1);

    mkdirSync(OUTPUT, { recursive: true });
    const params = table(({ elements }) => paramsOf(elements));
    writeFileSync(join(OUTPUT, 'params.ts'), `export const MESSAGE_PARAMS = ${params} as const;\n`);
    const [en, pseudo] = [table(({ source }) => source), table(({ elements }) => pseudoMessage(elements))];
    writeFileSync(join(OUTPUT, 'catalogues.ts'), `export const CATALOGUES = { en: ${en}, pseudo: ${pseudo} };\n`);
  });
