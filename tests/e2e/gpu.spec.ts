import { expect, test } from '../support/app';
import { at } from '../support/cells';

test('on a GPU it antialiases, and steps down by itself when frames are slow', async ({ game }) => {
  const { page } = game;
  // The game goes by the driver's name, so a software driver under another name takes the path that a GPU would.
  await page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      const value = getParameter.call(this, name);
      return typeof value === 'string' ? value.replace(/llvmpipe|softpipe|swiftshader|software/gi, 'GPU') : value;
    };
  });
  await page.reload();
  await page.getByRole('main').waitFor();
  const preset = () => page.evaluate(() => encoreProbe.painter.governor.preset);
  await expect(page.getByText('Graphics lowered').first()).toBeAttached({ timeout: 60_000 });
  await expect.poll(preset, { timeout: 60_000 }).toBe('low');
  await game.run('reset_game\nset_spawn_enabled 0\nspawn_agents 27 27 30 stage\nwait 30');

  const samples = await page.evaluate(() => {
    const gl = encoreProbe.painter.renderer.getContext();
    return gl.getParameter(gl.SAMPLES);
  });
  expect(samples).toBeGreaterThan(1);
  const isGrass = (red, green, blue) => green > red && green > blue;
  expect(await game.shareOfPixels(at(24, 22), isGrass)).toBeGreaterThan(0.9);
  await game.screenshot('antialiased');
});
