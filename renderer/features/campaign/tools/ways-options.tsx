/** While a road tool is in hand: what the ways can bring, and each stop's lanes, under the tool's tip and over the scene. */

import { MapPin } from 'lucide-react';
import { STOP_LANES } from '#shared/campaign/ways';
import { centreOf, centreOfTile, tileAt } from '#shared/grid';
import type { StopView } from '#shared/protocol/campaign';
import { type Message, message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { PAINT } from '../../../engine/palette';
import { SceneLabel } from '../../../engine/scene-label';
import { useHand } from '../../../input/workspace';
import { useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { LANE_COLOURS } from '../scene/lane-lines';
import { useCampaign } from '../store';
import { showsLanes } from './table';

/** Wide enough to show a stop with most of its way to the fence. */
const STOP_VIEW_METRES = 130;

const lanesOf = ({ kind, lanes }: StopView): Message =>
  message('ways.stop', { stop: message(`stop.${kind}`), lanes: lanes.length, most: STOP_LANES[kind] });

const keyOf = ({ area }: StopView): number => tileAt(area.x, area.z);

/** Looks at where its way is narrowest, if widening would help, and otherwise at the middle of that way. */
function lookAtStop({ area, lanes, pinch }: StopView): void {
  const lane = lanes.at(0);
  const tile = pinch ?? lane?.[Math.floor(lane.length / 2)];
  view.lookAt(tile === undefined ? centreOf(area) : centreOfTile(tile), STOP_VIEW_METRES);
}

export function WaysOptions() {
  const [campaign, demand] = [useCampaign(), useShown(({ hud }) => hud.campaign?.demand ?? 0)];
  if (!campaign) return null;
  const { stops, rates, realm, areBridgesClosed } = campaign;
  return (
    <>
      <fieldset className="options stops" aria-label={t('ways.stops')}>
        {stops.map((stop) => (
          <Button
            key={keyOf(stop)}
            look="quiet"
            icon={MapPin}
            className="leads-to-scene"
            title={t('ways.lookAtStop')}
            onClick={() => lookAtStop(stop)}
          >
            {t(lanesOf(stop))}
          </Button>
        ))}
      </fieldset>
      <ul className="options map-key">
        <li className="ways-tickets">{t('ways.tickets', { tickets: rates.ways.value, demand })}</li>
        <li>{areBridgesClosed ? t('ways.flooded') : t('ways.spans', { count: realm.spans })}</li>
        <li>
          <span className="lane dashed" style={{ borderColor: LANE_COLOURS.throughTown }} />
          {t('ways.throughTown')}
        </li>
        <li>
          <span className="lane" style={{ borderColor: LANE_COLOURS.roundTown }} />
          {t('ways.roundTown')}
        </li>
      </ul>
    </>
  );
}

export function StopSigns() {
  const [stops, isShown] = [useCampaign()?.stops ?? [], useHand(({ toolId }) => showsLanes(toolId))];
  return (isShown ? stops : []).map((stop) => (
    <span key={keyOf(stop)}>
      <SceneLabel
        at={centreOf(stop.area)}
        heightMetres={14}
        colour={LANE_COLOURS[stop.lanesInTown > 0 ? 'throughTown' : 'roundTown']}
      >
        {t('ways.stopSign', { lanes: lanesOf(stop), inTown: stop.lanesInTown })}
      </SceneLabel>
      {stop.pinch !== null && (
        <SceneLabel at={centreOfTile(stop.pinch)} heightMetres={3} colour={PAINT.coral}>
          {t('ways.pinch', { lanes: stop.lanes.length })}
        </SceneLabel>
      )}
    </span>
  ));
}
