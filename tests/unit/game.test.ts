import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Game } from '#main/app/game';
import { rehearse } from '#main/simulation/game/rehearsal';
import { shutDownReport } from '#main/simulation/game/views/night-report';
import { salvage } from '#main/storage/json-reading';
import { SaveStore } from '#main/storage/save-store';
import { hashOf } from '#main/storage/world-bytes';
import { createGameApi } from '#main/worker/api';
import { Session } from '#main/worker/session';
import { bestRunsSchema, withRun } from '#shared/player/runs';
import { inEnglish } from '#shared/text/translate';
import { FakeFiles } from '../support/fake-files';
import { sealedAfter } from '../support/saves';
import { examplePlan } from '../support/scenarios';
import { place, quietWorld, script } from '../support/worlds';

const FOLDER = join('/', 'saves');

afterEach(() => void vi.useRealTimers());

function gameOn(files = new FakeFiles()) {
  const session = new Session(quietWorld(), true);
  const saves = new SaveStore(files, FOLDER);
  const troubles = [];
  const game = new Game({ simulation: createGameApi(session) }, saves, (problem) =>
    troubles.push(problem && inEnglish(problem)),
  );
  const kinds = async () => (await game.idle(), (await saves.list()).saves.map(({ kind }) => kind));
  return { game, session, saves, files, troubles, kinds };
}

describe('autosaves', () => {
  it('come every two minutes while anything has changed, paused or not', async () => {
    vi.useFakeTimers({ toFake: ['setInterval'] });
    const { game, session, kinds } = gameOn();
    game.autosaveRegularly();
    const after = (seconds) => (vi.advanceTimersByTime(seconds * 1000), kinds());
    expect(await after(120)).toEqual([]);

    await game.start(1);
    expect(await after(119)).toEqual([]);
    expect(await after(1)).toEqual(['auto']);
    session.setSpeed(0);
    expect(await after(600)).toEqual(['auto']);
    session.command(place('gate', 0, 5));
    expect(await after(120)).toEqual(['auto', 'auto']);
  });

  it('report a failure until a save succeeds, and keep the player from leaving meanwhile', async () => {
    const { game, session, files, troubles } = gameOn();
    await game.start(1);
    files.fault = (step) => (step === 'write' ? 'ENOSPC' : undefined);
    await game.autosave();
    await expect(game.leave()).rejects.toThrow('The game was not saved: the disk is full');
    expect(session.isShowcase).toBe(false);
    files.fault = () => undefined;
    await game.autosave();
    expect(troubles).toEqual(['The game was not saved: the disk is full', null]);
  });

  it('keep a run that is left for another', async () => {
    const { game, session, saves, kinds } = gameOn();
    await game.start(1);
    const first = await game.save('named', 'First');
    await game.start(2);
    session.tick();
    const second = hashOf(session.world);
    await game.load(first);
    expect(await kinds()).toEqual(['named', 'auto']);
    await game.load((await saves.list()).saves[1].id);
    expect(hashOf(session.world)).toBe(second);
  });
});

it('saves, autosaves, quick-saves and quits all at once, with every file whole', async () => {
  const { game, session, files } = gameOn();
  await game.start(1);
  const id = await game.save('named', 'Mine');
  const storm = [0, 1, 2].flatMap(() => [game.save('named', 'Mine', id), game.autosave(), game.save('quick', 'Quick')]);
  for (const save of storm) void save.then(() => session.tick());
  await Promise.all(storm);
  await game.autosave();
  await game.idle();

  const next = gameOn(files.afterPowerCut('garble', false));
  expect(await next.game.continue()).toEqual({ warning: null });
  expect(hashOf(next.session.world)).toBe(hashOf(session.world));
  expect((await next.kinds()).toSorted()).toEqual(['auto', 'auto', 'auto', 'named', 'quick']);
});

it('continues from the newest good save, and says what it passed over', async () => {
  const { game, session, files, saves } = gameOn();
  await game.start(1);
  await game.save('named', 'Good');
  const good = hashOf(session.world);
  files.put(join(FOLDER, 'cut.evsave'), Buffer.from('ENCORESV'));
  expect(inEnglish((await game.continue()).warning)).toBe('A newer save could not be loaded: it has been cut short');

  files.put(
    join(FOLDER, 'odd.evsave'),
    sealedAfter(session.world, (state) => state.layout.buildings.shift()),
  );
  await expect(game.load('odd')).rejects.toThrow(
    '“Sealed” could not be loaded: it describes an impossible game (it has no gate)',
  );
  expect([hashOf(session.world), (await saves.list()).damaged.length]).toEqual([good, 2]);
});

describe('Continue, after a scenario has ended', () => {
  async function continuedAfter(ending) {
    const { game, session } = gameOn();
    await game.startScenario('example', examplePlan());
    await game.idle();
    script(session.world, ending);
    session.noteChange();
    await game.leave();
    await game.continue();
    return { game, session };
  }

  it('comes back to the result of a finished one, whose day can still be tried again', async () => {
    const { game, session } = await continuedAfter('set_spawn_enabled 0\nset_time 23 59\nwait 20');
    expect(shutDownReport(session.world)).toMatchObject({ cause: 'finished', day: { day: 1 } });
    expect(rehearse(session.world, () => {}).pressure).toEqual([]);
    await game.backToMorning(1);
    expect([session.world.time, session.world.festival.shutDown]).toEqual([0, null]);
  });

  it('goes back to before a loss', async () => {
    const { session } = await continuedAfter('wait 5\ntrigger_game_over');
    expect([session.world.time, session.world.festival.shutDown]).toEqual([0, null]);
  });
});

it('quick-loads only this run’s quick-save, keeps what was in play, and will not let Save go back in time', async () => {
  const { game, session, saves } = gameOn();
  await game.start(1);
  await game.save('quick', 'Quick');
  session.tick();
  await game.save('named', 'Later');
  session.tick();
  await game.quickLoad();
  expect([session.world.ticks, session.speed, await game.currentSave()]).toEqual([0, 0, null]);
  expect((await saves.list()).saves.map(({ title, summary }) => [title, summary.time])).toEqual([
    ['Quick', 0],
    ['Before loading', 2],
    ['Later', 1],
  ]);

  await game.start(2);
  await expect(game.quickLoad()).rejects.toThrow('This festival has no quick-save yet');
});

it('keeps the best runs, each once, and loses only a broken entry', () => {
  const run = (runId, score) => ({
    runId,
    score,
    day: 1,
    maxAttendeesEver: 1,
    cause: 'deaths',
    seed: 1,
    location: 'meadow',
    endedAtMs: 1,
  });
  const runs = [run('a', 5), run('b', 9), run('a', 7), run('b', 1)].reduce(withRun, []);
  const text = JSON.stringify({ runs: [runs[0], { score: 'x' }, runs[1]] });
  expect(salvage(text, bestRunsSchema).value.runs).toEqual([run('b', 9), run('a', 7)]);
});
