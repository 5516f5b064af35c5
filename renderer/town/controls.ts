/** The devices, while the player is at the town's desk. */
import { areaOfCell, type Cell, centreOf } from '#shared/grid';
import { townBuildingAt } from '#shared/town/rules';
import type { TownBuilding, TownRecords } from '#shared/town/town';
import { aim } from '../input/aim';
import { festivalControls, PLAYING_ANYWHERE } from '../input/festival-controls';
import type { Controls, Effects } from '../input/mode';
import { cellUnder, CHEST_METRES, pickPerson } from '../input/picking';
import { view } from '../scene/camera';
import { play, togglePause } from '../state/actions';
import { showToast } from '../state/feed';
import { isPlaying, useStore } from '../state/store';
import { chooseTownTool, openResident, showBuilding } from './actions';
import { type Intent, toBuild, toDemolish, toNothing, toRepair } from './intent';
import { TOWN_MODELS } from './models';
import { strollers } from './scene/strollers';
import { useTown } from './store';
import { isKind, TOWN_GUIDE, TOWN_TOOLS } from './tools';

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
  const { tool, turns } = getState();
  const [town, cell] = [store.shown?.campaign?.town, aim.cell];
  if (!store.shown || !town || !cell || tool === 'inspect' || !isPlaying(store)) return null;
  if (isKind(tool)) return toBuild(town, store.shown.grounds.terrain, tool, cell, turns);
  const building = buildingAimedAt(town, cell);
  if (!building) return toNothing(cell);
  return tool === 'repair' ? toRepair(building) : toDemolish(town, building);
}

/** After a success there is no preview until the aim moves, or it would at once refuse to do the same again. */
let restingAt: unknown = null;
let previewed = '';

/** Once a frame. */
export function previewInTown(): void {
  const intent = restingAt === (useStore.getState().cursor ?? aim.mouse) ? null : intentNow();
  const subject = JSON.stringify(intent);
  if (subject === previewed) return;
  previewed = subject;
  const isRefused = Boolean(intent?.refusal);
  setState({ ghost: intent?.site ? { ...intent.site, isRefused } : null });
  useStore.setState({
    preview: intent && {
      marks: [{ area: intent.area, refusal: intent.refusal }],
      hint: intent.refusal?.message ?? intent.hint,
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
  if (stroller) openResident(strollers.residentIdOf(stroller.slot));
  else if (building) showBuilding(building, false);
  else setState({ buildingId: null });
  return Boolean(stroller ?? building);
}

async function applyTool(): Promise<void> {
  const intent = intentNow();
  if (!intent) return void inspectTown();
  if (!intent.command) showToast({ text: intent.refusal?.message ?? intent.hint, tone: 'bad' });
  else if (await play(intent.command)) restingAt = useStore.getState().cursor ?? aim.mouse;
}

const turn = (): void => setState(({ turns }) => ({ turns: (turns + 1) % 4 }));

function toolKeys(): Effects {
  const next = (key: string): void => {
    const sharing = TOWN_TOOLS.filter((tool) => TOWN_GUIDE[tool].key === key);
    chooseTownTool(sharing[(sharing.indexOf(getState().tool) + 1) % sharing.length]);
  };
  return Object.fromEntries(TOWN_TOOLS.map((tool) => [TOWN_GUIDE[tool].key, () => next(TOWN_GUIDE[tool].key)]));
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
      showToast({ text: 'Demolish it instead: this year’s buildings are refunded in full', tone: 'plain' });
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
    chooseTownTool(TOWN_TOOLS[(TOWN_TOOLS.indexOf(getState().tool) + steps + TOWN_TOOLS.length) % TOWN_TOOLS.length]);
  },
  secondary: () => (getState().tool === 'inspect' ? togglePause() : turn()),
  stepBack() {
    const { tool, buildingId } = getState();
    if (tool === 'inspect' && buildingId === null) return festivalControls.stepBack();
    chooseTownTool('inspect');
    return true;
  },
};
