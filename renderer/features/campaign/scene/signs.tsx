/** Labels over what is happening in the valley: building sites, closed bridges and the residents at the last concert. */

import { Terrain } from '#shared/content/terrain';
import { lotOf } from '#shared/content/town-buildings';
import { centreOf, centreOfTile, neighboursOf } from '#shared/grid';
import { t } from '#shared/text/translate';
import { isBeingBuilt } from '#shared/town/town';
import { PAINT } from '../../../engine/palette';
import { SceneLabel, useFirstInView } from '../../../engine/scene-label';
import { useShown } from '../../../link/store';
import type { Panel } from '../../feature';
import { titleOf } from '../describe';
import { CORE_COLOUR } from '../realm/colours';
import { OWN_DESKS, useCampaign } from '../store';
import { ProspectSigns } from '../tools/prospects';
import { StopSigns } from '../tools/ways-options';
import { concertStageOf, haveGuestsCome, wingsOf } from './last-concert';
import { isOutAndAbout } from './strollers';

const MOST_SITES = 6;

function SiteSigns() {
  const campaign = useCampaign();
  const sites = campaign?.town.buildings.filter(isBeingBuilt) ?? [];
  return useFirstInView(sites, MOST_SITES, (site) => centreOf(lotOf(site))).map((site) => (
    <SceneLabel key={site.id} at={centreOf(lotOf(site))} heightMetres={9} colour={PAINT.sun}>
      {t('sign.site', { building: titleOf(site.kind), years: campaign?.yearsToBuild[site.id] ?? 0 })}
    </SceneLabel>
  ));
}

function ClosedBridgeSigns() {
  const [campaign, terrain] = [useCampaign(), useShown(({ grounds }) => grounds.terrain)];
  const spans = new Set(
    campaign?.areBridgesClosed ? campaign.realm.roads.filter((tile) => terrain[tile] === Terrain.water) : [],
  );
  // One sign for each bridge, on its tile that comes first.
  const corners = [...spans].filter((tile) => neighboursOf(tile).every((next) => next > tile || !spans.has(next)));
  return corners.map((tile) => (
    <SceneLabel key={tile} at={centreOfTile(tile)} heightMetres={5} colour={PAINT.coral}>
      {t('sign.bridgeClosed')}
    </SceneLabel>
  ));
}

function GuestsSign() {
  const [stage, count] = [
    useShown(concertStageOf),
    useShown(({ campaign }) => campaign?.town.residents.filter(isOutAndAbout).length ?? 0),
  ];
  const haveCome = useShown(({ hud }) => haveGuestsCome(hud.time));
  return (
    stage &&
    haveCome && (
      <SceneLabel at={wingsOf(stage)[0]} heightMetres={4} colour={CORE_COLOUR}>
        {t('sign.guests', { count })}
      </SceneLabel>
    )
  );
}

/** Where labels crowd, those of lower order stay. */
export const SIGNS: readonly Panel[] = [
  { region: 'scene', order: 15, where: OWN_DESKS, Component: StopSigns },
  { region: 'scene', order: 25, where: ['grounds'], Component: ClosedBridgeSigns },
  { region: 'scene', order: 25, where: OWN_DESKS, Component: SiteSigns },
  { region: 'scene', order: 26, where: ['realm'], Component: ProspectSigns },
  { region: 'scene', order: 90, where: ['grounds'], Component: GuestsSign },
];
