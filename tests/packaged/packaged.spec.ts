import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { flipFuses, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { button, expect, figures, launch, playABit, test } from '../support/app';
import { ROOT } from '../support/cli';
import { npm, smokeTest } from './programs';

const LAYOUT = {
  linux: { built: 'linux-unpacked', executable: 'encore-valley', resources: 'resources' },
  win32: { built: 'win-unpacked', executable: 'Encore Valley.exe', resources: 'resources' },
  darwin: {
    built: process.arch === 'arm64' ? 'mac-arm64' : 'mac',
    executable: 'Encore Valley.app/Contents/MacOS/Encore Valley',
    resources: 'Encore Valley.app/Contents/Resources',
  },
}[process.platform];
const FUSE_IS_ON = '1'.charCodeAt(0);

/** The built app, copied out of the checkout. */
function install(folder) {
  const home = join(folder, 'installed');
  cpSync(join(ROOT, 'dist', LAYOUT.built), home, { recursive: true, verbatimSymlinks: true });
  return { executable: join(home, LAYOUT.executable), resources: join(home, LAYOUT.resources) };
}

test.beforeAll(() => void npm(['run', 'dist', '--', 'dir'], ROOT));

test('the untouched binary is fused, lean, licensed, and passes its smoke test', async ({ folder }) => {
  const { executable, resources } = install(folder);
  const fuses = await getCurrentFuseWire(executable);
  const names = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'OnlyLoadAppFromAsar',
  ];
  expect(names.map((name) => fuses[FuseV1Options[name]] === FUSE_IS_ON)).toEqual([false, false, false, true]);

  const contents = listPackage(join(resources, 'app.asar'), { isPack: false });
  expect(contents.filter((path) => /node_modules|\.map$|\.tsx?$/.test(path))).toEqual([]);
  expect(contents.some((path) => path.endsWith('worker.cjs'))).toBe(true);
  expect(readFileSync(join(resources, 'licences.txt'), 'utf8')).toMatch(
    /fredoka.*SIL OPEN FONT LICENSE.*lucide-react.*three/is,
  );

  expect(smokeTest(executable, [], { cwd: folder })).toEqual({ status: 0, verdict: 'Smoke test passed' });
  expect(smokeTest(executable, ['--disable-gpu', '--disable-software-rasterizer'])).toEqual({
    status: 1,
    verdict: expect.stringContaining('no WebGL 2'),
  });
});

test('the packaged game is played, saved and loaded again, with no network and no Node', async ({ folder }) => {
  const { executable } = install(folder);
  // Playwright drives the main process through its inspector, so this copy has that one fuse put back.
  await flipFuses(executable, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === 'darwin',
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  const netLog = join(folder, 'net.json');
  const start = () =>
    launch([`--data-dir=${join(folder, 'data')}`, `--log-net-log=${netLog}`], {
      executablePath: executable,
      entry: [],
    });
  /** Counts the pixels that are not lawn, just inside the gate, where the first people walk. */
  const pixelsOfPeople = (electron) =>
    electron.evaluate(async ({ BrowserWindow }) => {
      const bgra = (
        await BrowserWindow.getAllWindows()[0].webContents.capturePage({ x: 330, y: 440, width: 110, height: 70 })
      ).toBitmap();
      return bgra.filter((green, index) => index % 4 === 1 && green < 130).length;
    });

  const { electron, page, errors, requests } = await start();
  expect(await electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
  await playABit(page);
  const empty = await pixelsOfPeople(electron);
  await button(page, '1×').click();
  await expect.poll(() => pixelsOfPeople(electron)).toBeGreaterThan(empty + 200);
  await button(page, 'Pause').click();

  await page.locator('[data-tool=barrier]').click();
  await page.mouse.click(700, 450);
  await expect(page.locator('[data-tool=barrier]')).toContainText('1/');
  await page.keyboard.press('Control+s');
  await page.getByLabel('Name').fill('Packaged');
  await button(page, 'Save as new').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const before = await figures(page);

  expect(
    await page.evaluate(() =>
      ['require', 'process', 'Buffer', 'module', 'encoreProbe'].filter((name) => name in window),
    ),
  ).toEqual([]);
  expect(errors).toEqual([]);
  expect(requests.filter((url) => !/^(encore:\/\/game\/|data:)/.test(url))).toEqual([]);
  await electron.close();
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const wouldUseNetwork = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_CONNECT'].map(
    (name) => constants.logEventTypes[name],
  );
  expect(wouldUseNetwork).not.toContain(undefined);
  expect(events.filter(({ type }) => wouldUseNetwork.includes(type))).toEqual([]);

  const again = await start();
  await button(again.page, 'Load').click();
  await button(again.page.locator('.save', { hasText: 'Packaged' }), 'Load').click();
  await expect.poll(() => figures(again.page)).toEqual(before);
  await expect(again.page.locator('[data-tool=barrier]')).toContainText('1/');
  await again.electron.close();
});
