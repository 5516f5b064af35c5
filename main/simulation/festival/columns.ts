import { BODY_COLUMNS } from '#main/simulation/crowd/people';
import { ENTRY_COLUMNS } from './entry/columns';
import { NEED_COLUMNS } from './facilities/columns';
import { JOY_COLUMNS } from './joy/columns';
import { MIND_COLUMNS } from './people/columns';
import { HARM_COLUMNS } from './safety/columns';

/**
 * Everything that a person has. To give them something more, add a column to the table of the system that owns it. A gate
 * makes a new person in the other crowd, who keeps only their ticket and what `CARRIED_IN` or `CARRIED_OUT` lists.
 */
export const PERSON_COLUMNS = {
  ...BODY_COLUMNS,
  ...MIND_COLUMNS,
  ...NEED_COLUMNS,
  ...ENTRY_COLUMNS,
  ...HARM_COLUMNS,
  ...JOY_COLUMNS,
};
