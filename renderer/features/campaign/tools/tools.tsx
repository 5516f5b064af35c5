/** Makes each row of the table into a tool that the tool host can work. */

import { settlementAt } from '#shared/campaign/realm';
import { areaOfCell, centreOf, inWorld, tileAt } from '#shared/grid';
import { refuse } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import type { Stroke, Tool, ToolFace } from '../../../input/tool';
import { useStore } from '../../../link/store';
import { chooseTownTool, CLOSE_UP_METRES } from '../actions';
import { openSettlement } from '../realm/actions';
import { useTown } from '../store';
import { chooseNextDistrict, DistrictOptions } from './district-options';
import { carryOut, impossible, type Intent, previewOf } from './intent';
import { toPaint, toTakeLand } from './land-intents';
import { buildingAimedAt, inspectTown } from './look';
import { PriceBadge } from './price-badge';
import { ProspectKey } from './prospects';
import { toLayRoad, toTakeUpRoad } from './road-intents';
import { FAMILIES, isKind, isLandTool, isRoadTool, TOOL_BUTTONS, type TownTool } from './table';
import { toBuild, toDemolish, toRepair } from './town-intents';
import { WaysOptions } from './ways-options';

function intentOf(tool: Exclude<TownTool, 'inspect'>, stroke: Stroke): Intent | null {
  const { shown } = useStore.getState();
  if (!shown?.campaign) return null;
  const [{ terrain, owners }, at] = [shown.grounds, stroke.to];
  const lands = { ...shown.campaign, terrain, owners };
  const { turns, district, settlementId } = useTown.getState();
  if (isKind(tool)) return toBuild(lands, tool, at, turns);
  if (isLandTool(tool)) return toTakeLand(lands, tool, at, settlementId);
  if (tool === 'district') return toPaint(lands, at, district);
  if (tool === 'road') return toLayRoad(lands, stroke);
  if (tool === 'takeUpRoad') return toTakeUpRoad(lands, stroke);
  const building = buildingAimedAt(lands.town, at);
  const isRoad = inWorld(at.x, at.z) && lands.realm.roads.includes(tileAt(at.x, at.z));
  if (!building && isRoad && tool === 'demolish') return toTakeUpRoad(lands, stroke);
  if (!building) return impossible(areaOfCell(at), refuse('noTownBuilding'));
  return tool === 'repair' ? toRepair(building) : toDemolish(lands, building);
}

/** Leads the player through the founding of an outpost: from the stake to the lodge, and then to its screen. */
function leadOn(tool: TownTool, { area }: Intent): void {
  if (tool === 'stake') {
    chooseTownTool('lodge');
    view.lookAt(centreOf(area), CLOSE_UP_METRES);
  } else if (tool === 'lodge') {
    const realm = useStore.getState().shown?.campaign?.realm;
    const settlement = realm && settlementAt(realm, area);
    chooseTownTool('inspect');
    if (settlement) openSettlement(settlement.id);
  }
}

function actionOf(tool: TownTool): Pick<Tool, 'preview' | 'use'> {
  if (tool === 'inspect') return { use: () => void inspectTown() };
  return {
    preview(stroke) {
      const intent = intentOf(tool, stroke);
      return intent && previewOf(intent);
    },
    async use(stroke) {
      const intent = intentOf(tool, stroke);
      if (!intent || !(await carryOut(intent))) return false;
      leadOn(tool, intent);
      return true;
    },
  };
}

const turnBuilding = (): void => useTown.setState(({ turns }) => ({ turns: (turns + 1) % 4 }));

function optionsOf(tool: TownTool): Pick<Tool, 'turn' | 'Options'> {
  if (isKind(tool)) return { turn: { label: () => t('townTool.turn'), run: turnBuilding } };
  if (isRoadTool(tool)) return { Options: WaysOptions };
  if (tool === 'stake') return { Options: ProspectKey };
  if (tool !== 'district') return {};
  return { turn: { label: () => t('townTool.nextDistrict'), run: chooseNextDistrict }, Options: DistrictOptions };
}

function familyOf(tool: TownTool): ToolFace | undefined {
  const name = (Object.keys(FAMILIES) as (keyof typeof FAMILIES)[]).find((each) =>
    FAMILIES[each].some((member) => member === tool),
  );
  if (!name) return undefined;
  const tools = FAMILIES[name];
  return {
    id: tools[0],
    ...TOOL_BUTTONS[tools[0]],
    name: () => t(`townFamily.${name}`),
    Badge: () => <PriceBadge tools={tools} />,
  };
}

export const toolOf = (id: TownTool): Tool => ({
  id,
  ...TOOL_BUTTONS[id],
  name: () => t(`townTool.${id}.name`),
  tip: () => t(`townTool.${id}.tip`),
  entry: `townTool.${id}`,
  family: familyOf(id),
  gesture: isRoadTool(id) ? 'span' : 'click',
  Badge: () => <PriceBadge tools={[id]} />,
  ...optionsOf(id),
  ...actionOf(id),
});
