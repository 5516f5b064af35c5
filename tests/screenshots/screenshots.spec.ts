/** `npm run screenshots`: a fixed set from the real app, for judging by eye. They go to out/screenshots/720p and 4k. */

import { createCampaign } from '#main/simulation/game/world';
import { BOTS } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { areaOfPlot } from '#shared/grid';
import { at, test } from '../support/app';
import { tour } from '../support/tour';

const SIZES = { '720p': [1280, 720], '4k': [3840, 2160] };

const row = (kind, cells, facing) => cells.map(([x, z]) => `place_building ${kind} ${x} ${z} ${facing}`).join('\n');
const along = (from, count, step) => Array.from({ length: count }, (_, index) => from + index * step);

const A_GOOD_FESTIVAL = `
  reset_game 3
  set_max_attendees 1900
  set_time 3 0
  skip_to_morning
  demolish_at 20 20
  demolish_at 20 30
  demolish_at 15 25
  ${[14, 38, 44].map((z) => `place_gate 0 ${z}`).join('\n')}
  draw_path_rect 1 26 21 27
  draw_path_rect 1 14 32 15
  draw_path_rect 1 38 32 39
  draw_path_rect 12 14 13 39
  place_building stage 44 6 west
  ${row(
    'food',
    along(15, 7, 2).map((x) => [x, 11]),
    'south',
  )}
  ${row(
    'bathroom',
    along(15, 5, 2).map((x) => [x, 41]),
    'north',
  )}
  ${row(
    'bathroom',
    along(32, 3, 2).map((z) => [34, z]),
    'west',
  )}
  ${row('medtent', [[30, 11]], 'south')}
  ${row(
    'barrier',
    [28, 23].flatMap((x) => along(19, 5, 3).map((z) => [x, z])),
    'west',
  )}
  set_time 13 0`;

for (const [size, [width, height]] of Object.entries(SIZES)) {
  test.describe(size, () => {
    test.beforeEach(async ({ game }) => {
      game.page.setDefaultTimeout(120_000);
      await game.resize(width, height);
      await game.overrideSettings({ quality: 'high' });
    });

    test('screens', ({ game }) => tour(game, (name) => game.screenshot(`${size}/${name}`)));

    const camera =
      (game) =>
      async (name, cell, viewMetres, lines = '') => {
        await game.page.evaluate(
          ([target, metres]) => encoreProbe.view.reset({ x: target.x * 2, z: target.z * 2 }, metres),
          [cell, viewMetres],
        );
        await game.run(lines);
        await game.page.waitForTimeout(1500);
        await game.screenshot(`${size}/${name}`);
      };

    test('campaign', async ({ game, folder }) => {
      const shoot = camera(game);
      const world = createCampaign(1, { size: 'small' });
      while (world.campaign.actState.currentAct < 4) playDay(world, BOTS.planner);
      await game.loadWorld(world, folder);
      await game.run('set_speed 1x\nwait 1200\nkey f\nstart_fire 16 -18\nwait_seconds 4');
      await shoot('town-on-fire', at(24, -13), 58);
      await game.run('key f');
      const { x, z } = areaOfPlot(world.campaign.realm.coveredSettlements[0].claimedTerritories[0]);
      await shoot('outpost', { x: x + 13, z: z + 13 }, 66);
      await shoot('whole-realm', at(20, 20), 230);
      await shoot('town-at-night', at(26, -2), 84, 'key f\nwait 6000');
    });

    test('scenes', async ({ game }) => {
      const shoot = camera(game);
      await game.run(`${A_GOOD_FESTIVAL}\nwait 2400\nwait_seconds 4`);
      await shoot('afternoon', at(22, 25), 62, 'set_speed paused\nwait_seconds 4\nset_speed 1x');
      await shoot('valley', at(26, 26), 210);
      await shoot('road', at(-8, 26), 62);
      await shoot('heat-wave', at(22, 14), 26, 'trigger_event heatwave 4\nwait 70');
      await shoot('rain', at(26, 26), 34, 'wait 20\ntrigger_event rain 4\nwait 70');
      await shoot('dusk', at(24, 24), 62, 'wait 1260');
      await shoot('headliner-opens', at(29, 25), 58, 'wait 1000');
      await shoot('headliner-close', at(29, 26), 24, 'wait 700');
      await shoot('headliner-afar', at(26, 26), 120, 'wait 900');
      await game.run(
        'reset_game\nset_max_attendees 1900\nset_time 3 0\nskip_to_morning\nplace_gate 0 20\nset_time 18 0',
      );
      await shoot('crush', at(28, 27), 30, 'wait 1950\nkey o');
    });
  });
}
