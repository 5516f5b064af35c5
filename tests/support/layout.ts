/** Runs in the page. Lists the texts that end in “…” for want of room, but for names, which can be of any length. */
export function shortenedTexts() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  return [...root.querySelectorAll('*')]
    .filter((element) => element.checkVisibility() && element.scrollWidth > element.clientWidth + 1)
    .filter((element) => getComputedStyle(element).textOverflow === 'ellipsis')
    .filter((element) => !element.matches('.set-name, .artist > .facts > strong'))
    .map((element) => `${element.className || element.tagName} “${element.textContent}” is cut short`);
}

/** Runs in the page. Lists whatever overlaps, is cut off, or lies outside the window. */
export function layoutFaults() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main');
  const nameOf = (element) => `${element.className || element.tagName} “${element.textContent.slice(0, 24)}”`;
  // These float over the scene on purpose.
  const all = [root, ...root.querySelectorAll('*')].filter(
    (element) =>
      element.checkVisibility() &&
      !element.closest('svg, option, .scene-label, .pointer-hint, .toasts, .unseen, .chart > div'),
  );
  const faults = [];

  const isInList = (element) => element.parentElement.closest('.timeline, .save-list, .scrolling, .notices');
  for (const element of all) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (!isInList(element) && (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)) {
      faults.push(`${nameOf(element)} is outside the window`);
    }
    const isTooWide =
      element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1 && style.textOverflow !== 'ellipsis';
    const isTooTall =
      style.overflowY !== 'visible' &&
      element.scrollHeight > element.clientHeight + 1 &&
      !element.matches('.timeline, .save-list, .scrolling, .notices');
    if ((isTooWide && !element.querySelector('.legend')) || isTooTall)
      faults.push(`${nameOf(element)} does not hold its content`);
  }

  const boxes = all.filter(
    (element) => element.matches('.panel, .hint, .legend, button, input, select, figure, p, h1') && !isInList(element),
  );
  for (const [index, first] of boxes.entries()) {
    for (const second of boxes.slice(index + 1)) {
      const [a, b] = [first, second].map((element) => element.getBoundingClientRect());
      const overlap = Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
      if (overlap > 1 && !first.contains(second)) faults.push(`${nameOf(first)} overlaps ${nameOf(second)}`);
    }
  }
  return faults;
}

/** Runs in the page, at 1280 × 720. The share of the window that no panel covers. */
export function sceneShare() {
  const points = Array.from({ length: 160 * 90 }, (_, index) => [
    8 * (index % 160) + 4,
    8 * Math.floor(index / 160) + 4,
  ]);
  return points.filter(([x, y]) => document.elementFromPoint(x, y).matches('.scene')).length / points.length;
}
