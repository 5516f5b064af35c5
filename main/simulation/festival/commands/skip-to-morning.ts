import { z } from 'zod';
import { phaseAt } from '#shared/clock';
import { refuse } from '#shared/text/refusals';
import { skipToTen } from '../day';
import { festivalCommand } from './festival-command';

export const skipToMorning = festivalCommand({
  schema: z.object({}),
  check({ time, crowd }) {
    if (phaseAt(time) !== 'dead') return refuse('notDeadHours');
    return crowd.people.count > 0 ? refuse('groundsNotEmpty') : null;
  },
  apply: skipToTen,
});
