import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { JsonStore } from '#main/storage/json-store';
import { decodeText } from '#main/storage/text';
import { DEFAULT_KEYS, KEY_ACTIONS, rebound } from '#shared/player/keys';
import { bestRunsSchema } from '#shared/player/runs';
import { DEFAULT_SETTINGS, settingsSchema } from '#shared/player/settings';
import { inEnglish } from '#shared/text/translate';
import { FakeFiles } from '../support/fake-files';

const PATH = join('/', 'settings.json');

async function opened(written, schema = settingsSchema) {
  const files = new FakeFiles();
  files.put(PATH, Buffer.from(written));
  const store = new JsonStore(files, PATH, schema);
  const problem = await store.load();
  return {
    files,
    store,
    said: problem && inEnglish(problem),
    text: () => files.file(PATH).bytes.toString(),
    copies: () => [...files.names].filter(([name]) => name !== PATH).map(([, { bytes }]) => bytes.toString()),
  };
}

describe('text', () => {
  const NAMES = ['Zoë', 'Café', 'Søren', 'Straße', 'Señor', 'À l’île', '£5', 'Þór', 'naïve – x', 'plain'];
  const textsWith = (names) =>
    names.flatMap((name) => [`force_artist "${name}" 0 30\r\nwait 20`, `{\n  "name": "${name}",\n  "width": 5\n}\n`]);

  it.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
    ['UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
    ['big-endian UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('is read from %s', (_, encode) => {
    const levels = [...BUILT_IN_LEVELS.values()].map((level) => JSON.stringify(level));
    const texts = [...textsWith([...NAMES, '祭り', 'Ярмарка', '🎪']), ...levels, '{}', '{"runs":[]}'];
    expect(texts.map((text) => decodeText(encode(text)))).toEqual(texts);
  });

  it('is read from Windows-1252', () => {
    const encode = (text) => Buffer.from(text.replace('’', '\x92').replace('–', '\x96'), 'latin1');
    expect(textsWith(NAMES).map((text) => decodeText(encode(text)))).toEqual(textsWith(NAMES));
  });

  it('that the game wrote is never taken for another encoding', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (name) => {
        const text = JSON.stringify({ name });
        expect(decodeText(Buffer.from(text))).toBe(text);
      }),
    );
  });
});

describe('a file of settings', () => {
  const around = (line) => `{\n  "musicVolume": 5,\n  ${line}\n  "keys": { "pause": "F7" },\n  "mine": 1\n}\n`;
  const MEANT = { ...DEFAULT_SETTINGS, musicVolume: 5, keys: { ...DEFAULT_KEYS, pause: 'F7' } };

  it.each([
    ['\ufeff{"slowOnAlert": false}', 'utf8'],
    ['\ufeff{"slowOnAlert": false}', 'utf16le'],
    ['{"slowOnAlert": "False"}', 'utf8'],
    ['// Mine\n{"slowOnAlert": false, /* too */}', 'utf8'],
  ])('reads %j in %s, with no notice', async (text, encoding) => {
    const { store, said } = await opened(Buffer.from(text, encoding));
    expect([store.value.slowOnAlert, said]).toEqual([false, undefined]);
  });

  it.each([
    ['"uiScale": NaN,', 'line 3 is not valid JSON: invalid symbol at "NaN"'],
    ['"uiScale": ,', 'line 3 is not valid JSON: value expected'],
    ['"noFlashing": True,', 'line 3 is not valid JSON: invalid symbol at "True"'],
    ['uiScale: 120,', 'line 3 is not valid JSON'],
    ['"uiScale": 100', 'line 4 is not valid JSON: comma expected'],
    ['"uiScale": "big",', 'line 3 gives uiScale as "big"'],
    ['"noFlashing": {},', 'line 3 gives noFlashing as {}'],
    ['"hintsDone": [7],', 'line 3 gives hintsDone[0] as 7'],
    ['"uiScale": 120, "uiScale": 100,', 'line 3 gives "uiScale" a second time'],
  ])('with %s loses nothing else, names the line, and is copied before a write', async (line, cause) => {
    const { store, said, text, copies } = await opened(around(line));
    expect([store.value, said]).toEqual([MEANT, expect.stringContaining(cause)]);
    await store.set({ ...store.value, showHints: false });
    expect(JSON.parse(text())).toEqual({ ...MEANT, showHints: false, mine: 1 });
    expect([copies(), store.problem]).toEqual([[around(line)], undefined]);
  });

  it('names a key that cannot be bound, and only the first few of many faults', async () => {
    const { store, said } = await opened(
      `{"keys": {"pause": "Escape", "help": "f8"},\n${'"x": NaN,\n'.repeat(50_000)}}`,
    );
    expect(store.value.keys).toEqual({ ...DEFAULT_KEYS, help: 'F8' });
    expect(said).toMatch(/line 1 gives keys.pause as "Escape".*line 2 .*line 3 [^4]*More lines/);
  });

  it.each(['', '[]', 'null', '\0\0\0\0', '['.repeat(100_000)])(
    'gives defaults, and is set aside: %#',
    async (written) => {
      const { store, said, text, copies } = await opened(written);
      expect([store.value, said]).toEqual([DEFAULT_SETTINGS, expect.stringContaining('defaults are in use')]);
      await store.set({ ...store.value, slowOnAlert: false });
      expect([JSON.parse(text()).slowOnAlert, copies()]).toEqual([false, [written]]);
    },
  );

  it('keeps its comments, its unknown keys and edits made while the game is open', async () => {
    const written = around('// Quiet, for the baby').replace('"F7" }', '"F7" /* easy to reach */ }');
    const { files, store, text, copies } = await opened(written);
    files.put(PATH, Buffer.from(written.replace('5', '6')));
    await store.set({ ...store.value, uiScale: 150, keys: rebound(store.value.keys, 'help', 'KeyK') });
    expect(text()).toMatch(/Quiet, for the baby.*"F7" \/\* easy to reach.*"mine": 1/s);
    expect([(await opened(text())).store.value, copies()]).toEqual([{ ...store.value, musicVolume: 6 }, []]);
  });

  it('reads back whatever keys were bound, however few it listed', async () => {
    const bindings = fc.array(fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.constantFrom('KeyJ', 'KeyK', 'Space')));
    await fc.assert(
      fc.asyncProperty(bindings, bindings, async (listed, made) => {
        const { store, text } = await opened(JSON.stringify({ keys: Object.fromEntries(listed) }));
        const keys = made.reduce((before, [action, code]) => rebound(before, action, code), store.value.keys);
        await store.set({ ...store.value, keys });
        expect((await opened(text())).store.value.keys).toEqual(keys);
      }),
      { numRuns: 25 },
    );
  });
});

describe('a file of best runs', () => {
  const run = {
    score: 9,
    day: 1,
    maxAttendeesEver: 1,
    cause: 'deaths',
    seed: 1,
    location: 'meadow',
    runId: 'a',
    endedAtMs: 1,
  };
  const fileOf = (...runs) => `{"runs": [\n${runs.map((each) => JSON.stringify(each)).join(',\n')}\n]}`;

  it('is read with capitals, spaces and numbers in quotes', async () => {
    const { store, said } = await opened(
      fileOf({ ...run, score: '9', cause: ' DEATHS', location: 'Meadow' }),
      bestRunsSchema,
    );
    expect([store.value.runs, said]).toEqual([[run], undefined]);
  });

  it.each([
    [fileOf({ ...run, day: undefined }), 'read: the entry on line 2 lacks runs[0].day. The rest'],
    [
      fileOf(run).replace('"day":1', '\n"day":NaN'),
      'read: line 3 is not valid JSON: invalid symbol at "NaN". The rest',
    ],
  ])('names the cause and not what follows from it: %#', async (written, cause) => {
    expect((await opened(written, bestRunsSchema)).said).toContain(cause);
  });

  it('loses only the run that is wrong, and says so once', async () => {
    const { store, said } = await opened(fileOf(run, { ...run, score: 'lots' }, run), bestRunsSchema);
    expect(store.value.runs).toEqual([run, run]);
    expect(said).toContain('read: line 3 gives runs[1].score as "lots", which it cannot be. The rest');
  });

  it.each([
    ['a note', fileOf({ ...run, note: 'my first' }), 1],
    ['a comment', fileOf(run).replace('[', '[ // My first'), 1],
    ['nothing of the player’s', fileOf(run), 0],
  ])('whose list holds %s is copied only if that would be lost', async (_, written, count) => {
    const { store, copies } = await opened(written, bestRunsSchema);
    await store.set({ runs: [run, run] });
    expect(copies()).toEqual(Array(count).fill(written));
  });
});
