/**
 * Runs in the page. Drawing the scene in software would take both of a small machine's cores, so this leaves the canvas
 * alone until `encoreSparing.paintNextFrame()` is called, or the game takes a picture of its own.
 *
 * Input, the scene and its labels are still brought up to date on every frame. Three still goes through the scene several
 * times a second and on `encoreSparing.visitNextFrame()`, so every shader is compiled and what it draws is counted.
 */
export function drawSparingly() {
  const VISIT_EVERY_MS = 150;
  const { painter, view } = encoreProbe;
  const { projector, renderer } = painter;
  let isPainting = false;
  let shoots = 0;
  let nextVisitMs = 0;

  const context = renderer.getContext();
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const call = context[name].bind(context);
    // What is drawn off screen, such as the lamplight, may be kept for later frames.
    context[name] = (...args) => void ((isPainting || shoots > 0 || renderer.getRenderTarget()) && call(...args));
  }

  const draw = projector.draw.bind(projector);
  projector.draw = (...args) => {
    // Three would have done this, and picking depends on it.
    if (shoots === 0 && performance.now() < nextVisitMs) return view.camera.updateMatrixWorld();
    draw(...args);
    isPainting = false;
    nextVisitMs = performance.now() + VISIT_EVERY_MS;
  };

  const shoot = painter.shoot.bind(painter);
  painter.shoot = (...args) => (shoots++, shoot(...args).finally(() => shoots--));

  window.encoreSparing = {
    visitNextFrame: () => void (nextVisitMs = 0),
    paintNextFrame: () => void ([isPainting, nextVisitMs] = [true, 0]),
  };
}
