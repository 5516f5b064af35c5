/** The tools that work on the things that are there: to look, move, turn, fix and remove. */

import { Lock, MousePointer2, Move, Trash2 } from 'lucide-react';
import { TERRAIN_KINDS } from '#shared/content/terrain';
import { areaBetween, type Cell, inWorld, tileAt, turned } from '#shared/grid';
import { COMMON_TOOL_KEYS } from '#shared/player/keys';
import { message } from '#shared/text/message';
import { refuse } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import { aim } from '../../../input/aim';
import { isSameCell } from '../../../input/hand';
import { useInput } from '../../../input/store';
import type { Stroke, Tool } from '../../../input/tool';
import { pickBuilding } from '../../festival';
import { terrainOf } from '../changes/survey';
import { areaOfThing, contextOf, isFixed, moving, thingAt, thingsIn, withoutThings } from '../changes/things';
import { edit } from '../editing';
import { planNow, useDesk } from '../store';
import { metresAt } from './land';
import { editUnless, named, previewOver } from './parts';
import { previewOfAttempt } from './placing';

const { getState, setState } = useDesk;

const areasOf = (indices: readonly number[]) => indices.map((index) => areaOfThing(planNow(), index));

/** With the mouse on a thing's roof, the ground under the pointer is behind it. This gives the thing's cell. */
function underRoof(ground: Cell): Cell {
  if (useInput.getState().cursor || !aim.mouse || thingAt(planNow(), ground) >= 0) return ground;
  const { x, z } = pickBuilding(contextOf(planNow()).grounds, aim.mouse) ?? ground;
  return { x, z };
}

export const lookTool: Tool = {
  ...named('look', MousePointer2, COMMON_TOOL_KEYS.look),
  gesture: 'click',
  target: underRoof,
  preview({ to: { x, z } }) {
    if (!inWorld(x, z)) return null;
    const [plan, index] = [planNow(), thingAt(planNow(), { x, z })];
    const thing = index < 0 ? undefined : plan.things[index];
    const what = thing
      ? message('scenarioEditor.look.thing', { name: message(`facility.${thing.kind}.title`), isFixed: isFixed(thing) })
      : message(`terrain.${TERRAIN_KINDS[terrainOf(plan)[tileAt(x, z)]]}.name`);
    return previewOver([], t('scenarioEditor.look.place', { what, x, z, metres: metresAt({ x, z }) }));
  },
};

/** How far the pointer is from the corner of what is being carried, so that it does not jump as it is picked up. */
let grip: Cell = { x: 0, z: 0 };
/** It was the press under way that picked it up. */
let hasJustLifted = false;

const puttingDown = (carried: number, { x, z }: Cell) =>
  moving(planNow(), carried, { x: x - grip.x, z: z - grip.z }, getState().facing);

/** Turns what is being carried, or else what is pointed at, where it stands. */
function turn(): void {
  if (getState().carried !== null) return setState({ facing: turned(getState().facing) });
  const index = aim.cell ? thingAt(planNow(), underRoof(aim.cell)) : -1;
  if (index < 0) return;
  const { at, facing } = planNow().things[index];
  const { refusal, things } = moving(planNow(), index, { x: at[0], z: at[1] }, turned(facing));
  void editUnless(refusal, () => ({ things }));
}

/** One click picks a thing up and a second puts it down; a drag does both. */
const moveTool: Tool = {
  ...named('move', Move, COMMON_TOOL_KEYS.alter),
  startsGroup: true,
  gesture: 'drop',
  turn: { label: () => t('festivalTool.turn'), run: turn },
  target: (ground) => (getState().carried === null ? underRoof(ground) : ground),
  preview(stroke) {
    const [{ carried }, index] = [getState(), thingAt(planNow(), stroke.to)];
    if (carried !== null) {
      const tried = puttingDown(carried, stroke.to);
      if (tried.refusal?.code !== 'alreadyThere') return previewOfAttempt(tried, stroke, null);
      return previewOver(areasOf([carried]), t('scenarioEditor.move.whereTo'));
    }
    if (index < 0) return previewOver([], t('preview.chooseBuilding'));
    const facility = message(`facility.${planNow().things[index].kind}.name`);
    return previewOver(areasOf([index]), t('preview.pickUp', { facility }));
  },
  press(cell) {
    hasJustLifted = getState().carried === null;
    if (!hasJustLifted) return true;
    const carried = thingAt(planNow(), cell);
    if (carried < 0) return false;
    const { at, facing } = planNow().things[carried];
    grip = { x: cell.x - at[0], z: cell.z - at[1] };
    setState({ carried, facing });
    return true;
  },
  use({ from, to }) {
    const { carried } = getState();
    if (carried === null || (hasJustLifted && isSameCell(from, to))) return undefined;
    const { refusal, things } = puttingDown(carried, to);
    return refusal?.code === 'alreadyThere' ? setState({ carried: null }) : editUnless(refusal, () => ({ things }));
  },
};

const thingsUnder = ({ from, to }: Stroke): number[] => thingsIn(planNow(), areaBetween(from, to));

/** If any of them is loose, all are fixed. */
const wouldFix = (indices: readonly number[]): boolean => indices.some((index) => !isFixed(planNow().things[index]));

const fixTool: Tool = {
  ...named('fix', Lock, 'holdGates'),
  gesture: 'drag',
  target: underRoof,
  preview(stroke) {
    const chosen = thingsUnder(stroke);
    const hint = t('scenarioEditor.fix.would', { count: chosen.length, fixes: wouldFix(chosen) });
    return previewOver([areaBetween(stroke.from, stroke.to), ...areasOf(chosen)], chosen.length > 0 ? hint : null);
  },
  use(stroke) {
    const chosen = thingsUnder(stroke);
    const fixed = wouldFix(chosen);
    edit({ things: planNow().things.map((thing, index) => (chosen.includes(index) ? { ...thing, fixed } : thing)) });
  },
};

const removeTool: Tool = {
  ...named('remove', Trash2, COMMON_TOOL_KEYS.remove),
  gesture: 'drag',
  target: underRoof,
  preview(stroke) {
    const chosen = thingsUnder(stroke);
    const hint = chosen.length > 0 ? t('scenarioEditor.remove.would', { count: chosen.length }) : null;
    return previewOver([areaBetween(stroke.from, stroke.to), ...areasOf(chosen)], hint);
  },
  use(stroke) {
    const chosen = thingsUnder(stroke);
    return editUnless(chosen.length > 0 ? null : refuse('nothingToDemolish'), () => withoutThings(planNow(), chosen));
  },
};

export const ALTERING_TOOLS = [moveTool, fixTool, removeTool];
