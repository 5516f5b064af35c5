/** A script cannot know ids, so it names things by a tile that they stand on. Each of these may throw a `StepFailure`. */

import type { Campaign } from '#main/simulation/campaign/state';
import type { World } from '#main/simulation/game/world';
import { townBuildingAt } from '#shared/campaign/lots';
import { type Settlement, settlementAt } from '#shared/campaign/realm';
import type { Cell } from '#shared/grid';
import type { Building } from '#shared/grounds/buildings';
import { buildingAt } from '#shared/grounds/grounds';
import type { TownBuilding } from '#shared/town/town';
import { StepFailure } from './errors';

function found<T>(thing: T | undefined, failure: string): T {
  if (thing === undefined) throw new StepFailure(failure);
  return thing;
}

export const campaignOf = ({ campaign }: World): Campaign =>
  found(campaign, 'only a campaign has a town: begin with reset_game campaign');

export const facilityOn = ({ grounds }: World, cell: Cell): Building =>
  found(buildingAt(grounds, cell), 'no facility stands on that tile');

export const townBuildingOn = (world: World, cell: Cell): TownBuilding =>
  found(townBuildingAt(campaignOf(world).town, cell), 'no town building stands on that tile');

export const settlementOf = (world: World, cell: Cell): Settlement =>
  found(settlementAt(campaignOf(world).realm, cell), 'no settlement has claimed that tile');
