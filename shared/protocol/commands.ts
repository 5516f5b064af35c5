/** Everything that a player, bot or script can ask of the simulation. */

import { z } from 'zod';
import { districtKindSchema } from '../campaign/districts';
import { crewsSchema, plotSchema, settlementIdSchema } from '../campaign/realm';
import { PRIORITIES, PURSUIT_KEYS, townSiteSchema } from '../content/town-buildings';
import { countSchema } from '../festival/records';
import { cellSchema, facingSchema, TILE_COUNT } from '../grid';
import { buildingIdSchema, facilityKindSchema, siteSchema } from '../grounds/buildings';
import { pieceSchema } from '../supply/level';
import { idSchema } from '../town/people';
import { POLICY_LIMITS } from '../town/town';

/** A copied piece of layout, with cells counted from its lowest corner. */
export const blockSchema = z.object({
  surfaces: z.array(cellSchema.extend({ surface: z.enum(['path', 'fence']) })).max(TILE_COUNT),
  sites: z.array(siteSchema).max(TILE_COUNT),
});
export type Block = z.infer<typeof blockSchema>;

const drag = { from: cellSchema, to: cellSchema };

const buildCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('drawPath'), ...drag }),
  z.object({ type: z.literal('drawFence'), ...drag }),
  z.object({ type: z.literal('place'), kind: facilityKindSchema, facing: facingSchema, ...drag }),
  z.object({ type: z.literal('demolish'), ...drag }),
  z.object({ type: z.literal('move'), buildingId: buildingIdSchema, to: cellSchema, facing: facingSchema }),
  z.object({ type: z.literal('paste'), block: blockSchema, at: cellSchema }),
  z.object({ type: z.literal('annex'), at: cellSchema }),
]);
export type BuildCommand = z.infer<typeof buildCommandSchema>;

const townCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('buildInTown'), site: townSiteSchema }),
  z.object({ type: z.literal('repair'), buildingId: idSchema }),
  z.object({ type: z.literal('demolishInTown'), buildingId: idSchema }),
  z.object({ type: z.literal('setTax'), percent: countSchema.max(POLICY_LIMITS.taxPercent) }),
  z.object({ type: z.literal('setBasicIncome'), coins: countSchema.max(POLICY_LIMITS.basicIncome) }),
  z.object({ type: z.literal('setPriority'), pursuit: z.enum(PURSUIT_KEYS), priority: z.enum(PRIORITIES) }),
]);
export type TownCommand = z.infer<typeof townCommandSchema>;

const settlementId = settlementIdSchema;

const realmCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('stakeOut'), plot: plotSchema }),
  /** With no settlement, for the grounds. */
  z.object({ type: z.literal('claim'), plot: plotSchema, settlementId: settlementId.nullable() }),
  z.object({ type: z.literal('sendSettlers'), settlementId }),
  z.object({ type: z.literal('abandon'), settlementId }),
  /** The first keeps pieces on a settlement's board, and the second has them win it. */
  z.object({ type: z.literal('layOutRun'), settlementId, pieces: z.array(pieceSchema).max(200) }),
  z.object({ type: z.literal('runSupplies'), settlementId }),
  z.object({ type: z.literal('hireHaulers'), settlementId, crews: crewsSchema }),
  /** With no kind, it clears the block. */
  z.object({ type: z.literal('paintDistrict'), at: cellSchema, kind: districtKindSchema.nullable() }),
  z.object({ type: z.literal('raiseBanner'), settlementId }),
]);
export type RealmCommand = z.infer<typeof realmCommandSchema>;

export const commandSchema = z.discriminatedUnion('type', [
  ...buildCommandSchema.options,
  ...townCommandSchema.options,
  ...realmCommandSchema.options,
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
