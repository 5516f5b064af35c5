/** A fake gamepad, which the page reads as it would a real one. */

const BUTTONS = 'A B X Y LB RB LT RT View Menu LS RS up down left right'.split(' ');

/** It is the page's `window.pad`, and sits in the second port. */
export async function plugInGamepad(game, mapping = 'standard') {
  const { page } = game;
  await page.evaluate((layout) => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
    window.pad = { mapping: layout, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, pad];
  }, mapping);

  /** The game reads the pad once a frame, so each state lasts for one. */
  const set = (name, ...states) =>
    page.evaluate(
      async ([index, each]) => {
        for (const pressed of each) {
          pad.buttons[index] = { pressed, value: Number(pressed) };
          await new Promise(requestAnimationFrame);
        }
      },
      [BUTTONS.indexOf(name), states],
    );

  return {
    hold: (name, isDown) => set(name, isDown),
    /** Takes names with spaces between them. */
    async tap(names) {
      for (const name of names.split(' ')) await set(name, true, false);
      await game.settle();
    },
    push: (axes) => page.evaluate((values) => (pad.axes = values), axes),
  };
}
