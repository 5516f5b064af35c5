/** Finds what the player is aiming at in town, and opens it. */

import { townBuildingAt } from '#shared/campaign/lots';
import { settlementAt } from '#shared/campaign/realm';
import type { Cell } from '#shared/grid';
import type { TownBuilding, TownRecords } from '#shared/town/town';
import { pickByRoof, pickPerson } from '../../../engine/picking';
import { aim } from '../../../input/aim';
import { useInput } from '../../../input/store';
import { useStore } from '../../../link/store';
import { openResident, selectBuilding } from '../actions';
import { TOWN_MODELS } from '../models';
import { openSettlement } from '../realm/actions';
import { strollers } from '../scene/strollers';
import { useTown, isAtDesk } from '../store';

const TALLEST_METRES = 12;
/** A model's height is to the tip of its spire or chimney. Only this share of it is solid enough to aim at. */
const BULK_SHARE = 0.7;
const PERSON_SLACK_PIXELS = 10;

/** The mouse can point at a roof, whereas the cursor is always on the ground. */
export function buildingAimedAt(town: TownRecords, cell: Cell): TownBuilding | undefined {
  if (useInput.getState().cursor || !aim.mouse) return townBuildingAt(town, cell);
  return pickByRoof(aim.mouse, {
    tallestMetres: TALLEST_METRES,
    at: (each) => townBuildingAt(town, each),
    heightOf: ({ kind }) => BULK_SHARE * TOWN_MODELS[kind].heightMetres,
  });
}

/** Opens the resident, building or settlement that is aimed at. Returns whether there was one. */
export function inspectTown(): boolean {
  const campaign = useStore.getState().shown?.campaign;
  const { cell, chestPoint } = aim;
  if (!campaign || !cell || !chestPoint) return false;
  const building = buildingAimedAt(campaign.town, cell);
  const stroller = pickPerson(strollers.crowd, chestPoint, building ? 0 : PERSON_SLACK_PIXELS);
  const settlement = isAtDesk('realm') ? settlementAt(campaign.realm, cell) : undefined;
  if (stroller) openResident(strollers.residentIdOf(stroller.handle));
  else if (building) selectBuilding(building);
  else if (settlement) openSettlement(settlement.id);
  else useTown.setState({ buildingId: null });
  return Boolean(stroller ?? building ?? settlement);
}
