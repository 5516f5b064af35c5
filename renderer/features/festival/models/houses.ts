/** The buildings that were there first. One is made to measure for each size of lot, in its scenery's style. */

import type { BufferGeometry } from 'three';
import { SIDES, TINT, type Triple } from '../../../engine/models/kit';
import { type Pair, Site } from '../../../engine/models/site';
import { FESTIVE, noise, oneOf, PAINT } from '../../../engine/palette';

export const STOREY_METRES = 2.7;

/** A roof's outline from its eave to its ridge, as shares of its half-width and its rise. */
const OUTLINES = {
  gable: [
    [1, 0],
    [0, 1],
  ],
  gambrel: [
    [1, 0],
    [0.62, 0.7],
    [0, 1],
  ],
  barrel: [
    [1, 0],
    [0.85, 0.45],
    [0.6, 0.78],
    [0.3, 0.95],
    [0, 1],
  ],
} satisfies Record<string, Pair[]>;

type Trim = 'chimney' | 'timbers' | 'awning' | 'barnDoor' | 'boards' | 'beams' | 'tank' | 'dome' | 'band';

interface Style {
  walls: string[];
  roofs: string[];
  /** A hipped roof slopes at its ends too. */
  roof: keyof typeof OUTLINES | 'hipped' | 'flat';
  /** The roof's rise for each metre from eave to ridge. */
  pitch: number;
  /** The least and the most, where it would hide nobody. */
  storeys: Pair;
  /** A block is cut into lots of about this many tiles to a side. */
  lotTiles: number;
  /** How far apart its windows are. */
  bayMetres: number;
  trims: Trim[];
}

const style = (
  roof: Style['roof'],
  pitch: number,
  storeys: Pair,
  lotTiles: number,
  bayMetres: number,
  ...trims: Trim[]
) => ({ roof, pitch, storeys, lotTiles, bayMetres, trims });

export const HOUSE_STYLES = {
  cottage: {
    ...style('gable', 0.75, [1, 2], 4, 2.6, 'chimney'),
    walls: [PAINT.cream, '#f6e3c8', '#f3d9d0'],
    roofs: ['#e0705c', '#6a74a8'],
  },
  thatch: {
    ...style('hipped', 0.9, [1, 2], 4, 2.6, 'chimney', 'timbers'),
    walls: [PAINT.cream, '#fbe6c4', '#f8d8d0'],
    roofs: ['#d9b264', '#c9705a'],
  },
  tenement: {
    ...style('flat', 0, [3, 5], 5, 2.6, 'tank', 'awning', 'band'),
    walls: ['#d98a70', '#e8d2b0', '#b9c2d8', '#e6b084', '#c9a0a8'],
    roofs: ['#636a90', '#a86a5c'],
  },
  townhouse: {
    ...style('gable', 0.75, [2, 3], 4, 2.4, 'chimney', 'awning'),
    walls: ['#f7c8a0', '#f4a6a0', '#a8d8d0', '#fbe69a', '#c4b8ec', '#a9cdf0'],
    roofs: ['#d96c52', '#b85c50'],
  },
  whitewash: {
    ...style('flat', 0, [1, 2], 3, 2.8, 'dome'),
    walls: [PAINT.white, '#fbf4e8'],
    roofs: ['#f1ebe0', '#e6eef5'],
  },
  hut: { ...style('gable', 0.65, [1, 1], 2, 2.6, 'boards'), walls: FESTIVE, roofs: [PAINT.cream, '#dfe5ee'] },
  chalet: {
    ...style('gable', 0.55, [1, 2], 4, 2.6, 'chimney', 'band'),
    walls: ['#b98558', '#a8744c', '#c99a68'],
    roofs: ['#5d6488', '#5f8a68'],
  },
  barn: {
    ...style('gambrel', 0.75, [1, 2], 7, 4, 'barnDoor'),
    walls: ['#cf5648', '#c25a48', '#b98558'],
    roofs: ['#7d849c', '#aab2c0'],
  },
  adobe: {
    ...style('flat', 0, [1, 2], 4, 3.2, 'beams'),
    walls: ['#e2a878', '#d8946a', '#edc096'],
    roofs: ['#edc9a0', '#dcae84'],
  },
  grandstand: {
    ...style('barrel', 0.22, [2, 3], 8, 2.2, 'band'),
    walls: ['#dfe2ec', '#cfd6e6'],
    roofs: ['#f4f6fb', '#6f9fdc'],
  },
  hangar: {
    ...style('barrel', 0.45, [2, 2], 13, 4, 'barnDoor'),
    walls: ['#b4c0b4', '#c3cad9'],
    roofs: ['#8fa89a', '#b9c2d2'],
  },
} satisfies Record<string, Style>;
export type HouseStyle = keyof typeof HOUSE_STYLES;

/** Its ridge runs along x. The sizes are in metres. */
export interface House {
  style: HouseStyle;
  long: number;
  short: number;
  storeys: number;
  variant: number;
  isFine: boolean;
}

const WINDOW = { lit: '#ffe2a0', dark: '#86a9c9', litShare: 0.55 };
const OVERHANG_METRES = 0.3;
const MOST_RISE_METRES = 5;

/** One wall, on a site whose origin is the middle of its foot. */
function facade(wall: Site, metres: number, side: number, { style: name, storeys, variant, isFine }: House): void {
  const { bayMetres, trims }: Style = HOUSE_STYLES[name];
  const [bays, height] = [
    Math.max(1, Math.floor(metres / (isFine ? bayMetres : 1.3 * bayMetres))),
    storeys * STOREY_METRES,
  ];
  const hasBarnDoor = trims.includes('barnDoor') && side % 2 === 1;
  for (let bay = 0; bay < (hasBarnDoor ? 0 : bays); bay++) {
    const x = ((bay + 0.5) / bays - 0.5) * metres;
    for (let storey = 0; storey < storeys; storey++) {
      const y = storey * STOREY_METRES + 1;
      if (storey === 0 && side % 2 === 0 && bay === Math.floor(bays / 2)) {
        wall.panel(
          name === 'whitewash' ? '#3f7fd0' : oneOf([PAINT.darkWood, PAINT.teal], noise(variant, side)),
          [x, 0.03, 0.06],
          [1, 2],
        );
        continue;
      }
      const isLit = noise(variant, side, bay, storey, metres) < WINDOW.litShare;
      if (isFine) wall.panel(name === 'whitewash' ? '#3f7fd0' : PAINT.white, [x, y - 0.12, 0.04], [1.24, 1.39]);
      wall.panel(isLit ? WINDOW.lit : WINDOW.dark, [x, y, 0.07], [1, 1.15], { glow: isLit ? 1.4 : 0 });
    }
    if (trims.includes('timbers') && bay > 0)
      wall.panel(PAINT.darkWood, [x - metres / bays / 2, 0.03, 0.04], [0.2, height]);
    if (trims.includes('beams')) wall.box(PAINT.darkWood, [x, height - 0.35, 0.2], [0.22, 0.22, 0.5]);
    if (trims.includes('awning') && isFine && side % 2 === variant) {
      const corner = (aside: number, out: number): Triple => [x + aside, 2.6 - 0.6 * out, 0.05 + 0.6 * out];
      wall.sheet(
        oneOf(FESTIVE, noise(metres, side)),
        [corner(-0.9, 0), corner(-0.9, 1), corner(0.9, 1), corner(0.9, 0)],
        { glow: 0.3 },
      );
    }
  }
  if (hasBarnDoor) {
    const [half, top] = [0.3 * metres, 0.85 * height];
    wall
      .panel(PAINT.cream, [0, 0.03, 0.04], [2 * half + 0.5, top + 0.25])
      .panel(TINT, [0, 0.03, 0.07], [2 * half, top], { shade: 0.75 });
    for (const lean of SIDES) wall.rod(PAINT.cream, [-lean * half, 0.1, 0.1], [lean * half, top, 0.1], 0.16);
    wall.panel(WINDOW.lit, [0, height + 0.3, 0.06], [1, 0.7], { glow: 1.4 });
  }
  if (trims.includes('boards')) for (const y of [0.4, 1.3, 2.2]) wall.panel(PAINT.white, [0, y, 0.02], [metres, 0.3]);
  if (trims.includes('band') || trims.includes('timbers'))
    wall.panel(trims.includes('band') ? PAINT.cream : PAINT.darkWood, [0, STOREY_METRES - 0.25, 0.05], [metres, 0.25]);
}

/** `top` is a site on the tops of the walls, for this and the other roofs. */
function flatRoof(top: Site, colour: string, { style: name, long, short, variant }: House): void {
  const { trims }: Style = HOUSE_STYLES[name];
  top.patch(colour, [0, 0.03, 0], [long - 0.7, short - 0.7]);
  if (Math.min(long, short) < 4) return;
  const aside = (variant - 0.5) * 0.35 * long;
  if (trims.includes('tank')) {
    top.box(TINT, [aside, 0, 0.1 * short], [2, 1, 1.6], { shade: 0.92 });
    if (variant === 0) top.post(PAINT.wood, [-aside, 0, -0.15 * short], [0.7, 1.3, 0.7], 6);
    else top.post(WINDOW.dark, [-aside, 0.03, 0], [1.4, 0.7, 0], 4, { glow: 0.8 });
  }
  if (trims.includes('dome') && variant === 0)
    top.blob('#3f8fdc', [0, 0, 0], [0.33 * short, 0.3 * short, 0.33 * short], 10);
  else if (!trims.includes('tank')) top.box(TINT, [aside, 0, 0], [0.3 * long, 0.8, 0.45 * short], { shade: 1.04 });
}

function pitchedRoof(top: Site, colour: string, { style: name, long, short, variant }: House): void {
  const { roof, pitch, trims }: Style = HOUSE_STYLES[name];
  const [end, eave] = [long / 2 + OVERHANG_METRES, short / 2 + OVERHANG_METRES];
  const rise = Math.min(MOST_RISE_METRES, pitch * eave);
  const outline: Pair[] = roof === 'gambrel' || roof === 'barrel' ? OUTLINES[roof] : OUTLINES.gable;
  const ridgeEnd = roof === 'hipped' ? end - 0.7 * eave : end;
  for (const half of [top, top.at([0, 0, 0], 2)]) {
    const corner = ([out, up]: Pair, side: number): Triple => [
      side * (up === 1 ? ridgeEnd : end),
      up * rise - 0.1,
      out * eave,
    ];
    outline.slice(1).forEach((upper, index) => {
      const lower = outline[index];
      half.face(colour, [corner(lower, -1), corner(lower, 1), corner(upper, 1), corner(upper, -1)], {
        shade: 0.95 + 0.04 * index,
      });
    });
    if (roof === 'hipped')
      half.face(colour, [
        [end, -0.1, eave],
        [end, -0.1, -eave],
        [ridgeEnd, rise - 0.1, 0],
      ]);
    else {
      const slope = outline.map(([out, up]): Pair => [(out * short) / 2, up * (rise - 0.12)]);
      half.at([long / 2, 0, 0], 1).shape(TINT, 0, [
        ...slope,
        ...slope
          .toReversed()
          .slice(1)
          .map(([x, y]): Pair => [-x, y]),
      ]);
    }
  }
  top.box(colour, [0, rise - 0.2, 0], [2 * ridgeEnd, 0.2, 0.4], { shade: 0.85 });
  if (trims.includes('chimney') && long > 2)
    top.box('#b5705a', [(variant - 0.5) * 0.7 * ridgeEnd, 0.5 * rise, 0.5], [0.7, 0.5 * rise + 0.6, 0.7]);
}

export function houseModel(house: House): BufferGeometry {
  const { roof, roofs }: Style = HOUSE_STYLES[house.style];
  // A little short of its lot, so that the walls of two neighbours do not flicker through each other.
  const [long, short, height] = [house.long - 0.16, house.short - 0.16, house.storeys * STOREY_METRES];
  // Low darkens a model's lowest vertices. A plinth keeps that from fading up the whole wall.
  const site = new Site()
    .box(TINT, [0, 0, 0], [long, 0.9, short], { shade: 0.93 })
    .box(TINT, [0, 0.9, 0], [long, height - 0.9, short]);
  for (let side = 0; side < 4; side++) {
    const [metres, out] = side % 2 === 0 ? [long, short / 2] : [short, long / 2];
    facade(site.at([0, 0, 0], side).at([0, 0, out]), metres, side, house);
  }
  (roof === 'flat' ? flatRoof : pitchedRoof)(site.at([0, height, 0]), roofs[house.variant], { ...house, long, short });
  return site.build();
}

/** A tile of front garden, walled and planted so that nobody would try to walk through it. */
export const gardenModel = (): BufferGeometry =>
  new Site()
    .box(TINT, [0, 0, 0], [2, 0.5, 2])
    .patch('#4f9a5c', [0, 0.52, 0], [1.7, 1.7])
    .blob('#62b468', [0, 0.5, 0], [0.8, 0.4, 0.8], 5)
    .build();
