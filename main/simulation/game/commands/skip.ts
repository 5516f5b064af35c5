import { skipToTen } from '#main/simulation/festival/day';
import { judgeFestival } from '#main/simulation/festival/safety/losing';
import { phaseAt } from '#shared/clock';
import type { CommandOf } from '#shared/protocol/commands';
import { refuse } from '#shared/text/refusals';
import type { Action } from './action';

export const skipToMorning: Action<CommandOf<'skipToMorning'>> = {
  check({ time, crowd }) {
    if (phaseAt(time) !== 'dead') return refuse('notDeadHours');
    return crowd.people.count > 0 ? refuse('groundsNotEmpty') : null;
  },
  apply(world) {
    skipToTen(world);
    judgeFestival(world);
  },
};
