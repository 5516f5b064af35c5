import { showOn } from '#main/simulation/festival/lineup/programme';
import * as emergency from '#main/simulation/festival/safety/emergency';
import { dayAt, isOpenAt } from '#shared/clock';
import type { CommandOf } from '#shared/protocol/commands';
import { refuse } from '#shared/text/refusals';
import type { World } from '../world';
import type { Action } from './action';

export const hasStoppedShow = ({ festival, time }: World): boolean => festival.showStoppedOnDay === dayAt(time);

export const holdGates: Action<CommandOf<'holdGates'>> = {
  check({ festival, time }, { held }) {
    if (festival.gatesHeld === held) return refuse('gatesAlreadySo');
    return held && !isOpenAt(time) ? refuse('gatesShut') : null;
  },
  apply({ festival }, { held }) {
    festival.gatesHeld = held;
  },
};

export const stopShow: Action<CommandOf<'stopShow'>> = {
  check(world, { stageId }) {
    if (hasStoppedShow(world)) return refuse('showAlreadyStopped');
    return showOn(world, stageId) ? null : refuse('noShowToStop');
  },
  apply(world, { stageId }) {
    const set = showOn(world, stageId);
    if (set) emergency.stopShow(world, set);
  },
};
