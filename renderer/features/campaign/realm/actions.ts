import type { Settlement } from '#shared/campaign/realm';
import { areaOfPlot, centreOf } from '#shared/grid';
import type { GameEvent } from '#shared/protocol/events';
import { view } from '../../../engine/camera';
import { openMenu } from '../../../link/actions';
import { feed } from '../../../link/feed';
import { CLOSE_UP_METRES, chooseTownTool, leaveMenusFor } from '../actions';
import { type Desk, useTown } from '../store';
import type { TownTool } from '../tools/guide';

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

/** It opens over whatever else has, unless a script is playing. */
export function holdCeremony(event: GameEvent): void {
  if ((event.type !== 'actStarted' && event.type !== 'campaignWon') || feed.scriptMs !== null) return;
  useTown.setState({ ceremony: event.type === 'actStarted' ? event.newAct : 'finale' });
  openMenu('ceremony');
}
