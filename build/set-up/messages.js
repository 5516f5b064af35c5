import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';
import { unlessBuilt } from './stamps.js';

const INPUTS = [join('assets', 'locales'), join('build', 'text'), join('build', 'set-up', 'messages.js')];
const OUTPUT = join(ROOT, 'out', 'text');

/** @param {unknown} value */
const json = (value) => JSON.stringify(value, null, 1);

/** @param {string} name @param {...string} lines */
const writeModule = (name, ...lines) => writeFileSync(join(OUTPUT, `${name}.ts`), `${lines.join('\n')}\n`);

/**
 * @template Value
 * @param {import('../text/catalogue.js').Catalogue} catalogue
 * @param {(message: import('../text/catalogue.js').Written) => Value} read
 */
const tableOf = (catalogue, read) => Object.fromEntries(Array.from(catalogue, ([id, each]) => [id, read(each)]));

/**
 * Turns the catalogues into the two modules that `shared/text` imports: `#message-params`, from which the type checker
 * knows every id and its parameters, and `#catalogues`, which holds the English and loads each other language.
 */
export const ensureMessages = () =>
  unlessBuilt(join('text', 'built-from'), INPUTS, async () => {
    const { paramsOf, readCatalogue, translatedLanguages } = await import('../text/catalogue.js');
    const { pseudoMessage } = await import('../text/pseudo.js');
    const english = readCatalogue('en');
    const en = tableOf(english, ({ source }) => source);
    // English fills the gaps, so that the game runs while a translation is half done. `npm run check` lists them.
    const others = Object.fromEntries([
      ...translatedLanguages().map((name) => [
        name,
        { ...en, ...tableOf(readCatalogue(name), ({ source }) => source) },
      ]),
      ['pseudo', tableOf(english, ({ elements }) => pseudoMessage(elements))],
    ]);
    const ownNames = Object.entries({ en, ...others }).map(([name, words]) => [name, words['language.name']]);

    rmSync(OUTPUT, { recursive: true, force: true });
    mkdirSync(OUTPUT, { recursive: true });
    const params = tableOf(english, ({ elements }) => paramsOf(elements));
    writeModule('params', `export const MESSAGE_PARAMS = ${json(params)} as const;`);
    for (const [name, words] of Object.entries(others))
      writeModule(name, `export default ${json(words)} as Record<string, string>;`);
    writeModule(
      'catalogues',
      `export const ENGLISH: Record<string, string> = ${json(en)};`,
      `export const OWN_NAMES = ${json(Object.fromEntries(ownNames))};`,
      'export const LOADERS = {',
      ...Object.keys(others).map((name) => `  ${json(name)}: () => import(${json(`./${name}`)}),`),
      '};',
    );
  });
