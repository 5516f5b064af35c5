/** A command for each of the build rules in `shared/grounds/building`, which previews use too. */

import type { CommandRule } from '#main/simulation/core/commands';
import { type Plan, BUILD_RULES, type BuildCommand, planBuild } from '#shared/grounds/building/plan';
import { recordOf } from '#shared/maths';
import { applyEdit, buildContextOf } from '../grounds/apply-edit';
import { remember } from '../grounds/history';
import type { FestivalWorld } from '../world';

type BuildType = keyof typeof BUILD_RULES;

function buildCommand(type: BuildType): CommandRule<FestivalWorld> {
  const planOf = (world: FestivalWorld, command: object): Plan =>
    planBuild(buildContextOf(world), { ...command, type } as BuildCommand);
  return {
    schema: BUILD_RULES[type].schema,
    check: (world, command) => planOf(world, command).refusal,
    apply(world, command) {
      remember(world.history, applyEdit(world, planOf(world, command).edit));
    },
  };
}

export const BUILD_COMMANDS = recordOf(Object.keys(BUILD_RULES) as BuildType[], buildCommand) as {
  [Type in BuildType]: CommandRule<FestivalWorld, (typeof BUILD_RULES)[Type]['schema']>;
};
