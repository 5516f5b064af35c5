/** Going to a settlement, and opening the realm's screens. */

import type { Settlement } from '#shared/campaign/realm';
import { areaOfPlot, centreOf } from '#shared/grid';
import type { GameEvent } from '#shared/protocol/events';
import { view } from '../../../engine/camera';
import { openMenu } from '../../../link/actions';
import { presentation } from '../../../link/presentation';
import { chooseTownTool, CLOSE_UP_METRES, leaveMenusFor } from '../actions';
import { type Desk, useTown } from '../store';
import type { TownTool } from '../tools/table';

export function lookAtSettlement({ id, claimedTerritories }: Settlement, viewMetres = CLOSE_UP_METRES): void {
  useTown.setState({ settlementId: id });
  view.lookAt(centreOf(areaOfPlot(claimedTerritories[0])), viewMetres);
}

export function openSettlement(settlementId: number): void {
  useTown.setState({ settlementId });
  openMenu('settlement');
}

/** From a menu to the settlement itself, with a tool in hand. */
export function workOn(settlement: Settlement, desk: Desk, tool: TownTool): void {
  leaveMenusFor(desk);
  chooseTownTool(tool);
  lookAtSettlement(settlement, tool === 'claim' ? 2 * CLOSE_UP_METRES : CLOSE_UP_METRES);
}

/** Opens the ceremony when an act begins or the campaign is won, on top of any menu that is already open. */
export function holdCeremony(event: GameEvent): void {
  if ((event.type !== 'actStarted' && event.type !== 'campaignWon') || !presentation.interrupts) return;
  useTown.setState({ ceremony: event.type === 'actStarted' ? event.newAct : 'finale' });
  openMenu('ceremony');
}
