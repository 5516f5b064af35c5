import { FACILITIES, FACILITY_KINDS } from '#shared/content/facilities';
import { FAN_KINDS } from '#shared/content/fans';
import { ALL_KINDS } from '#shared/content/town-buildings';
import { PLAYERS_LANGUAGES } from '#shared/text/languages';
import { button, expect, test } from '../support/app';

test.use({ fillsPixels: false });

test('the handbook has the tables’ rows and figures, and is reached from tools, numbers and a search', async ({
  game,
}) => {
  const { page } = game;
  const [dialog, article] = [page.getByRole('dialog', { name: 'Handbook' }), page.getByRole('article')];
  await game.run('reset_game');

  await page.locator('[data-tool=bathroom]').click({ button: 'right' });
  await expect(article).toHaveAccessibleName('Bathroom');
  await expect(article).toContainText(`The crowd that one suits${FACILITIES.bathroom.counter.suitsPeople}`);
  await game.screenshot('handbook');
  await button(article, 'Need: Bathroom').click();
  await expect(button(article, 'Bathroom'), 'a link leads back').toBeVisible();

  await page.getByRole('textbox').fill('  SHADE sail');
  await expect(article).toHaveAccessibleName('Shade sail');
  await page.getByRole('textbox').fill('<b>moat');
  await expect(dialog).toContainText('Nothing has all of those words');
  await page.keyboard.press('Escape');

  await page.locator('.stat.peak').click();
  await expect(article).toHaveAccessibleName('Peak and slots');
  await page.keyboard.press('Escape');
  await game.run('hover_grid 8 26\nkey 2\nkey F3');
  await expect(article).toHaveAccessibleName('Fence');

  for (const language of PLAYERS_LANGUAGES) {
    await game.showLanguage(language);
    const entries = await page.evaluate(() =>
      encoreProbe.handbook().flatMap((chapter) => chapter.entries.map(({ id, seeAlso = [] }) => ({ id, seeAlso }))),
    );
    const ids = entries.map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
    const wanted = [
      ...entries.flatMap(({ seeAlso }) => seeAlso),
      ...FACILITY_KINDS.map((kind) => `facility.${kind}`),
      ...FAN_KINDS.map((kind) => `fan.${kind}`),
      ...ALL_KINDS.map((kind) => `townTool.${kind}`),
    ];
    expect(wanted.filter((id) => !ids.includes(id))).toEqual([]);
  }
});
