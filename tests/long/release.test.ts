import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import { savedWorldOf } from '#main/simulation/game/saving/saved-world';
import { playOut } from '#main/simulation/supply/run';
import { decodeDocument } from '#main/storage/document';
import { diskFiles } from '#main/storage/files';
import { JsonStore } from '#main/storage/json-store';
import { LevelStore } from '#main/storage/level-store';
import { SaveStore } from '#main/storage/save-store';
import { decodeWorld } from '#main/storage/world-bytes';
import { GAME_STEPS } from '#main/tools/scripting/game-steps';
import { HOST_STEPS, INPUT_STEPS } from '#main/tools/scripting/host-steps';
import { bestRunsSchema } from '#shared/player/runs';
import { settingsSchema } from '#shared/player/settings';
import { cli } from '../support/cli';
import { copyOfReleasedData, RELEASE, RELEASED_SCRIPTS, releasedText } from '../support/release';
import { scratchFolder } from '../support/scratch';
import { expectSoundCrowd, script } from '../support/worlds';

const releasedJson = (...path) => JSON.parse(releasedText(...path));

it('is never edited', () => {
  const hash = createHash('sha256');
  const files = readdirSync(RELEASE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(RELEASE, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  for (const file of files.toSorted()) hash.update(file).update(readFileSync(join(RELEASE, file)));
  expect(hash.digest('hex').slice(0, 16)).toBe('8a95f33bafbabd05');
});

describe('its saves', () => {
  async function opened(title) {
    const store = new SaveStore(diskFiles, join(copyOfReleasedData(scratchFolder()), 'saves'));
    const { saves, damaged } = await store.list();
    expect([saves.length, damaged]).toEqual([3, []]);
    const { id, thumbnail } = saves.find((save) => save.title === title);
    expect(thumbnail.length).toBeGreaterThan(1000);
    return store.open(id, ({ state, formatVersion }) => ({
      written: decodeDocument(state),
      world: decodeWorld(state, formatVersion),
    }));
  }

  function expectSameFestival({ written, world }) {
    const { time, ticks, seed, layout, festival, crowd } = written;
    const { maxAttendeesEver, today, pastDays, weather, queues, deaths, sets } = festival;
    const { x, z, identity, hurt } = crowd.columns;
    expect(savedWorldOf(world)).toMatchObject({
      time,
      ticks,
      seed,
      layout,
      festival: { maxAttendeesEver, today, pastDays, weather, queues, deaths, sets },
      crowd: { columns: { x, z, identity, hurt } },
    });
    expect(world.history.done.length + world.history.undone.length).toBe(
      written.history.done.length + written.history.undone.length,
    );
  }

  it('go on with an Endless show that was under way', async () => {
    const save = await opened('Endless, in mid-show');
    expectSameFestival(save);
    script(save.world, 'assert_stage_state performing\nredo\nassert_tile_type 42 42 stage\nundo\nundo');
    script(save.world, 'assert_tile_type 8 40 grass\nwait 300\nassert_agent_watching gt 400');
    script(save.world, 'set_time 0 0\nwait 2000\nassert_agent_count eq 0');
    expectSoundCrowd(save.world);
  });

  it.each([2, 4])('go on with a campaign in Act %i', async (act) => {
    const save = await opened(`Campaign, Act ${act}`);
    expectSameFestival(save);
    const { town, realm, ...rest } = save.written.campaign;
    const { residents, departed, ...books } = town;
    const withoutStory = (people) => people.map(({ story: _story, ...resident }) => resident);
    const withoutNames = realm.coveredSettlements.map((settlement) => ({
      ...settlement,
      districts: settlement.districts.map(({ kind, blocks }) => ({ kind, blocks })),
    }));
    expect(save.world.campaign).toMatchObject({
      ...rest,
      town: { ...books, residents: withoutStory(residents), departed: withoutStory(departed) },
      realm: { ...realm, coveredSettlements: withoutNames },
    });
    const withRuns = save.world.campaign.realm.coveredSettlements.filter(({ run }) => run);
    expect(withRuns).not.toEqual([]);
    for (const settlement of withRuns) {
      const board = boardOf(countryOf(save.world, save.world.campaign), settlement);
      expect(playOut(board, settlement.layout), 'its supply run').toMatchObject({
        outcome: 'victory',
        turn: settlement.run.turns,
      });
    }
    script(save.world, `assert_act eq ${act}\nwait 700\nassert_agent_count gt 0`);
    script(save.world, `pass_years 2 1000\nassert_year eq ${town.year + 2}`);
  });
});

describe('its small files', () => {
  it.each([
    ['settings.json', settingsSchema],
    ['best-runs.json', bestRunsSchema],
  ])('%s keeps every value', async (name, schema) => {
    const store = new JsonStore(diskFiles, join(RELEASE, 'data', name), schema);
    expect(await store.load()).toBeUndefined();
    expect(store.value).toMatchObject(releasedJson('data', name));
  });

  it('leave every action a key of its own', () => {
    const keys = Object.values(settingsSchema.parse(releasedJson('data', 'settings.json')).keys);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it('keep the editor’s level, and the progress on each level', async () => {
    const store = new LevelStore(diskFiles, join(copyOfReleasedData(scratchFolder()), 'levels'));
    const { levels, problems } = await store.list();
    const [ownId, own] = levels.at(-1);
    const { format: _format, version: _version, ...written } = releasedJson('data', 'levels', ownId);
    expect([own, problems]).toEqual([written, []]);
    for (const id of ['1', '3', ownId]) {
      expect((await store.progressOf(id)).value).toEqual(releasedJson('data', 'levels', 'progress', `${id}.progress`));
    }
  });
});

describe('its scripts', () => {
  it('pass, where they need no window', () => {
    const files = RELEASED_SCRIPTS.filter((file) => !file.endsWith('window_tools.e2e'));
    expect(cli('script', '--json', ...files).lines()).toEqual(
      files.map((file) => ({ file, passed: true, failures: [] })),
    );
  });

  it('still have every word', () => {
    const words = Object.keys({ ...GAME_STEPS, ...HOST_STEPS, ...INPUT_STEPS });
    expect(words).toEqual(expect.arrayContaining(releasedText('script-words.txt').trim().split('\n')));
  });
});

describe('its subcommands', () => {
  /** What a bot achieves and every hash follow the game's balance, so of those only the type is held. */
  const isBalance = (subcommand, key) => subcommand === 'play' || key === 'hash' || key === 'matches';
  const anyLike = (value) => expect.any(value.constructor);
  const isPath = (argument) => /\.\w+$/.test(argument);

  it.each(releasedJson('outputs.json'))(
    '$args.0 $args.1 keeps its exit code and its keys',
    ({ args, status, lines }) => {
      const result = cli(...args.map((each) => (isPath(each) ? join(RELEASE, each) : each)), '--json');
      const expected = lines.map((line) =>
        Object.fromEntries(
          Object.entries(line).map(([key, value]) => [
            key,
            key === 'file' ? join(RELEASE, value) : isBalance(args[0], key) ? anyLike(value) : value,
          ]),
        ),
      );
      expect(result.lines()).toMatchObject(expected);
      expect(result.status).toBe(status);
    },
  );
});
