/** One case of each kind of fault that the fuzzer (`tests/fuzz`) has found, with what should happen instead. */

import { describe, expect, it } from 'vitest';
import { outlookOf } from '#main/simulation/game/views/outlook';
import { decodeDocument, encodeDocument } from '#main/storage/document';
import { salvage } from '#main/storage/json-reading';
import { decodeLevel } from '#main/storage/level-file';
import { decodePlan } from '#main/storage/scenario-file';
import { decodeWorld } from '#main/storage/world-bytes';
import { countSchema } from '#shared/festival/records';
import { longList } from '#shared/long-list';
import { blueprintsSchema } from '#shared/player/blueprints';
import { filled } from '../support/fuzz/bytes';
import { inAct, settle } from '../support/realms';
import { tampered } from '../support/saves';
import { examplePlan } from '../support/scenarios';

const SOUND = { name: 'A', rows: [' #x. '], buildings: [] };
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

describe('a JSON file', () => {
  it('is refused if it nests more than 100 deep, even where the parser itself could go on', () => {
    const level = (depth) => Buffer.from(`{"width": ${nested(depth - 1)}}`);
    expect(() => decodeLevel(level(100))).toThrow('width should be a whole number');
    for (const depth of [101, 4000]) expect(() => decodeLevel(level(depth))).toThrow('it is nested too deeply');
  });

  it('is refused if it has more values or slips than a sound one could', () => {
    expect(() => decodePlan(Buffer.from(filled(2 ** 22, '[', ',')))).toThrow('it has too many entries');
    expect(() => salvage(filled(2 ** 20, '{"blueprints":[', '{},'), blueprintsSchema)).toThrow('too many entries');
  });

  it('loses only its faults, when it has a great many of those and of keys', () => {
    const keys = Array.from({ length: 30_000 }, (_, index) => `"k${index}":0,`).join('');
    const text = `{${keys}"blueprints":[${'0,'.repeat(30_000)}${JSON.stringify(SOUND)}]}`;
    const { value, faults } = salvage(text, blueprintsSchema);
    expect([value, faults.length]).toEqual([{ blueprints: [SOUND] }, 30_000]);
  });

  it('loses only the blueprint that has a long, bad row', () => {
    const blueprints = [{ ...SOUND, rows: [`${' '.repeat(1e6)}?`] }, SOUND];
    expect(salvage(JSON.stringify({ blueprints }), blueprintsSchema).value).toEqual({ blueprints: [SOUND] });
  });

  it.each([
    [{ things: [{ kind: 'gate', at: [104, 116], fixed: {} }] }, 'things[0].fixed should be'],
    [{ solution: [{ command: { type: 'holdGates', held: [{}] } }] }, 'solution[0].command.held should be'],
    [{ solution: [{ command: { type: 'place', kind: {} } }] }, 'solution[0].command.'],
  ])('names the field that has an object for a word: %j', (changes, said) => {
    expect(() => examplePlan(changes)).toThrow(said);
  });
});

describe('a save', () => {
  const world = inAct(2);
  settle(world);

  it('is checked no further than the first bad entry of a list', () => {
    const { issues } = longList(countSchema).safeParse([1, -1, 'x', -1]).error;
    expect(issues.map(({ path }) => path)).toEqual([[1]]);
  });

  it.each([
    ['nests too deeply', JSON.parse(nested(102))],
    ['has too many lists', Array.from({ length: 1_000_000 }, () => [])],
  ])('is garbled if it %s', (_, data) => {
    expect(() => decodeDocument(encodeDocument(data))).toThrow('its contents are garbled');
  });

  it.each([
    [
      'festival.sets.1.id is not valid',
      ({ festival }) => festival.sets.splice(1, 0, ...Array.from({ length: 50_000 }, () => ({}))),
    ],
    ['its crowds are impossibly large', ({ festival }) => (festival.sets[0].crowd = 2 ** 50)],
    ['its crowds are impossibly large', ({ festival }) => (festival.offers.tickets = 2 ** 50)],
    ['campaign.roster.0 is not valid', ({ campaign }) => (campaign.roster[0] = [1, 2, 3])],
    ['run.pieces is not valid', ({ campaign }) => (campaign.realm.coveredSettlements[0].run.pieces = 2 ** 32)],
  ])('is refused: %s', (said, tamper) => {
    expect(() => decodeWorld(tampered(world, tamper))).toThrow(said);
  });

  it('has an outlook, even once a count has grown past what a save may hold', () => {
    const outlook = outlookOf(world, world.campaign);
    world.campaign.town.residents[0].rescues = 2 ** 53;
    expect(outlookOf(world, world.campaign)).toBe(outlook);
  });
});
