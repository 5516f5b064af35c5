import type { z } from 'zod';
import type { CommandRule } from '#main/simulation/core/commands';
import type { FestivalWorld } from '../world';

/** Returns its argument. It is here so that `check` and `apply` get their command's type from the schema. */
export const festivalCommand = <Schema extends z.ZodObject>(rule: CommandRule<FestivalWorld, Schema>) => rule;
