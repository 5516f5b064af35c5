import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { causeOf } from '#main/storage/errors';
import { fileNameFor } from '#main/storage/file-names';
import { diskFiles } from '#main/storage/files';
import { SaveStore } from '#main/storage/save-store';
import { decodeWorld } from '#main/storage/world-bytes';
import { inEnglish } from '#shared/text/translate';
import { FakeFiles } from '../support/fake-files';
import { newSave, sealed, sealedAfter } from '../support/saves';
import { scratchFolder } from '../support/scratch';
import { quietWorld } from '../support/worlds';

const FOLDER = join('/', 'saves');
const [OLD, NEW] = [100, 200].map((peak) =>
  quietWorld(`set_max_attendees ${peak}\nspawn_agents 17 20 9 bathroom\nwait 60`),
);
const peakIn = (store, id) => store.open(id, ({ state }) => decodeWorld(state).festival.maxAttendeesEver);
const titlesIn = async (store) => (await store.list()).saves.map(({ title }) => title);

async function storeWithOld(kind = 'named') {
  const files = new FakeFiles();
  const store = new SaveStore(files, FOLDER);
  const id = await store.write(newSave(OLD, 'Old', kind));
  files.steps = [];
  return { files, store, id };
}

describe.each(['named', 'quick'])('a power cut during a %s save', (kind) => {
  it('leaves the old game or the new at every step, and the new once success is reported', async () => {
    const peaksSeen = new Set();
    for (let step = 0, hasFinished = false; !hasFinished; step++) {
      const { files, store, id } = await storeWithOld(kind);
      files.powerCutAt = step;
      const wasReported = await store
        .write(newSave(NEW, 'New', kind), kind === 'named' ? id : undefined)
        .then(Boolean, () => false);
      hasFinished = files.steps.length < step;

      for (const [data, keepsNames] of ['keep', 'drop', 'garble'].flatMap((each) => [
        [each, true],
        [each, false],
      ])) {
        const rebooted = new SaveStore(files.afterPowerCut(data, keepsNames), FOLDER);
        const { saves, damaged } = await rebooted.list();
        const peak = await peakIn(rebooted, saves[0].id);
        expect(damaged).toEqual([]);
        expect(wasReported ? [200] : [100, 200], `${files.steps} then ${data}`).toContain(peak);
        peaksSeen.add(peak);
      }
    }
    expect(peaksSeen).toEqual(new Set([100, 200]));
  });
});

describe('a save that fails', () => {
  it.each([
    ['write', 'ENOSPC', 'the disk is full'],
    ['flush', 'ENOSPC', 'the disk is full'],
    ['create', 'EROFS', 'the folder is read-only'],
    ['create', 'EACCES', 'the folder is read-only'],
    ['rename', 'EBUSY', 'another program is holding the file'],
  ])('at %s with %s says so, and leaves the old one whole', async (failing, code, cause) => {
    const { files, store, id } = await storeWithOld();
    files.fault = (step) => (step === failing ? code : undefined);
    expect(inEnglish(await store.write(newSave(NEW, 'New'), id).catch(causeOf))).toContain(cause);
    expect([await peakIn(store, id), files.names.size]).toEqual([100, 1]);

    files.fault = () => undefined;
    await store.write(newSave(NEW, 'New'), id);
    expect(await peakIn(store, id)).toBe(200);
  });

  it('is not one whose rename fails only a few times', async () => {
    const { files, store, id } = await storeWithOld();
    const codes = ['EPERM', 'EACCES', 'EBUSY'];
    files.fault = (step) => (step === 'rename' ? codes.pop() : undefined);
    await store.write(newSave(NEW, 'New'), id);
    expect([codes, await peakIn(store, id)]).toEqual([[], 200]);
  });

  it('leaves a partial file that is swept up at the next start', async () => {
    const { files, store } = await storeWithOld();
    files.powerCutAt = 3;
    await store.write(newSave(NEW, 'New')).catch(() => {});
    const disk = files.afterPowerCut('garble', true);
    expect(disk.names.size).toBe(2);
    await new SaveStore(disk, FOLDER).sweep();
    expect(disk.names.size).toBe(1);
  });
});

describe('a bad file', () => {
  const good = sealed(OLD);
  const impossible = (tamper) => () => sealedAfter(OLD, tamper);
  it.each([
    ['it is empty', () => Buffer.alloc(0)],
    ['only zeroes', () => Buffer.alloc(good.length)],
    ['cut short', () => good.subarray(0, 5)],
    ['cut short', () => good.subarray(0, good.length >> 1)],
    ['checksum is wrong', () => Buffer.from(good.map((byte, index) => (index === 700 ? byte ^ 4 : byte)))],
    ['not an Encore Valley save', () => Buffer.from('\x89PNG and so on, and so on, and so on, and so on, and so on')],
    ['over the limit of 32 MB', () => Buffer.alloc(33 * 2 ** 20, 1)],
    ['unpacks to over 64 MB', () => sealed(OLD, { compressed: gzipSync(Buffer.alloc(70 * 2 ** 20), { level: 1 }) })],
    ['from a newer Encore Valley (format 99', () => sealed(OLD, { formatVersion: 99 })],
    ['header is garbled', () => sealed(OLD, { header: { title: 7 } })],
    ['contents are garbled', () => sealed(OLD, { compressed: gzipSync('{"not": "ours"}') })],
    ['someone is inside a wall', impossible((state) => (state.crowd.columns.x[0] = 3))],
    ['crowd.columns.z is not valid', impossible((state) => (state.crowd.columns.z[0] = NaN))],
    ['missing or there twice', impossible((state) => state.crowd.columns.handle.fill(0))],
    ['it has no gate', impossible((state) => state.layout.buildings.shift())],
    ['two buildings overlap', impossible((state) => Object.assign(state.layout.buildings[3], { x: 124, z: 124 }))],
    ['grounds are in pieces', impossible((state) => (state.layout.owners[0] = 1))],
    ['a queue holds someone who is not there', impossible((state) => state.festival.queues[0].waiting.push(77))],
    ['calendar and clock disagree', impossible((state) => (state.time += 99_999))],
    ['festival.deathCount is not valid', impossible((state) => (state.festival.deathCount = -1))],
  ])('(%s) is named for what it is, and outlives any number of saves', async (problem, make) => {
    const files = new FakeFiles();
    const [path, bytes] = [join(FOLDER, 'bad.evsave'), make()];
    files.put(path, bytes);

    const store = new SaveStore(files, FOLDER);
    for (let count = 0; count < 4; count++) await store.write(newSave(NEW, 'Auto', 'auto'));
    expect(await store.write(newSave(NEW, 'Over it'), 'bad')).not.toBe('bad');
    await expect(store.rename('bad', 'Renamed')).rejects.toThrow(problem);
    await expect(store.importFrom(path)).rejects.toThrow(problem);
    await expect(peakIn(store, 'bad')).rejects.toThrow(problem);
    expect(files.file(path).bytes).toBe(bytes);
    const damaged = (await store.list()).damaged.map((save) => [save.id, inEnglish(save.problem)]);
    expect(damaged).toEqual([['bad', expect.stringContaining(problem)]]);

    await store.remove('bad');
    expect([...files.names].filter(([, file]) => file.bytes === bytes).map(([name]) => name)).toEqual([
      expect.stringContaining('damaged'),
    ]);
  });
});

describe('the folder', () => {
  const TITLES = [
    'a: b? c* d/e\\f',
    '..',
    'CON',
    'nul.txt',
    '🎸🎪',
    '<img src=x onerror=alert(1)>',
    'Summer',
    'summer',
    'SUMMER',
    '音楽祭',
  ];

  it('keeps any title, on a real disk, through export and import', async () => {
    const [folder, elsewhere] = [scratchFolder(), scratchFolder()];
    const [store, other] = [
      new SaveStore(diskFiles, join(folder, 'saves')),
      new SaveStore(diskFiles, join(folder, 'other')),
    ];
    for (const title of TITLES) {
      const path = join(elsewhere, fileNameFor(title, '.evsave'));
      await store.exportTo(await store.write(newSave(OLD, title)), path);
      expect(await peakIn(other, await other.importFrom(path))).toBe(100);
    }
    expect(await titlesIn(new SaveStore(diskFiles, store.folder))).toEqual(TITLES.toReversed());
    expect(await titlesIn(other)).toEqual(TITLES.toReversed());
    expect(readdirSync(store.folder).filter((name) => !/^[\da-f-]{36}\.evsave$/.test(name))).toEqual([]);
    expect(TITLES.slice(0, 5).map((title) => fileNameFor(title, '.x'))).toEqual([
      'a b c d e f.x',
      'Festival.x',
      'Festival CON.x',
      'nul txt.x',
      'Festival.x',
    ]);
  });

  it('rotates a run’s autosaves, and spares other runs’ and renamed ones, even as the clock goes back', async () => {
    let nowMs = 1e12;
    const store = new SaveStore(new FakeFiles(), FOLDER, () => (nowMs -= 1e6));
    await store.write(newSave(OLD, 'other run', 'auto', 'other'));
    await store.rename(await store.write(newSave(OLD, '0', 'auto')), 'kept');
    for (const title of ['1', '2', '3', '4', '5']) await store.write(newSave(OLD, title, 'auto'));
    expect(await titlesIn(store)).toEqual(['5', '4', '3', 'kept', 'other run']);
  });

  it('deletes only what it is told to', async () => {
    const { store, id } = await storeWithOld();
    await store.write(newSave(NEW, 'New'));
    await store.remove(id);
    expect(await titlesIn(store)).toEqual(['New']);
  });
});
