import { FIGURES } from './recorded/figures';
import { corridorSpeed } from './walking';

const DENSITIES = [0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5];
const x = (density) => (60 + density * 90).toFixed(1);
const y = (speed) => (290 - speed * 180).toFixed(1);
const label = (left, top, text, anchor = 'middle') =>
  `<text x="${left}" y="${top}" text-anchor="${anchor}">${text}</text>`;

/** Measured corridor speeds over the recorded ones, as SVG. */
export function speedPlot(seeds) {
  const recorded = FIGURES.flatMap(([name, real, tolerance]) => {
    const density = /^m\/s one way at ([\d.]+)/.exec(name)?.[1];
    return density
      ? [`M${x(density)} ${y(real - tolerance)}V${y(real + tolerance)}M${x(density)} ${y(real)}m-9 0h18`]
      : [];
  });
  const dots = DENSITIES.flatMap((density) =>
    seeds.map((seed) => `<circle cx="${x(density)}" cy="${y(corridorSpeed(seed, density))}" r="4"/>`),
  );
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 580 340" font-family="sans-serif" font-size="13">',
    '<rect width="580" height="340" fill="#fff"/>',
    ...[0, 0.5, 1, 1.5].map(
      (speed) => `<path d="M60 ${y(speed)}H560" stroke="#ddd"/>${label(52, Number(y(speed)) + 4, speed, 'end')}`,
    ),
    ...[0, 1, 2, 3, 4, 5].map((density) => label(x(density), 308, density)),
    `<path d="${recorded.join('')}" fill="none" stroke="#1d2145" stroke-width="2"/>`,
    `<g fill="#f2695c" fill-opacity="0.7">${dots.join('')}</g>`,
    label(310, 330, 'People per m²'),
    `<g transform="rotate(-90)">${label(-155, 18, 'Metres per second')}</g>`,
    label(555, 45, 'Crosses: recorded people. Dots: the game in a 6 m corridor, by seed.', 'end'),
    '</svg>\n',
  ].join('\n');
}
