import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { COMMAND_RULES } from '#main/simulation/game/commands';
import { BUILT_IN_SCENARIOS } from '#main/storage/built-in-scenarios';
import { diskFiles } from '#main/storage/files';
import { JsonStore } from '#main/storage/json-store';
import { decodeDraftPlan, decodePlan, encodePlan } from '#main/storage/scenario-file';
import { ScenarioStore } from '#main/storage/scenario-store';
import { TILE_COUNT } from '#shared/grid';
import { tourResultsSchema } from '#shared/player/tour-results';
import { chartOf, LEGENDS, tilesOf } from '#shared/scenario/charts';
import { planSchema, playedPartOf, SCENARIO_FORMAT } from '#shared/scenario/plan';
import { briefOfScenario, nameOfScenario } from '#shared/scenario/wording';
import { inEnglish } from '#shared/text/translate';
import { ROOT } from '../support/cli';
import { EXAMPLE_TEXT, examplePlan } from '../support/scenarios';
import { scratchFolder } from '../support/scratch';

const read = (text) => decodePlan(Buffer.from(text));

function edited(before, after) {
  expect(EXAMPLE_TEXT).toContain(before);
  return EXAMPLE_TEXT.replace(before, after);
}

describe('the twelve', () => {
  it('are the files in assets/scenarios, each with a scenery of its own', () => {
    const files = readdirSync(join(ROOT, 'assets', 'scenarios')).map((name) => `assets/scenarios/${name}`);
    expect([...BUILT_IN_SCENARIOS.values()].map(({ file }) => file)).toEqual(files);
    expect(new Set([...BUILT_IN_SCENARIOS.values()].map(({ plan }) => plan.scenery)).size).toBe(12);
  });

  it.each([...BUILT_IN_SCENARIOS])(
    '%s is playable, is as the editor writes it, and is in the catalogue',
    (id, { file }) => {
      const bytes = readFileSync(join(ROOT, file));
      const plan = decodePlan(bytes);
      expect(String(encodePlan(plan)) === String(bytes)).toBe(true);
      expect(plan.solution).not.toEqual([]);
      expect([nameOfScenario(id, 'other'), briefOfScenario(id, 'other')].map(inEnglish)).toEqual([
        plan.name,
        plan.brief,
      ]);
    },
  );
});

describe('the JSON Schema', () => {
  const schema = z.toJSONSchema(planSchema, { io: 'input' });
  schema.title = 'An Encore Valley scenario';
  schema.properties = {
    format: { const: SCENARIO_FORMAT.format },
    version: { const: SCENARIO_FORMAT.version },
    ...schema.properties,
  };
  schema.properties.solution.items.properties.command.properties.type.enum = Object.keys(COMMAND_RULES);

  it('is the one in docs, which `npm run test:unit -- scenario-files --update` writes again', () =>
    expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../docs/scenario.schema.json'));

  it('passes the twelve and the example, and not a mistake', () => {
    const isValid = new Ajv2020({ strictTuples: false }).compile(schema);
    const texts = [...BUILT_IN_SCENARIOS.values()].map(({ file }) => readFileSync(join(ROOT, file), 'utf8'));
    for (const text of [...texts, EXAMPLE_TEXT]) expect(isValid(JSON.parse(text)), text.slice(0, 90)).toBe(true);
    expect(isValid(JSON.parse(edited('"soul"', '"jazz"')))).toBe(false);
  });
});

describe('a file typed by hand', () => {
  it.each([
    ['"version": 1,', '// mine\n "Version": "1", "notes": "keep this",'],
    ['"tickets": 150', '"Tickets": "150"'],
    ['"genre": "soul"', '"genre": " Soul "'],
    ['"showtime": "21:00"', '"show_time": "9 pm"'],
    ['"until": "18:30"', '"until": "6.30 PM"'],
    ['"contracted": true', '"contracted": "Yes"'],
    ['"target": 1.5', '"target": "1.5"'],
    ['"crew": 2,', '"crew": 2, "tide": null, "cards": null,'],
    ['"shadeSail": 2', '"shade sail": 2,'],
    ['"x": 118, "z": 112', '"x": "118", "z": 112'],
    ['"kind": "shadeSail", "facing": "west"', '"kind": "ShadeSail", "facing": " West"'],
  ])('reads %s the same as %s', (before, after) => {
    expect(read(edited(before, after))).toEqual(read(EXAMPLE_TEXT));
  });

  it.each([
    ['"version": 1', '"version": 2', 'version is 2, so it needs a newer Encore Valley'],
    ['"encore-scenario"', '"encore-level"', 'it is a supply run’s level'],
    ['"encore-scenario"', '"map"', 'format should be "encore-scenario"'],
    ['"weather"', '"wether"', 'line 17: days[0].wether is not a field. Did you mean "weather"?'],
    ['"crew": 2', '"crew": 2, "Crew": 3', 'line 8: Crew gives "crew" a second time'],
    ['"shadeSail": 2', '"tent": 2', 'line 9: kit.tent should be one of mediumStage,'],
    ['"tickets": 150', '"tickets": "1,500"', 'line 12: days[0].tickets should be a number, not "1,500"'],
    ['"tickets": 150', '"Tickets": 900000', 'line 12: days[0].tickets should be at most 130,000, not 900000'],
    ['"genre": "folk", ', '', 'line 15: days[0].lineup[1].genre is missing, and should be one of rock,'],
    ['"17:00"', '"5"', 'line 17: days[0].weather[0].from should be a time, such as "21:30", not "5"'],
    ['"18:30"', '"16:00"', 'line 17, days[0].weather[0].until: It ends before it begins'],
    ['"16:00"', '"15:00"', 'line 15, days[0].lineup[1].showtime: Bramble Almanac needs one of these showtimes'],
    ['"of": "rain"', '"of": "snow"', 'line 23, goals[2].of: This goal must be “of” one of music,'],
    ['".====."', '".==x=."', 'line 31, terrain.rows[2]: Letter 4 of this row is “x”'],
    ['".====."', '".===."', 'line 31, terrain.rows[2]: This row has 5 letters, and the first has 6'],
    ['[118, 108]', '[111, 114]', 'line 40, things[2]: The bathroom at 111, 114 cannot stand there. Water'],
    ['[104, 116]', '[106, 116]', 'line 38, things[0]: The gate at 106, 116 cannot stand there'],
    ['"type": "place"', '"type": "win"', 'line 44: solution[0].command.type should name one of the player’s commands'],
    ['"from": { "x": 118', '"from": { "x": "east"', 'line 44: solution[0].command.from.x should be a number'],
  ])('refuses %s typed as %s, and says where', (before, after, said) => {
    expect(() => read(edited(before, after))).toThrow(said);
  });

  it('refuses what is past a limit', () => {
    expect(() => decodePlan(new Uint8Array(5 * 2 ** 20))).toThrow('4 MB');
    expect(() => examplePlan({ things: Array.from({ length: 2001 }, () => 0) })).toThrow('at most 2,000 entries');
    expect(() => examplePlan({ tracing: { picture: 'https://example.com/a.png' } })).toThrow('as a data: address');
  });

  it('keeps a name and a brief as they were typed', () => {
    const text = '<b>{x, plural}</b> [Esc]';
    const { name, brief } = examplePlan({ name: text, brief: text });
    expect([nameOfScenario('a.json', name), briefOfScenario('a.json', brief)].map(inEnglish)).toEqual([text, text]);
  });
});

it('writes any map as a chart that reads back the same', () => {
  const dabs = fc.array(fc.tuple(fc.nat(TILE_COUNT - 1), fc.nat(700), fc.nat(30)), { maxLength: 4 });
  fc.assert(
    fc.property(dabs, (some) => {
      const tiles = new Uint8Array(TILE_COUNT);
      for (const [tile, length, metres] of some) tiles.fill(metres, tile, tile + length);
      return Buffer.compare(tilesOf(chartOf(tiles, LEGENDS.heights), LEGENDS.heights), tiles) === 0;
    }),
    { numRuns: 15 },
  );
});

describe('the scenarios folder', () => {
  async function open(folder = scratchFolder()) {
    const results = new JsonStore(diskFiles, join(folder, 'tour.json'), tourResultsSchema);
    await results.load();
    const store = new ScenarioStore(diskFiles, join(folder, 'scenarios'), results);
    const entry = async (id) => (await store.list()).scenarios.find((each) => each.id === id);
    return { folder, store, entry };
  }
  const MOVES = [{ day: 1, time: '10:00', tick: 3, command: { type: 'undo' } }];

  it('keeps the most stars, and then the best score, from one start to the next', async () => {
    const { folder, store } = await open();
    const { plan } = BUILT_IN_SCENARIOS.get('2');
    for (const [stars, score] of [
      [[1], 900],
      [[1, 3], 500],
      [[1, 2], 600],
      [[1], 2000],
    ])
      await store.keep({ id: '2', plan, stars, score, moves: null });
    expect((await (await open(folder)).entry('2')).best).toMatchObject({ stars: [1, 2], score: 600 });
  });

  it('stores a winning game as the solution, and drops the result once the festival is another', async () => {
    const { store, entry } = await open();
    const plan = examplePlan();
    const id = await store.save(null, plan);
    await store.keep({ id, plan: playedPartOf(plan), stars: [1], score: 80, moves: MOVES });
    await store.save(id, { ...plan, name: 'Renamed' });
    expect([(await store.read(id)).solution, (await entry(id)).best.score]).toEqual([MOVES, 80]);
    await store.save(id, { ...plan, crew: 9 });
    expect((await entry(id)).best).toBeNull();
  });

  it('saves a draft, but neither plays nor imports one', async () => {
    const { store, entry } = await open();
    const draft = { ...examplePlan(), things: [] };
    const id = await store.save(null, draft);
    expect(inEnglish((await entry(id)).problem)).toBe('The grounds need a gate');
    await expect(store.readPlayable(id)).rejects.toThrow('need a gate');
    await expect(store.import(encodePlan(draft))).rejects.toThrow('need a gate');
  });

  it('keeps the comments of a file that was edited by hand, and names one that is broken', async () => {
    const { folder, store } = await open();
    const id = await store.import(Buffer.from(EXAMPLE_TEXT));
    const path = join(folder, 'scenarios', id);
    writeFileSync(path, edited('"crew": 2,', '"Crew": 2, // too few'));
    await store.save(id, { ...(await store.read(id)), crew: 4 });
    expect([decodeDraftPlan(readFileSync(path)).crew, readFileSync(path, 'utf8').includes('// too few')]).toEqual([
      4,
      true,
    ]);
    writeFileSync(path, edited('"crew": 2', '"crew": 99'));
    expect((await store.list()).problems.map(inEnglish)).toEqual([
      expect.stringContaining('line 8: crew should be at most 16'),
    ]);
  });
});
