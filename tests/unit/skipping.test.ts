import { describe, expect, it } from 'vitest';
import { createWorld } from '#main/simulation/game/world';
import { Session } from '#main/worker/session';
import { formatTime, timeOn } from '#shared/clock';
import { script } from '../support/worlds';

function skip(session, target) {
  session.skipAhead(target);
  while (session.isSkipping) session.tick();
  return formatTime(session.world.time);
}

describe('a skip ahead', () => {
  it('stops at the next set, unless it has a target', () => {
    const session = new Session(createWorld(1));
    expect(skip(new Session(createWorld(1)))).toBe('16:00');
    skip(session, { kind: 'peak', least: 250 });
    expect(session.world.festival.maxAttendeesEver).toBeGreaterThanOrEqual(250);
    expect(session.world.festival.maxAttendeesEver).toBeLessThan(255);
    expect(session.world.time, 'it has gone past that set').toBeGreaterThan(timeOn(1, 16));
  });

  it('stops short of a target for the headliner, but not for midnight', () => {
    const session = new Session(script(createWorld(1), 'set_spawn_enabled 0\nset_time 20 0'));
    const [evening, home] = [{ kind: 'lateEvening' }, { kind: 'everyoneHome' }];
    expect([evening, evening, home].map((target) => skip(session, target))).toEqual(['21:00', '21:30', '03:00']);
  });

  it.each([undefined, { kind: 'everyoneHome' }])(
    'stops at the warning of an incident, with the target %j',
    (target) => {
      const session = new Session(script(createWorld(1), 'set_time 18 20\nwait 600'));
      session.world.events.length = 0;
      session.world.festival.omens = [{ kind: 'lostChild', strikesAt: session.world.time + 600 }];
      skip(session, target);
      expect(session.world.festival.incidents).toMatchObject([
        { kind: 'lostChild', strikesAt: session.world.time + 500 },
      ]);
    },
  );
});
