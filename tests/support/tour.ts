/** Every screen of the game, reached as a player would reach it. */
import { button, expect } from './app';

const ONE_STAGE_NIGHT = 'wait 9600\nset_max_attendees 1000\nskip_to_morning\nplace_gate 0 32\nset_time 18 0';

/** Calls `visit` with each screen's name while it is showing. Starts on the title screen. */
export async function tour(game, visit) {
  const { page } = game;
  const dialog = page.getByRole('dialog').last();
  const look = async (name) => (await game.settle(), visit(name));
  async function open(label, name) {
    await button(page, label).click();
    await look(name);
    await page.keyboard.press('Escape');
  }

  await look('title');
  await open('Credits', 'credits');
  await open('How to play', 'help');
  await button(page, 'Settings').click();
  for (const name of ['General', 'Controls']) {
    await button(dialog, name).click();
    await look(`settings-${name.toLowerCase()}`);
  }
  await page.keyboard.press('Escape');
  await button(page, 'New festival').click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await look('new-game');
  await button(page, 'Open the gates').click();

  await expect(page.getByLabel('Hint', { exact: true })).toBeVisible();
  await button(page, 'Skip').click();
  await game.run('wait 900\nselect_tool path\nhover_grid 8 26');
  await game.simulation('useRealTime');
  await look('first-minute');

  await game.run(`${ONE_STAGE_NIGHT}\nwait 1500`);
  await button(page, 'Rehearse tonight').click();
  await button(page, 'See the forecast').waitFor({ timeout: 120_000 });
  await game.run('wait 420\nselect_tool inspect\nclick_grid 31 26\nkey o');
  await look('hud-in-trouble');
  await open('See the forecast', 'forecast');
  await page.locator('.score').click();
  await look('day-summary');
  await page.keyboard.press('Escape');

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
  await expect(dialog).toContainText('Something went wrong');
  await look('problem');
  await button(page, 'OK').click();
}
