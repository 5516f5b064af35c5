import { phaseAt } from '#shared/clock';
import type { CommandOf } from '#shared/commands';
import { refuse } from '#shared/refusals';
import { skipToTen } from '../festival/day';
import { judgeFestival } from '../festival/losing';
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
