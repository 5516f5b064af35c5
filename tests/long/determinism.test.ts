import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runCommand } from '#main/simulation/game/commands';
import { createWorld } from '#main/simulation/game/world';
import { decodeWorld, encodeWorld, hashOf } from '#main/storage/world-bytes';
import { anyCommand, expectSoundCrowd, run, script } from '../support/worlds';

const anySteps = fc.array(fc.tuple(fc.integer({ min: 0, max: 60 }), anyCommand), { minLength: 10, maxLength: 25 });

const busyWorld = (seed, hour) =>
  script(
    createWorld(seed),
    `set_max_attendees 3000\nset_time ${hour} 30\nspawn_agents 17 20 25 bathroom\nspawn_agents 22 33 25 food\nspawn_agents 25 27 60 stage`,
  );

function play(world, steps, afterEach = () => {}) {
  for (const [ticks, command] of steps) {
    run(world, ticks);
    runCommand(world, command);
    afterEach();
  }
  return world;
}

it('gives each seed its own game, and the same one every time', () => {
  const [a, b, c] = [1, 1, 2].map((seed) => hashOf(script(createWorld(seed), 'wait 300')));
  expect(a).toBe(b);
  expect(a).not.toBe(c);
});

it('runs N ticks the same as k ticks, a save, a load and N − k more, whatever is built', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(10, 13, 20, 23, 9),
      anySteps,
      anySteps,
      fc.nat(19),
      (seed, hour, before, after, pause) => {
        const straight = play(busyWorld(seed, hour), before);
        run(straight, pause);
        const reloaded = decodeWorld(encodeWorld(straight));
        expect(hashOf(reloaded)).toBe(hashOf(straight));
        expect(hashOf(play(reloaded, after))).toBe(hashOf(play(straight, after)));
      },
    ),
    { numRuns: 15 },
  );
});

it('never walls in, loses or duplicates anyone under random live edits', () => {
  fc.assert(
    fc.property(fc.nat(), anySteps, (seed, steps) => {
      const world = busyWorld(seed, 20);
      play(world, steps, () => expectSoundCrowd(world));
      const { exited, deathCount, nextIdentity } = world.festival;
      expect(world.crowd.people.count + exited + deathCount).toBe(nextIdentity - 1);
    }),
    { numRuns: 10 },
  );
});
