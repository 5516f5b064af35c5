/** The festivals and the campaign that are photographed. Each is played by a bot, and kept for the next run. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULES_VERSION, tick } from '#main/simulation/game/tick';
import { createCampaign, createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld } from '#main/storage/world-bytes';
import { BOTS, planner } from '#main/tools/bots/bots';
import { playDay } from '#main/tools/bots/play';
import { dayAt, timeOn } from '#shared/clock';
import { ROOT } from '../support/cli';
import { script } from '../support/worlds';

const KEPT = join(ROOT, 'out', 'screenshots', `worlds-${RULES_VERSION}`);

/** Plays on to a time of this day. Deaths do not end the run, since the picture is all that is wanted. */
function playUntil(world, bot, hour, minute = 0) {
  for (const end = timeOn(dayAt(world.time), hour, minute); world.time < end;) {
    Object.assign(world.festival, { deathCount: 0, shutDown: null });
    bot(world);
    tick(world);
    world.events.length = 0;
  }
  return world;
}

/** The morning after a record of this size, with this kit. */
const morningAfter = (seed, record, cards) =>
  script(
    createWorld(seed),
    [`set_max_attendees ${record}`, ...cards.map((card) => `give_kit ${card}`), 'set_time 3 0', 'skip_to_morning'].join(
      '\n',
    ),
  );

const BIG_KIT = ['mainStage', 'mediumStages', 'lasers', 'fairground', 'sculptures', 'bars', 'finale'];

const RECIPES = {
  afternoon: () => playUntil(morningAfter(2, 700, ['fairground', 'grove', 'crafts']), BOTS.planner, 15, 40),
  evening: () => playUntil(worldOf('afternoon'), BOTS.planner, 18, 42),
  dawn: () => playUntil(worldOf('evening'), BOTS.planner, 5, 55),
  tenThousand: () => playUntil(morningAfter(5, 7200, BIG_KIT), planner('great', 'live'), 23, 47),
  fiftyThousand: () => playUntil(morningAfter(3, 40_000, [...BIG_KIT, 'mainStage']), planner('great', 'live'), 17, 40),
  campaign() {
    const world = createCampaign(1, { size: 'small' });
    while (world.campaign.actState.currentAct < 4) playDay(world, BOTS.planner);
    return world;
  },
};

export function worldOf(name) {
  const path = join(KEPT, name);
  mkdirSync(KEPT, { recursive: true });
  if (!existsSync(path)) writeFileSync(path, encodeWorld(RECIPES[name]()));
  return decodeWorld(readFileSync(path));
}
