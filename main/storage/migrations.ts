import { addCampaign } from './migrations/add-campaign';
import { addJoy } from './migrations/add-joy';
import { addScenarios } from './migrations/add-scenarios';

/** Turns the state of one format version into that of the next. */
export type Migration = (state: unknown) => unknown;

/** `MIGRATIONS[0]` leads from version 1 to 2, and so on. Each lives in a file of its own, and never changes. */
const MIGRATIONS: readonly Migration[] = [addCampaign, addScenarios, addJoy];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(state: unknown, version: number, migrations = MIGRATIONS): unknown {
  return migrations.slice(version - 1).reduce((migrated, step) => step(migrated), state);
}
