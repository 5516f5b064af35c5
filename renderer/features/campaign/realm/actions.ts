/** Going to a settlement, and opening the realm's screens. */

import type { Settlement } from '#shared/campaign/realm';
import { areaOfPlot, centreOf } from '#shared/grid';
import type { GameEvent } from '#shared/protocol/events';
import { view } from '../../../engine/camera';
import { openMenu, setSpeed } from '../../../link/actions';
import { dropToastOf } from '../../../link/feed';
import { presentation } from '../../../link/presentation';
import { useStore } from '../../../link/store';
import { concertOn } from '../../festival';
import { chooseTownTool, CLOSE_UP_METRES, leaveMenusFor } from '../actions';
import { type Desk, type TownStore, useTown } from '../store';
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

export function openCeremony(ceremony: TownStore['ceremony']): void {
  useTown.setState({ ceremony });
  openMenu('ceremony');
}

/** Opens the ceremony when an act begins or the campaign is won, on top of any menu that is already open. */
export function holdCeremony(event: GameEvent): void {
  if (event.type === 'campaignWon') useTown.setState({ lastConcert: concertOn(event.day) });
  if ((event.type !== 'actStarted' && event.type !== 'campaignWon') || !presentation.interrupts) return;
  dropToastOf(event);
  openCeremony(event.type === 'actStarted' ? event.newAct : 'finale');
}

/** The first hints are many, and the day's choices would pass while they are read. */
function openFirstScene(): void {
  const { showHints, hintsDone } = useStore.getState().settings;
  if (showHints && !hintsDone.includes('speed')) setSpeed(0);
  openCeremony(1);
}

/** No event begins Act 1, so its scene waits for the next world, and opens if that is a campaign in its first year. */
export function awaitFirstScene(): void {
  const stop = useStore.subscribe(({ shown }, before) => {
    if (shown?.worldId === before.shown?.worldId) return;
    stop();
    if (shown?.campaign?.town.year === 0 && presentation.interrupts) queueMicrotask(openFirstScene);
  });
}
