/** The seams of docs/architecture.md, where a test can hold them. */

import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, it } from 'vitest';
import { PERSON_COLUMNS } from '#main/simulation/festival/columns';
import { COMMAND_RULES } from '#main/simulation/game/commands';
import { decodeWorld } from '#main/storage/world-bytes';
import { COMMAND_WORDS } from '#main/tools/scripting/command-words';
import { FACILITY_KINDS } from '#shared/content/facilities';
import { ROOT } from '../support/cli';
import { tampered } from '../support/saves';
import { quietWorld, tileName } from '../support/worlds';

const MAY_NAME_KINDS = /(^|\/)(content|models|text|migrations)\//;

const sources = ['shared', 'main', 'renderer']
  .flatMap((root) => readdirSync(join(ROOT, root), { recursive: true }).map((name) => `${root}/${name}`))
  .map((path) => path.replaceAll(sep, '/'))
  .filter((path) => /\.tsx?$/.test(path) && !MAY_NAME_KINDS.test(path))
  .map((path) => ({ path, code: readFileSync(join(ROOT, path), 'utf8') }));

it.each(FACILITY_KINDS)('names the kind %s in at most three files outside tables, models and text', (kind) => {
  const naming = new RegExp(`'${kind}'|(FACILITIES|FACILITY_LOOKS)\\.${kind}\\b`);
  expect(sources.length).toBeGreaterThan(200);
  expect(sources.filter(({ code }) => naming.test(code)).map(({ path }) => path)).toSatisfy(
    ({ length }) => length <= 3,
  );
});

it('gives every command a script word', () => {
  expect(Object.keys(COMMAND_WORDS)).toHaveLength(Object.keys(COMMAND_RULES).length);
  const world = quietWorld('set_max_attendees 100\nplace food north 5 5 5 5\nmove 5 5 9 9 east\nchoose_headliner 1');
  expect([tileName(world, 5, 5), tileName(world, 9, 9), world.festival.offers.chosen]).toEqual(['grass', 'food', 1]);
});

it('gives everyone the initial value of a column that their save lacks', () => {
  const world = quietWorld('spawn_agents 10 10 3 stage');
  const loaded = decodeWorld(tampered(world, ({ crowd }) => delete crowd.columns.staminaSeconds));
  const { initial } = PERSON_COLUMNS.staminaSeconds;
  expect([...loaded.crowd.people.columns.staminaSeconds.subarray(0, 3)]).toEqual([initial, initial, initial]);
});

it('keeps the festival’s rules from asking which mode they are in', () => {
  const rules = sources.filter(({ path }) => path.startsWith('main/simulation/festival/'));
  expect(rules.length).toBeGreaterThan(20);
  expect(rules.filter(({ code }) => /\.(campaign|mode)\b/.test(code)).map(({ path }) => path)).toEqual([]);
});
