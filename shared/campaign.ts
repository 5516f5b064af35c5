/** What a campaign starts from, and what it shows of itself. */
import { z } from 'zod';
import type { Resolved } from './channels';
import { worldSizeSchema } from './grounds/valley';
import type { Refusal } from './refusals';
import type { TownKind } from './town/buildings';
import type { TownRecords } from './town/town';

export const MODES = ['endless', 'campaign'] as const;
export type Mode = (typeof MODES)[number];

export const campaignSetUpSchema = z.object({ size: worldSizeSchema });
export type CampaignSetUp = z.infer<typeof campaignSetUpSchema>;

/** The few figures that go with every snapshot. */
export interface CampaignHud {
  act: number;
  population: number;
  treasury: number;
  ticketCap: number;
  /** For the coming festival: the tickets that will be sold, and those that would be with no cap. */
  tickets: number;
  demand: number;
  /** Why "Run it as before" is not to be had, if it is not. */
  asBefore: Refusal | null;
}

export type Topic = 'births' | 'deaths' | 'school' | 'work' | 'festival' | 'money' | 'crime' | 'illness' | 'fire';

/** One line of the morning report. */
export interface Finding {
  topic: Topic;
  tone: 'good' | 'plain' | 'bad';
  what: string;
  why: string;
  help: string | null;
  /** What to build, if that is the help. */
  build: TownKind | null;
}

/** Sent only when it may have changed. */
export interface CampaignView {
  setUp: CampaignSetUp;
  town: TownRecords;
  rates: Record<'crime' | 'illness' | 'fire' | 'healing' | 'pushing' | 'willingness', Resolved>;
  report: Finding[];
  /** What the treasury would gain in a year like the last, under today's policies and buildings. */
  outlook: number;
}
