/** The picture of the land, short of drawing it. */

import { afterEach, describe, expect, it } from 'vitest';
import { TICKS_PER_MINUTE, timeOn } from '#shared/clock';
import { FACILITY_KINDS, isDressing } from '#shared/content/facilities';
import { DRESSING_STYLES } from '#shared/content/facility';
import { BY_COACH, SCENERIES } from '#shared/content/landscape';
import { Terrain } from '#shared/content/terrain';
import { cellOf, cellsOf, TILE_COUNT, tileAt, tileUnder } from '#shared/grid';
import { groundsFrom } from '#shared/grounds/grounds';
import { heightAt, heightsFrom } from '#shared/grounds/heights';
import { startingLayout } from '#shared/grounds/starting-layout';
import { view } from '../../renderer/engine/camera';
import { landGeometry } from '../../renderer/engine/land-geometry';
import { relief } from '../../renderer/engine/relief';
import { fillArea, valueUnder } from '../../renderer/features/festival/land/chart';
import { Surveyor } from '../../renderer/features/festival/land/lie';
import { housesOn, lotsOf } from '../../renderer/features/festival/land/lots';
import { outskirtsOf } from '../../renderer/features/festival/land/outskirts';
import { routeOf } from '../../renderer/features/festival/land/routes';
import { progressAt } from '../../renderer/features/festival/land/transit';
import { woodsOf } from '../../renderer/features/festival/land/woods';
import { itemsOf } from '../../renderer/features/festival/scene/buildings';

const area = (x, z, width, depth) => ({ x, z, width, depth });
const GROUNDS = area(104, 104, 52, 52);

/** The starting grounds in a scenery, with rectangles of terrain painted on in order. */
function shownWith(scenery, ...strokes) {
  const layout = startingLayout();
  for (const [kind, where] of strokes) fillArea(layout.terrain, where, Terrain[kind]);
  const hud = { landscape: { scenery, arrivals: BY_COACH }, tour: {}, sandbox: null };
  return { grounds: groundsFrom(layout), seed: 1, campaign: null, hud };
}
const lieOf = (...site) => new Surveyor().survey(shownWith(...site));

describe('relief', () => {
  const heights = heightsFrom(
    Uint8Array.from({ length: TILE_COUNT }, (_, tile) =>
      Math.max(0, Math.round(12 - Math.hypot(cellOf(tile).x - 130, cellOf(tile).z - 130) / 2)),
    ),
  );
  afterEach(() => relief.show(undefined, GROUNDS));

  function lookAtTheHill() {
    relief.show(heights, GROUNDS);
    view.resize(1280, 720);
    view.keepNear(GROUNDS, { closest: 10, margin: 100, stray: 40 });
    view.reset({ x: 250, z: 255 }, 80);
  }

  it('picks the point that is drawn under a pixel, from every side', () => {
    lookAtTheHill();
    for (const yaw of [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2)) {
      view.yaw = yaw;
      for (const x of [215, 240, 261, 290]) {
        const picked = view.groundAt(view.screenAt({ x, z: 270 }, 2), 2);
        expect(Math.hypot(picked.x - x, picked.z - 270)).toBeLessThan(0.01);
      }
    }
  });

  it('keeps the land under the pointer still through a zoom', () => {
    lookAtTheHill();
    const held = view.groundAt({ x: 900, y: 200 });
    view.zoomBy(2, { x: 900, y: 200 });
    expect(view.screenAt(held).x).toBeCloseTo(900, 1);
    expect(view.screenAt(held).y).toBeCloseTo(200, 1);
  });

  it('is level for a picture that says nothing of it', () => {
    relief.show(heights, GROUNDS);
    relief.settle();
    expect(relief.isLevel).toBe(false);
    relief.settle();
    expect(relief.isLevel).toBe(true);
  });

  it('spends its vertices on the hill, and shades nothing beyond it', () => {
    const { position, normal } = landGeometry(heights, GROUNDS, 2600).attributes;
    expect(position.count).toBeLessThan(70 * 70);
    for (let vertex = 0; vertex < position.count; vertex++) {
      const at = { x: position.getX(vertex), z: position.getZ(vertex) };
      const isFar = Math.max(Math.abs(at.x - 261), Math.abs(at.z - 261)) > 56;
      if (position.getY(vertex) !== heightAt(heights, at) || (isFar && normal.getY(vertex) < 1))
        expect.fail(`The land is wrong at ${at.x}, ${at.z}`);
    }
  });
});

describe('a new map', () => {
  it('leaves the lie of the land alone as the tide comes in, but not when the terrain or the scenery changes', () => {
    const [surveyor, shore] = [new Surveyor(), area(104, 140, 52, 10)];
    const lie = surveyor.survey(shownWith('beach', ['shoal', shore]));
    const later = [
      shownWith('beach', ['shallows', shore]),
      shownWith('beach', ['water', shore]),
      shownWith('island', ['water', shore]),
    ].map((shown) => surveyor.survey(shown));
    expect(later.map((each) => [lie, ...later].indexOf(each))).toEqual([0, 2, 3]);
  });
});

describe('the outskirts', () => {
  it.each(SCENERIES)('of the %s cover nothing real, and come nowhere that people walk', (scenery) => {
    const lie = lieOf(scenery, ['railway', area(80, 0, 2, 260)], ['mud', area(150, 60, 30, 30)]);
    const { terrain, ornaments } = outskirtsOf(lie);
    const isKept = (tile) => lie.room[tile] === 0 || lie.terrain[tile] !== Terrain.meadow;
    expect(terrain.findIndex((kind, tile) => isKept(tile) && kind !== lie.terrain[tile])).toBe(-1);
    expect(ornaments.filter((at) => valueUnder(lie.room, at) === 0)).toEqual([]);
  });
});

describe('what blocks the way', () => {
  const block = [
    ['house', area(110, 110, 23, 9)],
    ['house', area(110, 119, 7, 5)],
    ['meadow', area(120, 112, 2, 3)],
  ];

  it('has one building on each tile of house', () => {
    const lie = lieOf('city', ...block);
    const covered = new Uint8Array(TILE_COUNT);
    for (const { x, z } of lotsOf(lie, lie.terrain).flatMap((lot) => [...cellsOf(lot)])) covered[tileAt(x, z)]++;
    expect(covered.findIndex((lots, tile) => lots !== Number(lie.terrain[tile] === Terrain.house))).toBe(-1);
  });

  it('is lower in front of the crowd than behind it', () => {
    const lie = lieOf('city', ['house', area(60, 104, 49, 52)]);
    const tallestFacing = (away) => {
      const [house] = housesOn(lie, [area(104, 110, 5, 5)], away, false);
      return Math.max(...house.model().attributes.position.array.filter((_, index) => index % 3 === 1));
    };
    expect(tallestFacing({ x: 1, z: -1 })).toBeLessThan(4.5);
    expect(tallestFacing({ x: -1, z: -1 })).toBeGreaterThan(8);
  });

  it('shows even a lone rock', () => {
    const rocks = Array.from({ length: 12 }, (_, rock) => area(108 + 3 * rock, 110 + rock, 1, 1));
    const lie = lieOf('hillside', ...rocks.map((rock) => ['rock', rock]));
    const drawn = woodsOf(lie, undefined, { isTaken: () => false, isVacant: () => false }, false);
    expect(new Set(drawn.map(({ x, z }) => tileUnder(x, z)))).toEqual(new Set(rocks.map(({ x, z }) => tileAt(x, z))));
  });
});

describe('trains and ferries', () => {
  it('stand at their stop when the fans get off, and do not come after closing', () => {
    for (const everyMinutes of [10, 40, 180]) {
      const [arrivals, period] = [{ by: 'train', everyMinutes }, everyMinutes * TICKS_PER_MINUTE];
      expect(progressAt(2 * period - 10, arrivals)).toBeLessThan(0);
      expect(progressAt(2 * period + 1, arrivals)).toBe(0);
      expect(progressAt(timeOn(1, 4) + 1, arrivals)).toBeNull();
    }
  });

  it('stop as near the gate as their line goes, and need one', () => {
    const lie = lieOf('farm', ['railway', area(90, 0, 2, 260)], ['water', area(0, 0, 70, 260)]);
    const [train, ferry] = ['train', 'ferry'].map((by) => routeOf(lie, lie.terrain, by));
    expect(train.stop.x).toBe(182);
    expect(Math.abs(train.stop.z - 262)).toBeLessThan(3);
    expect(Math.hypot(ferry.stop.x - 140, ferry.stop.z - 262)).toBeLessThan(8);
    expect(ferry.way.x).toBeLessThan(0);
    expect(routeOf(lie, new Uint8Array(TILE_COUNT), 'ferry')).toBeNull();
  });
});

describe('dressing', () => {
  it('has a model of its own in each style', () => {
    const sites = FACILITY_KINDS.filter(isDressing).flatMap((kind) =>
      [undefined, ...DRESSING_STYLES].map((style) => ({ kind, style, x: 110, z: 110, facing: 'west' })),
    );
    const shapes = itemsOf(sites).map(({ model }) => model().attributes.position.array.join());
    expect(new Set(shapes).size).toBe(sites.length);
  });
});
