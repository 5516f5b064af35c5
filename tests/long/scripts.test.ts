import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAME_STEPS } from '#main/tools/scripting/game-steps';
import { HeadlessHost } from '#main/tools/scripting/headless-host';
import { HOST_STEPS, INPUT_STEPS } from '#main/tools/scripting/host-steps';
import { runScript } from '#main/tools/scripting/script';
import { cli, ROOT } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const headless = (source) => runScript(source, new HeadlessHost());
const E2E = join(ROOT, 'tests', 'e2e');
const scripts = readdirSync(E2E).filter((name) => name.endsWith('.e2e'));

function scriptFile(contents) {
  const path = join(scratchFolder(), 'a script.e2e');
  writeFileSync(path, contents);
  return path;
}

describe('the language', () => {
  it('ignores case, comments and blank lines, and keeps # within quotes', async () => {
    const source =
      '\n# hello\n  FORCE_ARTIST "No #1" 0 30 # why\r\nWait 20\nAssert_Stage_State PERFORMING\nstop_show\nexpect_text "no #1 left"';
    expect(await headless(source)).toEqual([]);
  });

  it.each([
    ['dance', 'unknown command "dance"'],
    ['constructor', 'unknown command'],
    ['assert_phase noon', 'one of day, night, exodus, dead, but found "noon"'],
    ['assert_day_number => 1', 'but found "=>"'],
    ['wait', 'but the line ends'],
    ['wait 1.5', 'a whole number'],
    ['wait 1 2', 'unexpected "2"'],
    ['set_time 25 0', 'the hour'],
    ['place_gate 999 0', 'X, a whole number from -104 to 155'],
    ['expect_text "open', 'a quote is not closed'],
    ['screenshot ../up', 'cannot be a file’s name'],
    ['click_grid 1 1', 'works only in the window'],
  ])('rejects `%s` with its line number', async (line, message) => {
    await expect(headless(`wait 1\n\n${line}`)).rejects.toMatchObject({
      line: 3,
      message: expect.stringContaining(message),
    });
  });

  it.each([
    'assert_time_between 10 1 9 59',
    'assert_phase night',
    'assert_day_number ne 1',
    'assert_max_attendees > 0',
    'assert_slots stage lt 1',
    'assert_refused "anything"',
    'assert_tile_type 0 26 fence',
    'assert_agent_count gte 1',
    'assert_density 5 5 == 1',
    'assert_agents_exited != 0',
    'assert_agent_watching gt 0',
    'assert_agent_queueing >= 1',
    'assert_agent_near 5 5 99',
    'assert_stage_state performing',
    'assert_event_active rain',
    'assert_death_count <= -1',
    'assert_game_status gameover',
    'expect_text "Rain"',
    'load_game',
    'spawn_agents 30 25 1 exit',
    'set_tile 0 0 path',
  ])('fails `%s` on a fresh game, and goes on', async (line) => {
    expect((await headless(`${line}\n${line}`)).map((failure) => failure.line)).toEqual([1, 2]);
  });

  it('fails the negative checks once their thing is there', async () => {
    const source =
      'trigger_event rain 5\nassert_event_inactive rain\nexpect_no_text "rain"\ndemolish_at 0 26\nassert_refused "slots"';
    expect((await headless(source)).map(({ line }) => line)).toEqual([2, 3, 5]);
  });

  it('has every command in the manual', () => {
    const manual = readFileSync(join(ROOT, 'docs', 'command-line.md'), 'utf8');
    const names = Object.keys({ ...GAME_STEPS, ...HOST_STEPS, ...INPUT_STEPS });
    expect(names.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
  });
});

describe('the script subcommand', () => {
  it('passes every script that needs no window', () => {
    const files = scripts.filter((name) => !name.startsWith('window_')).map((name) => join(E2E, name));
    const { status, lines } = cli('script', '--json', ...files);
    expect(lines()).toEqual(files.map((file) => ({ file, passed: true, failures: [] })));
    expect(status).toBe(0);
  });

  it('exits 1 for a failed check, in a table or as JSON', () => {
    const file = scriptFile('wait 1\nassert_day_number eq 2');
    const failures = [{ line: 2, message: 'expected the day number to be 2, but it is 1' }];
    expect(cli('script', file, '--json').lines()).toEqual([{ file, passed: false, failures }]);
    expect(cli('script', file)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/failed +2 +expected the day/),
    });
  });

  it.each([
    [() => ['script', scriptFile('\r\n')], /is empty/],
    [() => ['script', scriptFile('\ndance')], /line 2: unknown command "dance"/],
    [() => ['script', 'nowhere.e2e'], /nowhere.e2e: cannot be read: there is no such file/],
    [() => ['script', scratchFolder()], /it is a folder/],
    [() => ['script'], /missing required argument/],
    [() => ['scrip'], /unknown command/],
    [() => ['script', '--loud', 'x'], /unknown option/],
  ])('exits 2 with one line for bad input %#', (args, cause) => {
    const { status, stderr } = cli(...args());
    expect(status).toBe(2);
    expect(stderr).toMatch(cause);
    expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  });

  it.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ])('reads %s', (_, encode) => {
    const file = scriptFile(
      encode('force_artist "Zoë" 0 30\r\nwait 20\r\nstop_show\r\nexpect_text "Zoë left"\r\nassert_day_number eq 9'),
    );
    expect(
      cli('script', '--json', file)
        .lines()[0]
        .failures.map(({ line }) => line),
    ).toEqual([5]);
  });

  it('has help', () => {
    expect(cli('script', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--json') });
  });
});
