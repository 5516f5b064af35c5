import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createWorld } from '#main/simulation/game/world';
import { hashOf } from '#main/storage/world-bytes';
import { ScriptedSession } from '#main/tools/scripting/scripted-session';
import { Loop } from '#main/worker/loop';
import { Publisher } from '#main/worker/publisher';
import { TILE_COUNT } from '#shared/grid';
import { PackedCrowd } from '#shared/protocol/packed-crowd';
import { place, script } from '../support/worlds';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function started(speed, world = createWorld(1)) {
  const session = new ScriptedSession(world);
  const publisher = new Publisher(session);
  const updates = [];
  const clock = { sleptMs: 0 };
  const loop = new Loop(
    session,
    publisher,
    (update) => updates.push(update),
    () => Date.now() + clock.sleptMs,
  );
  session.setSpeed(speed);
  publisher.attach();
  loop.wake();
  vi.advanceTimersByTime(1);
  const act = (action, ms = 100) => {
    action();
    loop.wake();
    vi.advanceTimersByTime(ms);
  };
  return { session, publisher, loop, updates, clock, world, act };
}

it.each([0, 1, 2, 4, 8])('runs 20 ticks a second at %i×', (speed) => {
  const { world } = started(speed);
  vi.advanceTimersByTime(5000);
  expect(Math.abs(world.ticks - 100 * speed)).toBeLessThanOrEqual(1);
});

it('makes up at most a fifth of a second after eight hours asleep', () => {
  const { world, clock } = started(8);
  clock.sleptMs = 8 * 3600 * 1000;
  vi.advanceTimersByTime(1000);
  expect(world.ticks).toBeLessThanOrEqual(160 + 32);
});

it('owes nothing for time spent paused', () => {
  const { world, session, act } = started(0);
  vi.advanceTimersByTime(60_000);
  act(() => session.setSpeed(8), 10);
  expect(world.ticks).toBeLessThanOrEqual(2);
});

it('reaches the same state at 1× and at 8×', () => {
  const [slow, fast] = [1, 8].map((speed) => {
    const { session, world, act } = started(0);
    for (const ticks of [150, 400]) {
      session.pauseAtTicks = ticks;
      act(() => session.setSpeed(speed), 30_000);
      expect(session.command(place('gate', 0, ticks / 10))).toBeNull();
    }
    return [world.ticks, hashOf(world)];
  });
  expect(slow[0]).toBe(400);
  expect(fast).toEqual(slow);
});

it('keeps one update in flight, and drops no event meanwhile', () => {
  const { session, publisher, updates, act } = started(8);
  act(() => session.command(place('gate', 0, 5)), 10_000);
  expect(updates).toHaveLength(1);
  act(() => publisher.acknowledge());
  expect(updates).toHaveLength(2);
  expect(updates[1].events.map(({ type }) => type)).toEqual(['built', 'slotsUnlocked']);
});

it('sends the map only when it has changed, and everything again to a reloaded page', () => {
  const { session, publisher, updates, act } = started(1);
  act(() => publisher.acknowledge());
  act(() => (session.command(place('gate', 0, 5)), publisher.acknowledge()));
  act(() => publisher.attach());
  expect(updates.map(({ snapshot }) => snapshot.map !== null)).toEqual([true, false, true, true]);
  expect(updates[3].events).toEqual(updates[2].events);
});

it('packs 8 bytes a person, from which the window counts the same tiles as the simulation', () => {
  const { world, updates } = started(0, script(createWorld(1), 'wait 900'));
  const occupancy = new Uint32Array(TILE_COUNT);
  new PackedCrowd(updates[0].snapshot.crowd).countTiles(occupancy);
  expect(updates[0].snapshot.crowd).toHaveLength(8 * world.crowd.people.count);
  expect(Buffer.from(occupancy.buffer).equals(Buffer.from(world.crowd.people.occupancy.slice().buffer))).toBe(true);
});

it.each([
  [true, 1],
  [false, 8],
])('with slowing on alerts %s, an alert leaves the speed at %i×', (slowOnAlert, speed) => {
  const pen = 'draw_fence_line 1 2 2 2\ndraw_fence_line 2 1 2 1\nspawn_agents 1 1 32 exit';
  const { session } = started(8, script(createWorld(1), pen));
  session.slowOnAlert = slowOnAlert;
  vi.advanceTimersByTime(500);
  expect(session.speed).toBe(speed);
});

it('pauses at the first death of a day, and not at the next', () => {
  const pen = 'draw_fence_line 1 2 2 2\ndraw_fence_line 2 1 2 1\nspawn_agents 1 1 37 exit';
  const { session, act } = started(1, script(createWorld(1), pen));
  vi.advanceTimersByTime(30_000);
  expect([session.speed, session.world.festival.deathCount]).toEqual([0, 1]);
  act(() => session.setSpeed(1), 30_000);
  expect(session.speed).toBe(1);
  expect(session.world.festival.deathCount).toBeGreaterThan(1);
});

it('runs as fast as it can when ticks are too slow for the speed, and says so', () => {
  const { session, clock, act } = started(8);
  vi.advanceTimersByTime(2000);
  expect(session.laggingAt).toBeNull();
  const tick = session.tick.bind(session);
  session.tick = () => ((clock.sleptMs += 25), tick());
  vi.advanceTimersByTime(300);
  expect(session.laggingAt).toBeCloseTo(2, 0);
  act(() => session.setSpeed(1), 4000);
  expect(session.laggingAt).toBeNull();
});
