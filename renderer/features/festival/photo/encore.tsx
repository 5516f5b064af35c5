/** A concert that is over, shown again behind a story: its crowd dances on the spot, and its lights and music play. */

import { dayAt } from '#shared/clock';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { enterWorkspace, useHand } from '../../../input/workspace';
import { type Shown, shownNow, useStore } from '../../../link/store';
import type { Workspace } from '../../feature';
import { groundsPicture } from '../scene/picture';
import { GROUNDS } from '../setting';
import { lookTool } from '../tools/look';
import { during, isHeadlinerHeard, type Moment, momentOf } from './moment';
import { aimAtTheStage, DUSK_HOUR } from './poster';

const ENCORE = 'encore';
/** A little higher than a poster's view, to hold more of the crowd, and off to one side, to leave room for the story. */
const SHOT = { pitch: 0.28, shareOfPoster: 0.85, aside: 0.33 };

export type Concert = Moment;

/** The fullest moment of the latest headliner's set. */
let latest: Concert | null = null;
let showing: Concert | null = null;

const dayOf = ({ hud }: Shown): number => dayAt(hud.time);

export function watchForConcerts(): void {
  useStore.subscribe(({ shown }) => {
    if (shown?.worldId !== latest?.shown.worldId) latest = null;
    if (!shown || !isHeadlinerHeard(shown)) return;
    if (!latest || dayOf(latest.shown) < dayOf(shown) || shown.hud.attendees >= latest.shown.hud.attendees)
      latest = momentOf(shown);
  });
}

/** Null if the window did not see that day's headliner, as when a game was loaded after the set. */
export const concertOn = (day: number): Concert | null => (latest && dayOf(latest.shown) === day ? latest : null);

/** Returns the way back. With no concert to show, it shows the stage as it now stands, at dusk. */
export function showConcert(concert: Concert | null): () => void {
  const [{ stance }, { workspaceId }, { worldId }] = [view, useHand.getState(), shownNow()];
  showing = concert && {
    ...concert,
    shown: { ...concert.shown, speed: 1, hud: { ...concert.shown.hud, alerts: [], hasFireworks: true } },
  };
  enterWorkspace(ENCORE);
  aimAtTheStage(concert?.shown ?? shownNow());
  const [{ centre, right }, viewMetres] = [view, view.viewMetres * SHOT.shareOfPoster];
  const aside = SHOT.aside * viewMetres;
  view.stance = {
    ...view.stance,
    centre: { x: centre.x - right.x * aside, z: centre.z - right.z * aside },
    pitch: SHOT.pitch,
    viewMetres,
  };
  return () => {
    showing = null;
    if (shownNow().worldId !== worldId) return;
    enterWorkspace(workspaceId);
    view.stance = stance;
  };
}

const TOOLS = [{ ...lookTool, use: () => undefined }];

export const encoreWorkspace: Workspace = {
  ...GROUNDS,
  id: ENCORE,
  setting: ENCORE,
  name: () => t('festival.heading'),
  picture: {
    scene: groundsPicture.scene,
    pools: groundsPicture.pools,
    framing: groundsPicture.framing,
    update: (now, frame) => during(showing ?? momentOf(now), (shown) => groundsPicture.update(shown, frame)),
    take: () => ({ hidesMarks: true, hour: showing ? undefined : DUSK_HOUR }),
  },
  mix: (now, heard) => during(showing ?? momentOf(now), (shown) => GROUNDS.mix(shown, heard)),
  isPicturedInSaves: false,
  Layout: () => <main />,
  tools: () => TOOLS,
};
