/** What the campaign's commands have in common: finding what they act on, and tidying up after them. */

import { z } from 'zod';
import type { CommandRule } from '#main/simulation/core/commands';
import { findById } from '#main/simulation/core/find-by-id';
import type { FestivalWorld } from '#main/simulation/festival/world';
import { labour } from '#main/simulation/town/services/labour';
import { checkAct } from '#shared/campaign/lands';
import { type Settlement, settlementIdSchema } from '#shared/campaign/realm';
import { type Refusal, refuse } from '#shared/text/refusals';
import { type TownBuilding, townBuildingIdSchema } from '#shared/town/town';
import { noteTownChange } from '../calendar';
import { type Country, countryOf, settlementWith } from '../country';
import type { Campaign } from '../state';

type WorldWithCampaign = FestivalWorld & { campaign?: Campaign };

/**
 * What a campaign command's rule is given. The `Country` part is a shallow copy, so to replace one of the campaign's
 * own fields, assign to it through `campaign`.
 */
type Context = Country & { world: FestivalWorld; campaign: Campaign };

const contextOf = (world: FestivalWorld, campaign: Campaign): Context => ({
  ...countryOf(world, campaign),
  world,
  campaign,
});

/** Makes a command that is refused in a game with no town, and that is followed by `noteTownChange`. */
export const campaignCommand = <Schema extends z.ZodObject>(
  rule: CommandRule<Context, Schema>,
): CommandRule<WorldWithCampaign, Schema> => ({
  schema: rule.schema,
  check: (world, command) =>
    world.campaign ? rule.check(contextOf(world, world.campaign), command) : refuse('noTown'),
  apply(world, command) {
    if (!world.campaign) return;
    rule.apply(contextOf(world, world.campaign), command);
    noteTownChange(world, world.campaign);
  },
});

/** The rule of a command that names a settlement or a building by its id. It is handed the thing itself. */
interface RuleFor<Target, Schema extends z.ZodObject> {
  schema: Schema;
  check(context: Context, target: Target, command: z.infer<Schema>): Refusal | null;
  apply(context: Context, target: Target, command: z.infer<Schema>): void;
}

export const onSettlementSchema = z.object({ settlementId: settlementIdSchema });

export function settlementCommand<Schema extends typeof onSettlementSchema>(rule: RuleFor<Settlement, Schema>) {
  return campaignCommand({
    schema: rule.schema,
    check(context, command) {
      const settlement = settlementWith(context, command.settlementId);
      return (
        checkAct(context, 2) ?? (settlement ? rule.check(context, settlement, command) : refuse('noSuchSettlement'))
      );
    },
    apply(context, command) {
      const settlement = settlementWith(context, command.settlementId);
      if (settlement) rule.apply(context, settlement, command);
    },
  });
}

const onBuildingSchema = z.object({ buildingId: townBuildingIdSchema });

/** Jobs are handed out again afterwards, since some may have come or gone with the building. */
export function townBuildingCommand(rule: Omit<RuleFor<TownBuilding, typeof onBuildingSchema>, 'schema'>) {
  return campaignCommand({
    schema: onBuildingSchema,
    check(context, command) {
      const building = findById(context.town.buildings, command.buildingId);
      return building ? rule.check(context, building, command) : refuse('noSuchBuilding');
    },
    apply(context, command) {
      const building = findById(context.town.buildings, command.buildingId);
      if (building) rule.apply(context, building, command);
      labour(context.town);
    },
  });
}
