import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodePlan, encodePlan } from '#main/storage/scenario-file';
import { FACILITY_KINDS, PARADE_KIND, standsInFence } from '#shared/content/facilities';
import { MEASURE_IDS, MEASURES } from '#shared/content/goals';
import { Terrain } from '#shared/content/terrain';
import { cellOf, FACINGS, neighboursOf, tileAt } from '#shared/grid';
import { SCENARIO_LIMITS } from '#shared/scenario/plan';
import { planProblems } from '#shared/scenario/problems';
import { inEnglish } from '#shared/text/translate';
import * as fresh from '../../renderer/features/scenario-editor/changes/defaults';
import { redrawn, withGatesRefitted } from '../../renderer/features/scenario-editor/changes/plots';
import * as programme from '../../renderer/features/scenario-editor/changes/programme';
import { legTo } from '../../renderer/features/scenario-editor/changes/route';
import * as strokes from '../../renderer/features/scenario-editor/changes/strokes';
import { cautionsOf, metresOf, terrainOf } from '../../renderer/features/scenario-editor/changes/survey';
import { moving, placing } from '../../renderer/features/scenario-editor/changes/things';
import { at } from '../support/cells';
import { terrainBy } from '../support/scenarios';

const problemsOf = (plan) => Array.from(planProblems(plan), ({ said }) => inEnglish(said));
const changed = (plan, change) => ({ ...plan, ...change });
const flooded = (plan, from, to) => changed(plan, strokes.painted(plan, strokes.tilesBetween(from, to), Terrain.water));
const like = (kind, more = {}) => ({ kind, facing: 'west', fixed: false, ...more });
const cells = fc.tuple(fc.integer({ min: -3, max: 54 }), fc.integer({ min: -3, max: 54 })).map(([x, z]) => at(x, z));

describe('defaults', () => {
  it('stay playable when every list is filled to its limit', () => {
    const plan = fresh.newPlan();
    while (plan.days.length < SCENARIO_LIMITS.days) plan.days.push(fresh.newDay(plan.days.at(-1)));
    for (const day of plan.days) {
      while (day.lineup.length < SCENARIO_LIMITS.artists) day.lineup.push(fresh.newArtist(day));
      while (day.weather.length < SCENARIO_LIMITS.spells) day.weather.push(fresh.newSpell(day));
      while (day.incidents.length < SCENARIO_LIMITS.incidents) day.incidents.push(fresh.newIncident(day));
    }
    while (plan.goals.length < SCENARIO_LIMITS.goals)
      plan.goals = programme.withOwnIds([...plan.goals, fresh.newGoal(2, plan)]);
    expect(decodePlan(encodePlan(plan))).toEqual(plan);
  });

  it.each(MEASURE_IDS)('give %s a target that a file can hold', (measure) => {
    const plan = fresh.newPlan();
    const goal = { star: 3, measure, of: MEASURES[measure].of?.[0], target: fresh.targetFor(measure, plan.days) };
    plan.goals = programme.withOwnIds([...plan.goals, goal]);
    expect(decodePlan(encodePlan(plan)).goals).toHaveLength(4);
  });
});

describe('the programme', () => {
  it('takes a day’s goals away with it, and moves those of later days up', () => {
    const goals = [undefined, 1, 2, 3].map((day) => ({ star: 1, measure: 'joy', target: day ?? 0, day }));
    const after = programme.withoutDay({ days: ['a', 'b', 'c'], goals }, 2);
    expect(after.days).toEqual(['a', 'c']);
    expect(after.goals.map(({ target, day }) => [target, day])).toEqual([
      [0, undefined],
      [1, 1],
      [3, 2],
    ]);
  });

  it('keeps a rivalry through a change of name, and ends it when the rival is removed', () => {
    const lineup = [{ name: 'A' }, { name: 'B', demand: 'noRival', rival: 'A' }];
    expect(programme.withArtist(lineup, 0, { name: 'C' })[1].rival).toBe('C');
    expect(programme.withoutArtist(lineup, 0)).toEqual([{ name: 'B' }]);
  });
});

describe('strokes', () => {
  it('leave no diagonal gap in a thin line', () => {
    fc.assert(
      fc.property(cells, cells, (from, to) => {
        const [tiles, reached] = [strokes.tilesAlong(from, to, 1), new Set([tileAt(from.x, from.z)])];
        for (const tile of reached) for (const next of neighboursOf(tile)) if (tiles.has(next)) reached.add(next);
        expect(reached.has(tileAt(to.x, to.z))).toBe(true);
      }),
    );
  });

  it.each([1, 2, 3, 4, 5, 10, 25])('are %i tiles wide with a brush of that size', (size) => {
    const columns = Array.from(strokes.tilesAlong(at(0, 0), at(0, 9), size), (tile) => cellOf(tile).x);
    expect(new Set(columns).size).toBe(size);
  });

  it('do not wrap round the edge of the world', () => {
    const columns = Array.from(strokes.tilesAlong({ x: 0, z: 9 }, { x: -1, z: 9 }, 5), (tile) => cellOf(tile).x);
    expect(Math.max(...columns)).toBe(2);
  });

  it('fill only the land that is joined', () => {
    const plan = flooded(flooded(fresh.newPlan(), at(2, 2), at(4, 4)), at(6, 2), at(8, 4));
    const drained = changed(plan, strokes.painted(plan, strokes.tilesAlike(plan, at(3, 3)), Terrain.sand));
    const count = (kind) => terrainOf(drained).filter((each) => each === kind).length;
    expect([count(Terrain.sand), count(Terrain.water)]).toEqual([9, 9]);
  });

  it('keep heights between 0 and 30 m', () => {
    const [plan, tile] = [fresh.newPlan(), tileAt(9, 9)];
    const after = (step) =>
      metresOf(
        changed(
          plan,
          strokes.reshaped(plan, [tile], (metres) => metres + step),
        ),
      )[tile];
    expect([-1, 12, 40].map(after)).toEqual([0, 12, 30]);
  });
});

describe('things', () => {
  const KINDS = FACILITY_KINDS.filter((kind) => kind !== PARADE_KIND);

  it.each(KINDS)('include the %s, with no slot or kit for it', (kind) => {
    const [plan, cell] = [changed(fresh.newPlan(), { record: 0 }), at(standsInFence(kind) ? 1 : 10, 10)];
    const { things } = placing(plan, like(kind, { fixed: true }), cell, cell);
    expect(things.slice(2)).toMatchObject([{ kind, fixed: true }]);
  });

  it('go only where the finished plan lets them stand', () => {
    const steps = fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom(...FACINGS), cells, cells, fc.option(fc.nat()));
    fc.assert(
      fc.property(fc.array(steps, { minLength: 6, maxLength: 12 }), (all) => {
        let plan = flooded(fresh.newPlan(), at(-2, 5), at(20, 12));
        for (const [kind, facing, from, to, moved] of all) {
          const { refusal, things } =
            moved === null
              ? placing(plan, like(kind, { facing, fixed: true }), from, to)
              : moving(plan, moved % plan.things.length, to, facing);
          if (!refusal) plan = changed(plan, { things });
        }
        expect(problemsOf(plan)).toEqual([]);
      }),
      { numRuns: 25 },
    );
  });

  it('stay fixed, and keep their place in the list, when they are moved', () => {
    const plan = fresh.newPlan();
    plan.things[0] = { ...plan.things[0], kind: 'opening', fixed: true };
    expect(moving(plan, 0, at(20, 1), 'west').things).toEqual([
      { kind: 'opening', at: [at(20, 0).x, at(20, 0).z], facing: 'north', fixed: true },
      plan.things[1],
    ]);
  });

  it('are refused past the limit of a file', () => {
    const things = Array.from({ length: SCENARIO_LIMITS.things }, () => like('bench', { at: [1, 1] }));
    const plan = changed(fresh.newPlan(), { things });
    expect(placing(plan, like('food'), at(9, 9), at(9, 9)).refusal.code).toBe('tooManyThings');
  });
});

describe('the grounds', () => {
  function redrawnFrom(plan, from, to) {
    const { grounds } = redrawn(plan, from, to);
    return changed(plan, { grounds, things: withGatesRefitted(plan, grounds) });
  }

  it('take their gates out with the fence, clear of water and of each other', () => {
    let plan = flooded(fresh.newPlan(), at(-30, 20), at(-20, 30));
    plan = changed(plan, { things: placing(plan, like('gate'), at(0, 28), at(0, 33)).things });
    const wider = redrawnFrom(plan, at(-5, 5), at(-5, 40));
    expect(wider.things.filter(({ kind }) => kind === 'gate').map((gate) => gate.at[0])).toEqual(Array(4).fill(78));
    expect(problemsOf(wider)).toEqual([]);
  });

  it('leave whatever stood on a plot that is given up as a problem', () => {
    expect(problemsOf(redrawnFrom(fresh.newPlan(), at(30, 5), at(30, 40)))).toEqual([
      'The stage at 134, 129 cannot stand there. Outside the grounds',
    ]);
  });
});

describe('a parade', () => {
  it('is given a road wherever its route is allowed', () => {
    fc.assert(
      fc.property(fc.array(cells, { minLength: 2, maxLength: 5 }), (turns) => {
        let plan = flooded(fresh.newPlan(), at(5, 5), at(20, 12));
        for (const cell of [at(8, 40), at(14, 44), ...turns]) {
          const { refusal, change } = legTo(plan, cell);
          if (!refusal) plan = changed(plan, change());
        }
        expect(plan.parade.route.length).toBeGreaterThan(1);
        expect(problemsOf(plan)).toEqual([]);
      }),
      { numRuns: 15 },
    );
  });
});

it('warns of a stage that a river cuts off, until there is a bridge', () => {
  const warnings = (isBridged) => {
    const terrain = terrainBy((x, z) => x === 10 && (isBridged && z === 5 ? 'bridge' : 'water'));
    return cautionsOf({ ...fresh.newPlan(), terrain }).map(({ said }) => inEnglish(said));
  };
  expect([warnings(false), warnings(true)]).toEqual([['Nobody can walk from a gate to the stage at 134, 129'], []]);
});
