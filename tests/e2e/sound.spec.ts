import { GENRES } from '#shared/content/genres';
import { button, expect, test } from '../support/app';
import { at } from '../support/cells';

test.use({ fillsPixels: false });

/** Taps what howler sends to the speakers, and notes each effect as it starts. */
async function listen(page) {
  await page.waitForFunction(() =>
    [...encoreProbe.speakers.effects.values()].every((howl) => howl.state() === 'loaded'),
  );
  await page.evaluate(() => {
    window.started = [];
    for (const [name, howl] of encoreProbe.speakers.effects) howl.on('play', () => started.push(name));
    const splitter = Howler.ctx.createChannelSplitter(2);
    Howler.masterGain.connect(splitter);
    window.ears = [0, 1].map((side) => splitter.connect(new AnalyserNode(Howler.ctx, { fftSize: 32_768 }), side));
  });
  const playing = (group) =>
    page.evaluate((name) => {
      const { bands, ambience } = encoreProbe.speakers;
      return name === 'music'
        ? [...bands.values()]
            .filter(({ beat, volume }) => beat !== null && volume.gain.value > 0.01)
            .map(({ genre }) => genre)
        : [...ambience].filter(([, loop]) => loop.isPlaying && loop.gain > 0.01).map(([key]) => key);
    }, group);
  return {
    playing,
    band: () =>
      page.evaluate(() => {
        const { volume, air } = [...encoreProbe.speakers.bands.values()].at(-1);
        return { gain: volume.gain.value, hertz: air.frequency.value };
      }),
    /** Left and right, over the last 0.7 s. */
    loudness: () =>
      page.evaluate(() =>
        ears.map((ear) => {
          const samples = new Float32Array(ear.fftSize);
          ear.getFloatTimeDomainData(samples);
          return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
        }),
      ),
    async expectEffect(name, cause) {
      await page.evaluate(() => (started = []));
      await cause();
      await expect.poll(() => page.evaluate(() => started)).toContain(name);
    },
  };
}

test('sounds start when they should, and follow the stage, the crowd and the volumes', async ({ game }) => {
  const { page } = game;
  const { playing, band, loudness, expectEffect } = await listen(page);
  const lookAt = (cell) => page.evaluate((target) => encoreProbe.centreOn(target), cell);
  await expect.poll(() => playing('music'), 'the title has music').toHaveLength(1);
  await expectEffect('open', () => button(page, 'Credits').click());

  await game.run('reset_game');
  await expect.poll(() => playing('music')).toEqual([]);
  await expect.poll(() => playing('ambience')).toEqual(['birds']);
  await expectEffect('tool', () => game.run('key 1'));
  await expectEffect('pave', () => game.run('drag_grid 10 30 12 30'));
  await expectEffect('undo', () => game.run('key Control+z'));
  await expectEffect('refuse', () => game.run('key 6\nclick_grid 12 32'));
  await expectEffect('unlock', () => game.run('set_max_attendees 300'));
  await expectEffect('build', () => game.run('click_grid 12 32'));
  await expectEffect('demolish', () => game.run('key 9\nclick_grid 12 32'));
  await expectEffect('cheer', () => game.run('wait 1000'));

  const { genre } = (await game.hud()).stages[0].artist;
  await expect.poll(() => playing('music')).toEqual([genre]);
  await expect.poll(() => playing('ambience')).toContain('crowd-murmur');
  await game.overrideSettings({ ambienceVolume: 0, effectsVolume: 0, musicVolume: 100 });
  await expect.poll(() => playing('ambience')).toEqual([]);
  await lookAt(at(31, 26));
  await expect.poll(async () => (await band()).gain).toBeGreaterThan(0.7);
  await expect.poll(async () => (await band()).hertz).toBeGreaterThan(10_000);
  await lookAt(at(0, 0));
  await expect.poll(async () => (await band()).gain).toBeLessThan(0.4);
  await expect.poll(async () => (await band()).hertz, 'it is muffled').toBeLessThan(2000);
  await expect
    .poll(async () => loudness().then(([left, right]) => right / left), 'the stage is to the right')
    .toBeGreaterThan(2);

  await page.evaluate(() => Howler.ctx.suspend());
  await expect.poll(() => page.evaluate(() => Howler.ctx.state)).toBe('running');
  await game.overrideSettings({ musicVolume: 0 });
  await expect.poll(async () => Math.max(...(await loudness()))).toBeLessThan(0.001);

  await game.overrideSettings({ ambienceVolume: 100, effectsVolume: 100 });
  const pen = ['9 26', '11 26', '10 25', '10 27'].map((cell) => `set_tile ${cell} fence`).join('\n');
  await expectEffect('alert-crush', () => game.run(`${pen}\nspawn_agents 10 26 40 exit\nwait 20`));
  await expect.poll(() => playing('ambience')).toContain('crowd-anxious');
  await expect.poll(async () => Math.max(...(await loudness()))).toBeGreaterThan(0.005);
  await expectEffect('death', () => game.run('wait 400'));
  await expectEffect('shut-down', () => game.run('reset_game\ntrigger_game_over'));
});

test('only the song that can be heard stays in memory', async ({ game }) => {
  const { page } = game;
  const { playing } = await listen(page);
  await game.run('reset_game\nwait 1000');
  await page.evaluate(() => {
    window.decoded = [];
    const decode = Howler.ctx.decodeAudioData.bind(Howler.ctx);
    const note = (buffer) => (buffer.duration > 24 && decoded.push(new WeakRef(buffer)), buffer);
    Howler.ctx.decodeAudioData = (bytes) => decode(bytes).then(note);
  });
  for (const genre of GENRES.slice(0, 4)) {
    await page.evaluate((name) => (encoreProbe.store.getState().shown.hud.stages[0].artist.genre = name), genre);
    await expect.poll(() => playing('music')).toContain(genre);
  }
  const devtools = await page.context().newCDPSession(page);
  async function tracksAlive() {
    await devtools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => decoded.filter((track) => track.deref()).length);
  }
  expect(await page.evaluate(() => decoded.length)).toBeGreaterThan(5);
  // Drums, the band, the crowd and two tunes.
  await expect.poll(tracksAlive).toBeLessThanOrEqual(5);
});
