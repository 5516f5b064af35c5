/** A replay trusts `RULES_VERSION`, so it must rise whenever the same commands come to end in another state. */

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { RULES_VERSION } from '#main/simulation/game/tick';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import { hashOf } from '#main/storage/world-bytes';
import { ROOT } from '../support/cli';
import { script } from '../support/worlds';

/** Each version's hashes. After raising the version, add an entry; the old ones stay. */
const PINS = 'tests/fixtures/rules-hashes.json';
const pins = JSON.parse(readFileSync(join(ROOT, PINS), 'utf8'));

const ENDLESS = `
  set_max_attendees 300
  place_building stage 42 6
  place_building water 10 20
  place_building barrier 27 25
  trigger_event heatwave 30
  wait 900
  set_time 21 0
  spawn_agents 28 27 200 stage eager
  trigger_event rain 30
  wait 900
  set_time 0 0
  wait 300`;

const CAMPAIGN = `
  set_treasury 20000
  town_build hospital 3 -8
  set_ticket_cap 300
  wait 900
  pass_years 3 450
  set_act 2
  stake_out -13 13
  town_build lodge -11 15
  send_settlers -13 13
  claim_for -13 13 -13 39
  win_supply_run -13 13
  pass_years 12 900
  assert_act eq 3
  wait 300`;

it('ends where this version of the rules has always ended', () => {
  expect({
    endless: hashOf(script(createWorld(1), ENDLESS)),
    campaign: hashOf(script(createCampaign(1, { size: 'small' }), CAMPAIGN)),
  }).toEqual(pins[RULES_VERSION]);
});

it('never gives a version that has been committed another hash', () => {
  const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  const commits = git('log', '--format=%H', '--', PINS).split('\n').filter(Boolean);
  expect(commits).not.toEqual([]);
  for (const commit of commits) expect(pins, commit).toMatchObject(JSON.parse(git('show', `${commit}:${PINS}`)));
});
