/**
 * `npm run screenshots`: a fixed set from the real app on the high preset, for judging by eye. They go to
 * out/screenshots/scenes, and each main screen to out/screenshots/720p and 4k.
 */

import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { areaOfPlot, centreOf, STEPS } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { button, test } from '../support/app';
import { placePieces } from '../support/boards';
import { at } from '../support/cells';
import { visitEveryScreen } from '../support/screens';
import { film } from './film';
import { worldOf } from './worlds';

const SIZES = { '720p': [1280, 720], '4k': [3840, 2160] };

/** High is slow here, so it is on only for the picture itself. */
async function onHigh(game, name, isFilmed = false) {
  await game.overrideSettings({ quality: 'high' });
  await game.screenshot(name);
  if (isFilmed) await film(game, name);
  await game.overrideSettings({ quality: 'low' });
}

/** `lens` is any of the view's `yaw`, `pitch` and `lensDegrees`. Without `hasPanels` it is taken in photo mode. */
async function shoot(game, name, centre, viewMetres, { hasPanels = false, isFilmed = false, ...lens } = {}) {
  if (!hasPanels) await game.run('key F2\nkey h');
  await game.page.evaluate(
    ([point, metres, change]) => {
      encoreProbe.view.reset(point, metres);
      encoreProbe.view.stance = { ...encoreProbe.view.stance, ...change };
    },
    [centre, viewMetres, lens],
  );
  await onHigh(game, `scenes/${name}`, isFilmed);
  if (!hasPanels) await game.run('key F2');
}

const tile = (x, z) => centreOf({ ...at(x, z), width: 1, depth: 1 });

/** A point so many metres before the first stage of a kind. */
function before(world, kind, metres) {
  const stage = world.grounds.buildings.find((building) => building.kind === kind);
  const [{ x, z }, ahead] = [centreOf(footprintOf(stage)), STEPS[stage.facing]];
  return { x: x + ahead.x * metres, z: z + ahead.z * metres };
}

/** Lets the lights and fireworks run for a while, with the crowd standing still. */
async function letTheShowRun(game, ms) {
  await game.run('set_speed 1x');
  await game.page.waitForTimeout(ms);
}

test.beforeEach(({ game }) => game.page.setDefaultTimeout(180_000));

test.describe('scenes', () => {
  test.beforeEach(({ game }) => game.overrideSettings({ showHints: false }));

  test('a small festival', async ({ game, folder }) => {
    const stage = before(worldOf('afternoon'), 'stage', 0);
    await game.loadWorld(worldOf('afternoon'), folder);
    await shoot(game, 'afternoon', { x: stage.x + 12, z: stage.z }, 46, { hasPanels: true });
    await shoot(game, 'close-up', { x: stage.x - 7, z: stage.z }, 15);
    await game.run('trigger_event heatwave 4\nwait 70');
    await shoot(game, 'heat-wave', stage, 36);
    await game.loadWorld(worldOf('evening'), folder);
    await shoot(game, 'golden-hour', { x: stage.x + 2, z: stage.z }, 30, { yaw: 0.3, pitch: 0.24, lensDegrees: 36 });
    await shoot(game, 'valley', tile(14, 30), 125);
    await game.run('trigger_event rain 400\nwait 1700');
    await shoot(game, 'rain', { x: stage.x - 4, z: stage.z }, 28);
    await game.loadWorld(worldOf('dawn'), folder);
    await shoot(game, 'dawn', stage, 46);
  });

  test('ten thousand', async ({ game, folder }) => {
    const world = worldOf('tenThousand');
    await game.loadWorld(world, folder);
    await letTheShowRun(game, 3000);
    await shoot(game, 'headliner-near', before(world, 'largeStage', 0), 54);
    await shoot(game, 'headliner-far', before(world, 'largeStage', -8), 125);
    await shoot(game, 'headliner-photo', before(world, 'largeStage', 4), 50, {
      yaw: 0.55,
      pitch: 0.17,
      lensDegrees: 42,
      isFilmed: true,
    });
    await game.run('key o\nkey o');
    await shoot(game, 'flow-at-night', before(world, 'largeStage', -8), 70, { hasPanels: true });
  });

  test('fifty thousand', async ({ game, folder }) => {
    const world = worldOf('fiftyThousand');
    await game.loadWorld(world, folder);
    await shoot(game, 'fifty-thousand', before(world, 'largeStage', 0), 170);
  });

  test('a surge', async ({ game }) => {
    await game.run(
      'reset_game\nset_max_attendees 1900\nset_time 3 0\nskip_to_morning\nplace_gate 0 20\nset_time 18 0\nwait 1950',
    );
    await shoot(game, 'surge', tile(28, 27), 30, { hasPanels: true });
    await game.run('key o');
    await shoot(game, 'surge-by-density', tile(28, 27), 30, { hasPanels: true });
  });

  test('a campaign', async ({ game, folder }) => {
    const world = worldOf('campaign');
    await game.loadWorld(world, folder);
    await game.run('set_speed 1x\nwait 1200\nkey f\nstart_fire 16 -18\nwait_seconds 4');
    await shoot(game, 'town', tile(24, -13), 54, { hasPanels: true });
    await game.run('key f');
    await shoot(
      game,
      'outpost',
      centreOf(areaOfPlot(world.campaign.realm.coveredSettlements[0].claimedTerritories[0])),
      66,
      { hasPanels: true },
    );
    await shoot(game, 'realm', tile(20, 20), 200, { hasPanels: true });
    await game.run('key f\nwait 6000');
    await shoot(game, 'town-at-night', tile(26, -6), 64);
  });

  test('a board', async ({ game }) => {
    await button(game.page, 'Supply runs').click();
    await button(game.page, '8. The Grand').click();
    await placePieces(game, BUILT_IN_LEVELS.get('8').solution);
    await onHigh(game, 'scenes/board');
  });
});

for (const [size, [width, height]] of Object.entries(SIZES)) {
  test(`screens at ${size}`, async ({ game }) => {
    test.setTimeout(3_600_000);
    await game.resize(width, height);
    await visitEveryScreen(game, (name) => onHigh(game, `${size}/${name}`));
  });
}
