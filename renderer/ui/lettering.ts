/** The fonts, for a canvas. The style sheets name the same ones. */

/** Noto Sans has what Fredoka lacks: Chinese, and some signs. */
export const fontOf = (weight: number, pixels: number): string =>
  `${weight} ${pixels}px Fredoka, 'Noto Sans SC Variable'`;

/** A font comes in parts, each fetched when a page first needs it. A canvas would not wait, and draws a stand-in. */
export const loadFontsFor = (text: string): Promise<unknown> =>
  Promise.all([400, 500, 600].map((weight) => document.fonts.load(fontOf(weight, 16), text)));
