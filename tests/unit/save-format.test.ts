import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RULES_VERSION } from '#main/simulation/game/tick';
import { hudOf } from '#main/simulation/game/views/hud';
import { createWorld } from '#main/simulation/game/world';
import { decompress } from '#main/storage/container';
import { BadFileError } from '#main/storage/errors';
import { FORMAT_VERSION, migrate } from '#main/storage/migrations';
import { encodeReplayFile } from '#main/storage/replay-file';
import { decodeSaveFile } from '#main/storage/save-file';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { Session } from '#main/worker/session';
import { cli, ROOT } from '../support/cli';
import { sealed, tampered } from '../support/saves';
import { scratchFolder } from '../support/scratch';
import { expectSoundCrowd, place, refusalOf, script, tileName } from '../support/worlds';

const WORLD = script(
  createWorld(3),
  'set_max_attendees 1000\nannex_at 60 5\nplace_gate 0 9\nspawn_agents 17 20 12 bathroom\nwait 123',
);
const fixture = (version) => join(ROOT, 'tests', 'fixtures', `format-${version}.evsave`);

function written(bytes) {
  const path = join(scratchFolder(), 'file');
  writeFileSync(path, bytes);
  return path;
}

describe('the loader', () => {
  it('refuses any change to a file’s bytes', () => {
    const good = sealed(WORLD);
    fc.assert(
      fc.property(fc.nat(good.length - 1), fc.integer({ min: 1, max: 255 }), fc.boolean(), (index, bits, isCut) => {
        const bad = Buffer.from(isCut ? good.subarray(0, index) : good);
        if (!isCut) bad[index] ^= bits;
        expect(() => decodeSaveFile(bad)).toThrow(BadFileError);
      }),
    );
  });

  it('refuses any bytes at all as a state', () => {
    fc.assert(
      fc.property(
        fc.uint8Array({ maxLength: 200 }),
        (bytes) => void expect(() => decodeWorld(bytes)).toThrow(BadFileError),
      ),
    );
  });

  it('will not undo its way into an impossible layout', () => {
    const world = decodeWorld(tampered(WORLD, (state) => state.history.done.at(-1).annexed.push(55)));
    expect(refusalOf(world, { type: 'undo' })).toBe('historyBroken');
  });

  it('solves the routes afresh when their section is of another version', () => {
    const world = decodeWorld(tampered(WORLD, (state) => (state.routes = { version: 0, other: 'shape' })));
    script(world, 'set_time 1 0\nwait 900\nassert_agent_count eq 0');
  });
});

describe('format versions', () => {
  it('opens the campaign fixture of version 2 whole, and plays on', async () => {
    const { formatVersion, compressed } = decodeSaveFile(readFileSync(fixture('2-campaign')));
    const world = decodeWorld(await decompress(compressed), formatVersion);
    script(
      world,
      'assert_year eq 9\nassert_population eq 69\nassert_treasury eq 2270\nassert_town_buildings school eq 1',
    );
    script(world, 'assert_act eq 3\nassert_settlements eq 2');
    script(world, 'wait 100\npass_years 2 400\nassert_last_year pupils gt 0');
  });

  it.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
    'opens the fixture of version %i whole, and plays on',
    async (version) => {
      const { formatVersion, header, thumbnail, compressed } = decodeSaveFile(readFileSync(fixture(version)));
      const world = decodeWorld(await decompress(compressed), formatVersion);
      expect([formatVersion, header.title, [...thumbnail.subarray(0, 2)]]).toEqual([version, 'Fixture', [0xff, 0xd8]]);
      expect(hudOf(world)).toMatchObject({
        time: header.summary.time,
        attendees: header.summary.attendees,
        maxAttendeesEver: 1000,
      });
      expect([tileName(world, 5, 26), tileName(world, 27, 25), tileName(world, 60, 5)]).toEqual([
        'path',
        'barrier',
        'grass',
      ]);
      script(
        world,
        'assert_agent_queueing gt 0\nundo\nassert_tile_type 27 25 grass\nwait 200\nassert_agent_watching gt 50',
      );
      expectSoundCrowd(world);
    },
  );

  it('migrates one version at a time, from the file’s own', () => {
    const steps = [2, 3, 4].map((version) => (state) => [...state, version]);
    expect([1, 3, 4].map((version) => migrate([], version, steps))).toEqual([[2, 3, 4], [4], []]);
  });
});

describe('inspect', () => {
  it('describes a save', () => {
    const { status, lines } = cli('inspect', '--json', written(sealed(WORLD)));
    const { count } = WORLD.crowd.people;
    expect(lines()).toEqual([
      {
        formatVersion: FORMAT_VERSION,
        mode: 'endless',
        day: 1,
        attendees: count,
        maxAttendeesEver: 1000,
        hash: hashOf(WORLD),
      },
    ]);
    expect(status).toBe(0);
  });

  it('exits 2 with the cause for a bad one', () => {
    const file = written(sealed(WORLD).subarray(0, 999));
    expect(cli('inspect', '--json', file)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: `${file} could not be loaded: it has been cut short\n`,
    });
  });
});

describe('replay', () => {
  const session = new Session(decodeWorld(encodeWorld(WORLD)));
  for (const command of [place('gate', 0, 22), place('food', 3, 26), { type: 'undo' }]) {
    session.command(command);
    for (let tick = 0; tick < 50; tick++) session.tick();
  }
  const replay = {
    start: session.start,
    commands: session.record,
    endTicks: session.world.ticks,
    hash: hashOf(session.world),
  };

  it('matches what was played', async () => {
    const { status, lines } = cli('replay', '--json', written(await encodeReplayFile(replay)));
    expect([status, lines()]).toEqual([0, [{ ticks: 150, hash: replay.hash, matches: true, rulesDiffer: false }]]);
  });

  it('plays one from other rules, says that they differ, and claims no match', async () => {
    const { status, lines, stderr } = cli('replay', '--json', written(await encodeReplayFile(replay, 0)));
    expect([status, lines()]).toEqual([0, [{ ticks: 150, hash: replay.hash, matches: false, rulesDiffer: true }]]);
    expect(stderr).toContain(`rules version 0, and this game has version ${RULES_VERSION}`);
  });

  it('exits 1 if it ends elsewhere', async () => {
    const { status, lines } = cli(
      'replay',
      '--json',
      written(await encodeReplayFile({ ...replay, commands: replay.commands.slice(1) })),
    );
    expect([status, lines()[0].matches]).toEqual([1, false]);
  });

  it.each([
    ['out of order', () => encodeReplayFile({ ...replay, commands: replay.commands.toReversed() })],
    ['it is a save, not a replay', () => sealed(WORLD)],
  ])('refuses plainly: %s', async (cause, make) => {
    expect(cli('replay', written(await make()))).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});
