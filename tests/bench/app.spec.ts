/** `npm run bench:app`: the real window, with 100,000 people. It prints each figure beside its budget. */

import { printTable } from '#main/tools/cli/output';
import { expect, test } from '../support/app';
import { median, rounded } from './figures';
import { benchWorld } from './scenes';

async function framesOver(page, ms) {
  const frames = () => page.evaluate(() => encoreProbe.progress().frames);
  const before = await frames();
  await page.waitForTimeout(ms);
  return (await frames()) - before;
}

/** Waits for frames that software rendering is still working on, which on High can be many seconds' worth. */
async function drain(game) {
  await game.settle();
  await game.page.evaluate(() => encoreProbe.painter.renderer.getContext().getError());
  await game.settle();
}

/** CPU time in scripts, whatever set them off: drawing, taking in snapshots, and the HUD. */
async function scriptMsPerFrame(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
  const before = await scriptMs();
  const frames = await framesOver(page, 6000);
  return ((await scriptMs()) - before) / frames;
}

/** All the script still runs, but nothing is rasterised, so frames come as often as they would from a GPU that kept up. */
const dropDrawCalls = (page) =>
  page.evaluate(() => {
    const gl = encoreProbe.painter.renderer.getContext();
    for (const call of [
      'drawArrays',
      'drawElements',
      'drawArraysInstanced',
      'drawElementsInstanced',
      'clear',
      'blitFramebuffer',
    ])
      gl[call] = () => {};
  });

/** Those of the film's passes that cover the screen or a smaller copy of it, each of which is one triangle. */
const filmPasses = (page) =>
  page.evaluate(async () => {
    const { renderer, afterFrame } = encoreProbe.painter;
    const render = renderer.render;
    let passes = 0;
    renderer.render = (...args) => {
      const before = renderer.info.render.triangles;
      render.apply(renderer, args);
      if (renderer.info.render.triangles === before + 1) passes++;
    };
    await new Promise((resolve) => afterFrame.add(resolve));
    renderer.render = render;
    return passes;
  });

/** From the page sending a command to the changed map arriving, with the game running. */
const commandMs = (page, x) =>
  page.evaluate(async (column) => {
    const cell = { x: column, z: 2 };
    const { grounds } = encoreProbe.store.getState().shown;
    const start = performance.now();
    void encore.requests.command({ type: 'drawPath', from: cell, to: cell });
    await new Promise((resolve) => encoreProbe.store.subscribe(({ shown }) => shown.grounds !== grounds && resolve()));
    return performance.now() - start;
  }, x);

/** Stops the scene's drawing, as a GPU would take it off the two cores that the other figures share. */
const drawOnly = (page, what) =>
  page.evaluate((only) => {
    const [{ renderer, projector }, { scene }] = [encoreProbe.painter, encoreProbe.picture()];
    window.draw ??= projector.draw.bind(projector);
    const [ground] = scene.children;
    const sheet = ground.getObjectByProperty('isMesh', true);
    const Mesh = Object.getPrototypeOf(sheet.constructor);
    const bare = Object.assign(new Mesh(sheet.geometry), { frustumCulled: false });
    bare.material = new ground.surface.plain.constructor({
      vertexShader: 'void main() { gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0); }',
      fragmentShader: 'void main() { gl_FragColor = vec4(0.6, 0.8, 0.5, 1.0); }',
      depthTest: false,
      depthWrite: false,
    });
    const plane = () => (renderer.clear(), renderer.render(bare, encoreProbe.view.camera));
    projector.draw = { all: window.draw, plane, nothing: () => {} }[only];
  }, what);

test('drawing and responsiveness budgets', async ({ game, folder }) => {
  const { page, electron } = game;
  const rows = [];
  const note = (figure, value, budget, isMet) =>
    rows.push([figure, String(rounded(value)), budget, isMet ? 'met' : 'MISSED']);
  const tell = (figure, value) => rows.push([figure, String(rounded(value)), '', '']);
  const calls = async () => (await game.settle(), (await page.evaluate(() => encoreProbe.drawn())).calls);

  await game.overrideSettings({ showHints: false });
  await game.loadWorld(benchWorld('headliner', 2000), folder);
  await page.evaluate(() => encoreProbe.view.jumpTo({ x: 70, z: 52 }));
  await game.overrideSettings({ quality: 'high' });
  const fewCalls = await calls();
  await game.overrideSettings({ quality: 'low' });
  await drain(game);
  await game.simulation('setSpeed', 1);
  const frames = { all: 0, plane: 0 };
  for (const what of ['all', 'plane', 'all', 'plane']) {
    await drawOnly(page, what);
    await page.waitForTimeout(500);
    frames[what] += await framesOver(page, 2500);
  }
  note(
    `Low preset, 2,000 people: ${frames.all / 5} fps over a bare plane’s ${frames.plane / 5}`,
    frames.all / frames.plane,
    '0.5 or more',
    frames.all >= frames.plane / 2,
  );

  await drawOnly(page, 'nothing');
  const loadMs = await game.loadWorld(benchWorld('arrivals', 100_000), folder);
  note('Load, ms', loadMs, 'under 2000', loadMs < 2000);
  const stallMs = median(
    await electron.evaluate(async () => {
      const stalls = [];
      for (let save = 0; save < 5; save++) {
        const start = performance.now();
        await encoreTest.host.simulation.capture();
        stalls.push(performance.now() - start);
      }
      return stalls;
    }),
  );
  note('A save’s stall, ms', stallMs, 'under 100', stallMs < 100);

  await game.simulation('setSpeed', 1);
  const delays = [];
  for (let column = 5; column < 14; column++)
    delays.push((await page.waitForTimeout(700), await commandMs(page, column)));
  note('A build command’s result, ms', median(delays), 'under 100', median(delays) < 100);

  await drawOnly(page, 'all');
  await page.evaluate(() => encoreProbe.view.jumpTo({ x: 260, z: 260 }));
  for (const quality of ['low', 'high']) {
    await game.overrideSettings({ quality });
    const scriptMs = await scriptMsPerFrame(page);
    note(`JavaScript for each frame on the ${quality} preset, ms`, scriptMs, 'under 4', scriptMs < 4);
  }
  await game.simulation('setSpeed', 8);
  await expect(page.getByText(/Only managing/)).toBeVisible();
  await game.screenshot('hundred_thousand');

  await game.simulation('setSpeed', 0);
  await game.overrideSettings({ quality: 'high' });
  const manyCalls = await calls();
  note(`Draw calls on the high preset (${fewCalls} with 2,000 people)`, manyCalls, 'under 250', manyCalls < 250);
  tell('Triangles in that frame', (await page.evaluate(() => encoreProbe.drawn())).triangles);
  tell('Full-screen passes in that frame', await filmPasses(page));
  await page.evaluate(() => encoreProbe.view.zoomBy(0.01));
  const farCalls = await calls();
  note('Draw calls on the high preset, with the whole valley in view', farCalls, 'under 250', farCalls < 250);
  tell('Triangles in that frame', (await page.evaluate(() => encoreProbe.drawn())).triangles);

  await dropDrawCalls(page);
  await drain(game);
  await page.evaluate(() => encoreProbe.view.reset({ x: 260, z: 260 }, 58));
  await game.simulation('setSpeed', 1);
  await page.waitForTimeout(3000);
  const atFullRateMs = await scriptMsPerFrame(page);
  note(
    'JavaScript for each frame on the high preset, with draw calls dropped, ms',
    atFullRateMs,
    'under 4',
    atFullRateMs < 4,
  );

  printTable([['Figure', 'Measured', 'Budget', ''], ...rows]);
  expect(rows.filter((row) => row[3] === 'MISSED').map(([figure]) => figure)).toEqual([]);
});
