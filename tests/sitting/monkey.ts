/** Input that is random, but that a player could give. */

import { between, pick } from '#main/simulation/core/random';
import { DEFAULT_KEYS } from '#shared/player/keys';

const KEYS = [...Object.values(DEFAULT_KEYS), 'Escape', 'Escape', 'Tab', 'Tab', 'Control+z', 'Control+y'];
const TYPED = ['7', '1.000', 'Zoë', '音楽祭', '<b>'];

/** Each would end the sitting, take minutes to draw in software, or open something outside the window. */
const LEFT_ALONE = [
  'screen.quit',
  'settings.fullscreen',
  'settings.graphics',
  'credits.licences',
  'load.openFolder',
  'photo.take',
  'poster.name',
  'timeLapse.name',
  'supply.gif.name',
  'scenarioEditor.picture.choose',
];

/** Runs in the page. Lists where each control can be clicked, other than those that are to be left alone. */
function clickablePoints(unwanted) {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...root.querySelectorAll(':is(button, input):enabled')].flatMap((control) => {
    if (unwanted.some((words) => (control.ariaLabel ?? control.textContent).startsWith(words))) return [];
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...middle)) ? [middle] : [];
  });
}

/** `wordsOf` gives what a message begins with, in every language. */
export function createMonkey(page, random, wordsOf) {
  const unwanted = LEFT_ALONE.flatMap(wordsOf);
  const point = () => [between(random, 250, 1000), between(random, 150, 560)];

  async function clickControl() {
    const points = await page.evaluate(clickablePoints, unwanted);
    if (points.length > 0) await page.mouse.click(...pick(random, points));
  }
  /** A key or a click on the scene could work a control that is to be left alone, so neither is used in a menu. */
  const outsideMenus = (move) => async () =>
    (await page.evaluate(() => document.querySelector('dialog[open], .title, main :focus') !== null))
      ? page.keyboard.press('Escape').then(clickControl)
      : move();
  const key = outsideMenus(() => page.keyboard.press(pick(random, KEYS)));
  const click = outsideMenus(() => page.mouse.click(...point(), { button: pick(random, ['left', 'left', 'right']) }));
  const drag = outsideMenus(async () => {
    await page.mouse.move(...point());
    await page.mouse.down();
    await page.mouse.move(...point(), { steps: 2 });
    await page.mouse.up();
  });
  const scroll = () => page.mouse.wheel(0, between(random, -300, 300));
  const type = async () =>
    (await page.locator('input[type=text]:focus').count()) > 0 && page.keyboard.insertText(pick(random, TYPED));

  const moves = [clickControl, clickControl, clickControl, key, key, key, click, click, drag, drag, scroll, type];
  return () => pick(random, moves)();
}
