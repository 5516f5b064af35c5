/** Everything that a player, bot or script can ask of the simulation. */
import { z } from 'zod';
import { countSchema } from './festival';
import { cellSchema, facingSchema, TILE_COUNT } from './grid';
import { buildingIdSchema, buildingKindSchema, siteSchema } from './grounds/buildings';
import { townSiteSchema } from './town/buildings';
import { idSchema } from './town/people';
import { POLICY_LIMITS } from './town/town';

/** A copied piece of layout, with cells counted from its lowest corner. */
export const blockSchema = z.object({
  surfaces: z.array(cellSchema.extend({ surface: z.enum(['path', 'fence']) })).max(TILE_COUNT),
  sites: z.array(siteSchema).max(TILE_COUNT),
});
export type Block = z.infer<typeof blockSchema>;

const drag = { from: cellSchema, to: cellSchema };

export const buildCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('drawPath'), ...drag }),
  z.object({ type: z.literal('drawFence'), ...drag }),
  z.object({ type: z.literal('place'), kind: buildingKindSchema, facing: facingSchema, ...drag }),
  z.object({ type: z.literal('demolish'), ...drag }),
  z.object({ type: z.literal('move'), buildingId: buildingIdSchema, to: cellSchema, facing: facingSchema }),
  z.object({ type: z.literal('paste'), block: blockSchema, at: cellSchema }),
  z.object({ type: z.literal('annex'), at: cellSchema }),
]);
export type BuildCommand = z.infer<typeof buildCommandSchema>;

export const townCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('buildInTown'), site: townSiteSchema }),
  z.object({ type: z.literal('repair'), buildingId: idSchema }),
  z.object({ type: z.literal('demolishInTown'), buildingId: idSchema }),
  z.object({ type: z.literal('setTax'), percent: countSchema.max(POLICY_LIMITS.taxPercent) }),
  z.object({ type: z.literal('setBasicIncome'), coins: countSchema.max(POLICY_LIMITS.basicIncome) }),
]);
export type TownCommand = z.infer<typeof townCommandSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  ...buildCommandSchema.options,
  ...townCommandSchema.options,
  z.object({ type: z.literal('setTicketCap'), tickets: countSchema.max(POLICY_LIMITS.ticketCap) }),
  z.object({ type: z.literal('runAsBefore') }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('redo') }),
  z.object({ type: z.literal('chooseHeadliner'), offer: z.literal([0, 1]) }),
  z.object({ type: z.literal('chooseHeadlinerStage'), stageId: buildingIdSchema }),
  z.object({ type: z.literal('holdGates'), held: z.boolean() }),
  z.object({ type: z.literal('stopShow'), stageId: buildingIdSchema }),
  z.object({ type: z.literal('skipToMorning') }),
]);
export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
