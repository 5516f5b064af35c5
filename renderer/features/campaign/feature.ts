import type { Feature } from '../feature';
import { addGroundsLayer } from '../festival';
import { greetNewYear, nextDesk, openTownHall } from './actions';
import { CUES } from './cues';
import { TownHallScreen } from './hall/town-hall';
import { CHAPTERS } from './handbook';
import { PANELS } from './hud/panels';
import { CAMPAIGN_LESSONS } from './lessons';
import { holdCeremony } from './realm/actions';
import { CeremonyScreen } from './realm/ceremony';
import { SettlementScreen } from './realm/settlement-screen';
import { celebrate } from './scene/celebrations';
import { SIGNS } from './scene/signs';
import { TownScene } from './scene/town-scene';
import { inspectTown } from './tools/look';
import { WORKSPACES } from './workspaces';

declare module '../../link/store' {
  interface Menus {
    townHall: true;
    settlement: true;
    ceremony: true;
  }
}

const townScene = new TownScene();

export const campaignFeature: Feature = {
  workspaces: WORKSPACES,
  panels: [...PANELS, ...SIGNS],
  screens: { townHall: TownHallScreen, settlement: SettlementScreen, ceremony: CeremonyScreen },
  lessons: { campaign: CAMPAIGN_LESSONS },
  chapters: CHAPTERS,
  cues: CUES,
  keyHandlers: [
    { action: 'desk', where: ['grounds'], run: nextDesk },
    { action: 'townHall', where: ['grounds'], run: () => openTownHall() },
  ],
  inspect: inspectTown,
  start: () => addGroundsLayer(townScene),
  onEvent(event) {
    if (event.type === 'townBuilt') townScene.fresh.add(event.building.id);
    celebrate(event);
    greetNewYear(event);
    holdCeremony(event);
  },
};
