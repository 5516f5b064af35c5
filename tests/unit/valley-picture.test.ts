/** What the window works out for itself of a campaign's valley: the road tools' previews, and what is drawn. */

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { laneCount, surveyOf } from '#main/simulation/campaign/ways/survey';
import { campaignView } from '#main/simulation/game/views/campaign';
import { createCampaign } from '#main/simulation/game/world';
import { Terrain } from '#shared/content/terrain';
import { ALL_KINDS, BLUEPRINTS, lotOf } from '#shared/content/town-buildings';
import { areaOfCell, cellOf, overlaps, TILE_METRES, tileAt, tilesIn, tileUnder } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import { Tile } from '#shared/grounds/grounds';
import { inEnglish } from '#shared/text/translate';
import { TOWN_MODELS } from '../../renderer/features/campaign/models';
import { bridgesOf } from '../../renderer/features/campaign/scene/crossings';
import { earthworksOf } from '../../renderer/features/campaign/scene/earthworks';
import { lanePatches } from '../../renderer/features/campaign/scene/lane-lines';
import { bannersBeside, placesBeside } from '../../renderer/features/campaign/scene/last-concert';
import { areasOf, toLayRoad, toTakeUpRoad } from '../../renderer/features/campaign/tools/road-intents';
import { toBuild } from '../../renderer/features/campaign/tools/town-intents';
import { at } from '../support/cells';
import { inAct } from '../support/realms';
import { must, refusalOf, script } from '../support/worlds';

/** A copy, as the window is sent one. */
const valleyOf = (world) => ({
  ...structuredClone(campaignView(world, world.campaign)),
  terrain: world.grounds.terrain,
  owners: world.grounds.owners,
});
const lanesIn = (world) => laneCount(surveyOf(world.campaign, world.grounds));

describe('a preview', () => {
  it('of a road promises the price and the lanes that laying it, or taking it up, then gives', () => {
    const world = inAct(1);
    world.campaign.realm.spans = 99;
    for (const [intend, from, to, lanes] of [
      [toLayRoad, at(-52, 28), at(-20, 28), 0],
      [toLayRoad, at(-30, 30), at(-1, 28), 1],
      [toLayRoad, at(14, -52), at(14, -5), 1],
      [toTakeUpRoad, at(-30, 20), at(-30, 26), -2],
    ]) {
      const { command, hint } = intend(valleyOf(world), { from, to });
      const [before, coins] = [lanesIn(world), world.campaign.town.treasury.coins];
      must(world, command);
      expect([lanesIn(world) - before, hint.params.lanes]).toEqual([lanes, Math.abs(lanes)]);
      expect(inEnglish(hint)).toContain(`: ${Math.abs(world.campaign.town.treasury.coins - coins)} coins`);
    }
  });

  it('marks exactly the tiles that would change', () => {
    const tiles = fc.uniqueArray(
      fc.tuple(fc.nat(5), fc.nat(5)).map(([x, z]) => tileAt(x, z)),
      { size: 'large' },
    );
    const sorted = (list) => list.toSorted((a, b) => a - b);
    fc.assert(fc.property(tiles, (some) => void expect(sorted(areasOf(some).flatMap(tilesIn))).toEqual(sorted(some))));
    expect(areasOf(tilesIn({ x: 3, z: 4, width: 9, depth: 20 }))).toEqual([{ x: 3, z: 4, width: 9, depth: 20 }]);
  });

  it('of a building warns only if its lot would close a lane', () => {
    const world = script(inAct(3), 'stake_out -13 39\ntown_build lodge -11 41\nsend_settlers -13 39');
    const [across, aside] = [at(-20, 27), at(-18, 34)].map((cell) => toBuild(valleyOf(world), 'cottage', cell, 0));
    expect([across.refusal, aside.refusal, aside.hint.id]).toEqual([null, null, expect.stringMatching(/build/)]);
    const before = lanesIn(world);
    must(world, across.command);
    expect(inEnglish(across.hint)).toContain(`closes ${before - lanesIn(world)} lanes`);
  });
});

it('nothing is built on the railway', () => {
  const world = script(createCampaign(1), 'set_act 2\nset_treasury 9000\nstake_out 39 -65');
  const site = { kind: 'lodge', ...at(41, -59), facing: 'south' };
  for (const tile of tilesIn(lotOf(site))) world.grounds.terrain[tile] = Terrain.meadow;
  expect(refusalOf(world, { type: 'buildInTown', site })).toBe('onRailway');
});

describe('the picture of the ways', () => {
  const valley = valleyOf(inAct(1));
  const walked = valley.stops.flatMap(({ lanes }) => lanes.flat());
  const drive = { ...at(-70, 25), width: 14, depth: 3 };
  const isWet = (tile) => valley.terrain[tile] === Terrain.water;

  it('has a deck or cleared ground under every step of every lane outside town, and no railing across one', () => {
    const { decks, railings, piers, ends } = bridgesOf(valley.realm.roads, valley.terrain, (tile) =>
      walked.includes(tile),
    );
    const { cleared } = earthworksOf(valley, valley, drive);
    expect(walked.filter(isWet).toSorted()).toEqual(decks.map(({ x, z }) => tileUnder(x, z)).toSorted());
    expect(valley.stops[0].lanes.flat().filter((tile) => !cleared.has(tile))).toEqual([]);
    const beyond = ({ x, z, facing }) => tileUnder(x + facing.x * TILE_METRES, z + facing.z * TILE_METRES);
    expect([[...railings, ...piers].map(beyond).filter((tile) => walked.includes(tile)), ends.length]).toEqual([[], 4]);
  });

  it('shows a flood over the banks, but never where fans still walk', () => {
    const floodedIn = (areBridgesClosed) =>
      [...earthworksOf({ ...valley, areBridgesClosed }, valley, drive).cover]
        .filter(([tile, kind]) => kind === Terrain.water && !isWet(tile))
        .map(([tile]) => tile);
    expect(floodedIn(false)).toEqual([]);
    expect(floodedIn(true).length).toBeGreaterThan(1000);
    expect(floodedIn(true).filter((tile) => walked.includes(tile))).toEqual([]);
  });

  it('tells a lane through town by its dashes, and not by colour alone', () => {
    const [round, through] = valley.stops.map(
      ({ lanes: [lane] }) => lanePatches([{ lanes: [lane] }]).length / (lane.length - 1),
    );
    expect([round, through]).toEqual([1, expect.closeTo(0.5, 1)]);
  });
});

it('at the last concert, everyone has a place of their own on open ground, and the banners clear the stage', () => {
  const { grounds } = inAct(1);
  const stage = grounds.buildings.find(({ kind }) => kind === 'stage');
  const [places, banners] = [placesBeside(stage, grounds, 150), bannersBeside(stage, ['red', 'blue'])];
  const isInTheWay = ({ x, z }) => [Tile.building, Tile.fence, Tile.barrier].includes(grounds.tiles[tileUnder(x, z)]);
  expect(new Set(places.map(({ x, z }) => `${x} ${z}`)).size).toBe(150);
  expect(places.filter(isInTheWay)).toEqual([]);
  const stands = banners.map(({ x, z }) => cellOf(tileUnder(x, z)));
  expect(stands.filter((cell) => overlaps(areaOfCell(cell), footprintOf(stage)))).toEqual([]);
  expect(banners.map(({ tint }) => tint)).toEqual(['red', 'red', 'blue', 'blue']);
});

it.each(ALL_KINDS)('the model of the %s keeps to its lot, and is as tall as its row says', (kind) => {
  const geometry = TOWN_MODELS[kind].model();
  geometry.computeBoundingBox();
  const { min, max } = geometry.boundingBox;
  expect(Math.max(-min.x, -min.z, max.x, max.z)).toBeLessThanOrEqual((BLUEPRINTS[kind].tiles * TILE_METRES) / 2 + 0.1);
  expect(max.y).toBeCloseTo(TOWN_MODELS[kind].heightMetres, 0);
});
