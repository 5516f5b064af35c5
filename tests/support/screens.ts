/** Every screen of the game, reached as a player would reach it. */

import { BUILT_IN_LEVELS } from '#main/storage/built-in-levels';
import { button, expect } from './app';
import { clickSpots, placePieces, runToTheEnd } from './boards';

const ONE_STAGE_NIGHT = 'wait 9600\nset_max_attendees 1000\nskip_to_morning\nplace_gate 0 32\nset_time 18 0';

const SMALL_TOWN = `reset_game campaign
  town_build school 3 -10
  town_build police 29 -11
  town_build cottage 21 -11
  town_build cottage 34 -11
  town_build works 41 -11
  pass_years 6 450
  start_fire 16 -18`;

const OUTPOST = `set_act 3
  set_treasury 9000
  stake_out -13 13
  town_build lodge -11 15
  send_settlers -13 13
  win_supply_run -13 13
  claim_for -13 13 -13 39
  town_build sawmill -11 7
  town_build farm -11 41
  paint_district -11 15 homes
  paint_district -11 7 craft
  pass_years 7 450`;

async function visitSupplyRuns(game, look) {
  const { page } = game;
  await button(page, 'Supply runs').click();
  await button(page, '1. First Load').waitFor();
  await look('supply-levels');
  await button(page, '1. First Load').click();
  await clickSpots(game, [1, 1], [3, 1], [3, 1]);
  await look('supply-lesson');
  await clickSpots(game, [5, 1]);
  await runToTheEnd(page);
  await page.waitForTimeout(1000);
  await look('supply-defeat');
  await button(page, 'Try again').click();
  await clickSpots(game, [5, 1], [5, 3]);
  await runToTheEnd(page);
  await page.waitForTimeout(1600);
  await look('supply-victory');
  await button(page, 'Show me how').click();
  await look('supply-hint');
  await button(page, 'Levels').click();
  await button(page, 'Eight ideas').click();
  await look('supply-second-set');
  await button(page, 'The eight runs').click();

  await button(page, '8. The Grand').click();
  const { solution } = BUILT_IN_LEVELS.get('8');
  await game.settle();
  for (const piece of solution.slice(0, -1))
    await page.evaluate((each) => encore.requests.supplyCommand({ type: 'place', piece: each }), piece);
  await placePieces(game, solution.slice(-1));
  await clickSpots(game, solution[0].start);
  await look('supply-network');
  await page.keyboard.press('F1');
  await look('supply-rules');
  await page.keyboard.press('Escape');
  await button(page, 'Menu').click();
  await look('supply-menu');
  await button(page, 'Back to the levels').click();

  await button(page, 'New level').click();
  await game.input.drag({ x: 3, z: 0 }, { x: 3, z: 2 });
  await page.keyboard.press('2');
  await clickSpots(game, [0, 1]);
  await page.keyboard.press('4');
  await clickSpots(game, [7, 2]);
  await look('supply-editor');
  await button(page, 'Width: less').click();
  await look('supply-resize');
  await button(page, 'Keep the size').click();
  await button(page, 'Levels').click();
  await button(page, 'Edit').waitFor();
  await look('supply-own-levels');
  await button(page, 'Back').click();
}

/** A shut-down is the quickest way to a scenario's result. */
async function visitScenarios(game, look) {
  const { page } = game;
  await game.useRealTime();
  await button(page, 'The Tour').click();
  await button(page, '12. ').click();
  await look('tour');
  await button(page, '3. ').click();
  await button(page, 'Play').click();
  await button(page, 'The brief').click();
  await look('brief');
  await button(page, 'To the grounds').click();
  await look('scenario');
  await game.run('trigger_game_over');
  await button(page, 'Stars').click();
  await look('result');
  await button(page, 'Title screen').click();

  await button(page, 'Sandbox').click();
  await look('new-sandbox');
  await button(page, '500').click();
  await button(page, 'Open the sandbox').click();
  await button(page, 'Weather').click();
  await look('sandbox');
  await page.evaluate(() => encore.requests.leaveGame());

  await button(page, 'The Tour').click();
  await button(page, 'Your own').click();
  await button(page, 'New scenario').click();
  await page.keyboard.press('1');
  for (const form of ['Days', 'Kit', 'Goals']) {
    await button(page, form).first().click();
    await look(`scenario-editor-${form.toLowerCase()}`);
  }
  await button(page, 'The Tour').click();
  await button(page, 'New scenario').waitFor();
  await look('own-scenarios');
  await page.keyboard.press('Escape');
}

async function visitTheNight(game, look) {
  const { page } = game;
  await game.run('place_building stage 42 6\nkey p');
  await look('board');
  await game.run('key Escape\nkey u\ntrigger_incident storm 50');
  await look('incident');
  await game.run('answer_incident storm 1\nkey u\nselect_tool dressing');
  await look('goals');
  await game.run('key u');
  await button(page.locator('.roster'), 'Pit').first().click();
  await look('crew');
  await game.run('key u\nselect_tool copy\ndrag_grid 12 18 24 34');
  await button(page, 'Blueprints').click();
  await button(page, 'Keep').click();
  await button(page, 'Use').waitFor();
  await look('blueprints');
  await game.run('key Escape\nselect_tool inspect\nkey F2');
  await button(page, 'Follow someone').click();
  await look('photo-mode');
  await game.run('key Escape');
}

async function visitCampaign(game, look) {
  const { page } = game;
  await button(page, 'Campaign').click();
  await look('new-campaign');
  await page.keyboard.press('Escape');
  await game.run(`${SMALL_TOWN}\nkey f\nclick_grid 8 -18`);
  await look('town');
  await page.keyboard.press('j');
  for (const tab of ['Report', 'Petitions', 'Tickets', 'Crew', 'Kit', 'Saga', 'Budget', 'Charts', 'Residents']) {
    await button(page.locator('.hall-tabs'), tab).click();
    await look(`town-${tab.toLowerCase()}`);
  }
  await page.keyboard.press('Escape');
  await game.run(`${OUTPOST}\nkey f`);
  for (const tool of ['road', 'stake']) {
    await page.locator(`[data-tool=${tool}]`).click();
    await look(`realm-${tool}`);
  }
  await page.locator('[data-tool=district]').click();
  await look('realm');
  await page
    .getByLabel(/^Settlements/)
    .getByRole('button')
    .click();
  await look('settlement');
  await button(page, 'Improve the supply run').click();
  await button(page, 'Get a hint').click();
  await look('settlement-board');
  await runToTheEnd(page);
  await page.waitForTimeout(1600);
  await look('settlement-board-won');
  await button(page.getByRole('dialog'), 'Settlement').click();
  await page.evaluate(
    () => (encoreProbe.town.setState({ ceremony: 3 }), encoreProbe.store.setState({ menus: ['ceremony'] })),
  );
  await look('ceremony');
  await page.evaluate(() => encoreProbe.town.setState({ ceremony: 'finale' }));
  await look('ending');
  await page.evaluate(() => encore.requests.leaveGame());
}

/** Calls `visit` with each screen's name while it is showing. Starts on the title screen. */
export async function visitEveryScreen(game, visit) {
  const { page } = game;
  const dialog = page.getByRole('dialog').last();
  const look = async (name) => (await game.settle(), visit(name));
  async function open(label, name) {
    await button(page, label).click();
    await look(name);
    await page.keyboard.press('Escape');
  }

  await look('title');
  await open('Today', 'today');
  await open('Credits', 'credits');
  await open('How to play', 'help');
  await game.input.press('F3');
  await button(page, 'Kit').click();
  await look('handbook');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  for (const name of ['General', 'Controls']) {
    await button(dialog, name).click();
    await look(`settings-${name.toLowerCase()}`);
  }
  await page.keyboard.press('Escape');
  await visitSupplyRuns(game, look);
  await button(page, 'New festival').click();
  await page.getByRole('textbox', { name: /^Seed/ }).fill('1');
  await look('new-game');
  for (const name of ['Twists', 'Starting kit', 'Code']) {
    await button(dialog, name).click();
    await look(`new-game-${name.toLowerCase().replace(' ', '-')}`);
  }
  await button(page, 'Open the gates').click();

  await expect(page.getByLabel('Hint', { exact: true })).toBeVisible();
  await button(page, 'Skip this').click();
  await button(page, /% eager/)
    .first()
    .click();
  await game.run('wait 900\nselect_tool path\nhover_grid 8 26');
  await game.useRealTime();
  await look('first-minute');

  await game.run(`${ONE_STAGE_NIGHT}\nwait 1500`);
  await button(page, 'Rehearse tonight').click();
  await button(page, 'See the forecast').waitFor({ timeout: 120_000 });
  await game.run('wait 420\nselect_tool inspect\nclick_grid 31 26\nkey o');
  await look('hud-in-trouble');
  await open('See the forecast', 'forecast');
  await page.locator('.score').click();
  await look('day-summary');
  for (const tab of ['Goals', 'Crowd']) {
    await button(dialog, tab).click();
    await look(`day-summary-${tab.toLowerCase()}`);
  }
  await button(dialog, 'Pick your kit').click();
  await look('kit');
  await page.keyboard.press('Escape');
  await visitTheNight(game, look);

  await button(page, 'Menu').click();
  await look('pause');
  await button(page, 'Save as').click();
  await look('save');
  await button(page, 'Save as new').click();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await open('Load', 'load');
  await button(page, 'Resume').click();

  await game.run('wait 1500\ntrigger_game_over');
  await look('shut-down');
  await button(page, 'Title screen').click();
  await open('Best runs', 'best-runs');
  await page.keyboard.press('F9');
  await expect(dialog).toContainText('That could not be done');
  await look('problem');
  await button(page, 'OK').click();
  await visitCampaign(game, look);
  await visitScenarios(game, look);
}
