/** The devices, while the player is at the town's desk or the realm's. */

import { DISTRICT_KINDS } from '#shared/campaign/districts';
import { townBuildingAt } from '#shared/campaign/lots';
import { settlementAt } from '#shared/campaign/realm';
import { areaOfCell, type Cell, centreOf } from '#shared/grid';
import { t } from '#shared/text/translate';
import type { TownBuilding, TownRecords } from '#shared/town/town';
import { view } from '../../../engine/camera';
import { Changes } from '../../../engine/changes';
import { cellUnder, CHEST_METRES, pickPerson } from '../../../engine/picking';
import { aim } from '../../../input/aim';
import type { Controls, Effects } from '../../../input/workspace';
import { play, togglePause } from '../../../link/actions';
import { showToast } from '../../../link/feed';
import { isPlaying, useStore } from '../../../link/store';
import { festivalControls, PLAYING_ANYWHERE } from '../../festival/workspace';
import { chooseTownTool, CLOSE_UP_METRES, openResident, showBuilding } from '../actions';
import { TOWN_MODELS } from '../models';
import { openSettlement } from '../realm/actions';
import { strollers } from '../scene/strollers';
import { useTown } from '../store';
import { DESK_TOOLS, isKind, isLandTool, TOWN_GUIDE, type TownTool } from './guide';
import { toPaint, toTakeLand } from './land-intents';
import { type Intent, toBuild, toDemolish, toNothing, toRepair } from './town-intents';

const TALLEST_METRES = 12;
const PERSON_SLACK_PIXELS = 10;

const { getState, setState } = useTown;

/** With the mouse, a roof counts as its building. */
function buildingAimedAt(town: TownRecords, cell: Cell): TownBuilding | undefined {
  const { mouse } = aim;
  if (useStore.getState().cursor || !mouse) return townBuildingAt(town, cell);
  for (let height = TALLEST_METRES; height >= 0; height -= 0.5) {
    const building = townBuildingAt(town, cellUnder(view.groundAt(mouse, height)));
    if (building && height <= 0.7 * TOWN_MODELS[building.kind].heightMetres) return building;
  }
  return undefined;
}

function intentNow(): Intent | null {
  const store = useStore.getState();
  const { tool, turns, district, settlementId } = getState();
  const [campaign, cell] = [store.shown?.campaign, aim.cell];
  if (!store.shown || !campaign || !cell || tool === 'inspect' || !isPlaying(store)) return null;
  const lands = { ...campaign, terrain: store.shown.grounds.terrain };
  if (isKind(tool)) return toBuild(lands, tool, cell, turns);
  if (isLandTool(tool)) return toTakeLand(lands, tool, cell, settlementId);
  if (tool === 'district') return toPaint(lands, cell, district);
  const building = buildingAimedAt(campaign.town, cell);
  if (!building) return toNothing(cell);
  return tool === 'repair' ? toRepair(building) : toDemolish(lands, building);
}

/** After a success there is no preview until the aim moves, or it would at once refuse to do the same again. */
let restingAt: unknown = null;
const previewed = new Changes();

/** Once a frame. */
export function previewInTown(): void {
  const store = useStore.getState();
  const { tool, turns, district } = getState();
  const [cell, pointer] = [aim.cell, store.cursor ?? aim.mouse];
  const inputs = [tool, turns, district, cell?.x, cell?.z, pointer, restingAt, store.shown?.campaign, isPlaying(store)];
  if (!previewed.since('preview', ...inputs)) return;
  const intent = restingAt === pointer ? null : intentNow();
  const isRefused = Boolean(intent?.refusal);
  setState({ ghost: intent?.site ? { ...intent.site, isRefused } : null });
  useStore.setState({
    preview: intent && {
      marks: [{ area: intent.area, refusal: intent.refusal }],
      hint: intent.refusal ? t(intent.refusal.message) : intent.hint,
      isRefused,
    },
  });
}

/** Opens whoever, or whatever, of the town's is aimed at. Returns whether there was anything. */
export function inspectTown(): boolean {
  const { shown, cursor } = useStore.getState();
  const [town, cell] = [shown?.campaign?.town, aim.cell];
  const at = cursor ? view.screenAt(centreOf(areaOfCell(cursor)), CHEST_METRES) : aim.mouse;
  if (!town || !cell || !at) return false;
  const building = buildingAimedAt(town, cell);
  const stroller = pickPerson(strollers.crowd, at, building ? 0 : PERSON_SLACK_PIXELS);
  const settlement =
    getState().desk === 'realm' && shown?.campaign ? settlementAt(shown.campaign.realm, cell) : undefined;
  if (stroller) openResident(strollers.residentIdOf(stroller.handle));
  else if (building) showBuilding(building, false);
  else if (settlement) openSettlement(settlement.id);
  else setState({ buildingId: null });
  return Boolean(stroller ?? building ?? settlement);
}

async function applyTool(): Promise<void> {
  const intent = intentNow();
  if (!intent) return void inspectTown();
  if (intent.commands.length === 0)
    return showToast({ text: intent.refusal ? t(intent.refusal.message) : intent.hint, tone: 'bad' });
  for (const command of intent.commands) if (!(await play(command))) return;
  restingAt = useStore.getState().cursor ?? aim.mouse;
  followUp(intent);
}

/** An outpost's first steps lead on from one another: stake, lodge, and then the settlement's screen. */
function followUp({ commands: [command], area }: Intent): void {
  if (command.type === 'stakeOut') {
    chooseTownTool('lodge');
    view.lookAt(centreOf(area), CLOSE_UP_METRES);
  } else if (command.type === 'buildInTown' && command.site.kind === 'lodge') {
    const realm = useStore.getState().shown?.campaign?.realm;
    const settlement = realm && settlementAt(realm, command.site);
    chooseTownTool('inspect');
    if (settlement) openSettlement(settlement.id);
  }
}

const DISTRICT_CYCLE = [...DISTRICT_KINDS, null];

function turn(): void {
  const { tool, turns, district } = getState();
  const next = DISTRICT_CYCLE[(DISTRICT_CYCLE.indexOf(district) + 1) % DISTRICT_CYCLE.length];
  setState(tool === 'district' ? { district: next } : { turns: (turns + 1) % 4 });
}

const toolsAtHand = (): readonly TownTool[] => DESK_TOOLS[getState().desk === 'realm' ? 'realm' : 'town'];

function toolKeys(): Effects {
  const next = (key: string): void => {
    const sharing = toolsAtHand().filter((tool) => TOWN_GUIDE[tool].key === key);
    chooseTownTool(sharing[(sharing.indexOf(getState().tool) + 1) % sharing.length]);
  };
  return Object.fromEntries(toolsAtHand().map((tool) => [TOWN_GUIDE[tool].key, () => next(TOWN_GUIDE[tool].key)]));
}

export const townControls: Controls = {
  ...festivalControls,
  effects: () =>
    isPlaying(useStore.getState())
      ? { ...PLAYING_ANYWHERE, ...toolKeys(), confirm: () => void applyTool(), rotate: turn }
      : festivalControls.effects(),
  shortcuts(withShift) {
    const { s, o } = festivalControls.shortcuts(withShift);
    const explain = (): void =>
      showToast({
        text: 'No undo here. Demolishing refunds this year’s buildings in full; claims are final',
        tone: 'plain',
      });
    return { s, o, z: explain };
  },

  // No tool here drags, so a drag always pans.
  beginDrag: () => false,
  endDrag() {},
  releaseConfirm() {},
  click: () => void applyTool(),
  rightClick: () => chooseTownTool('inspect'),
  doubleClick() {
    if (getState().tool === 'inspect') festivalControls.doubleClick();
  },
  stepTool(steps) {
    const tools = toolsAtHand();
    chooseTownTool(tools[(tools.indexOf(getState().tool) + steps + tools.length) % tools.length]);
  },
  secondary: () => (getState().tool === 'inspect' ? togglePause() : turn()),
  stepBack() {
    const { tool, buildingId } = getState();
    if (tool === 'inspect' && buildingId === null) return festivalControls.stepBack();
    chooseTownTool('inspect');
    return true;
  },
};
