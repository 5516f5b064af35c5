/** How good a resident is at each job on the crew. A hired hand's skill is `HIRED_SKILL`, and 1 is usual. */

import { postOf } from '#main/simulation/town/lookups';
import { JOB_KINDS, type JobKind } from '#shared/content/crew';
import type { Trade } from '#shared/content/town-buildings';
import { recordOf } from '#shared/maths';
import { type Trait, traitOf } from '#shared/town/character';
import { levelOf, type Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';

const SKILL = {
  anyone: 0.8,
  perLevel: 0.1,
  /** For a trade that is much like the job, and for a trait that suits it. */
  trade: 0.6,
  trait: 0.25,
  perNight: 0.03,
  mostFromNights: 0.24,
  /** Someone whose wish has come true puts their heart into it. */
  heart: 0.1,
  /** The share that is lost to complete exhaustion. */
  exhausted: 0.5,
} as const;

export const HIRED_SKILL = 0.55;

const SUITS: Record<JobKind, { trades: readonly Trade[]; trait: Trait }> = {
  tickets: { trades: ['shopkeeper', 'innkeeper'], trait: 'brisk' },
  pit: { trades: ['firefighter', 'rigger'], trait: 'brave' },
  medics: { trades: ['doctor', 'carer'], trait: 'gentle' },
  stewards: { trades: ['officer'], trait: 'steady' },
  diversion: { trades: ['officer', 'teacher'], trait: 'steady' },
};

export function skillsOf(town: TownRecords, resident: Resident): Record<JobKind, number> {
  const [trade, trait] = [postOf(town, resident)?.trade, traitOf(resident)];
  const general =
    SKILL.anyone +
    SKILL.perLevel * levelOf(resident) +
    Math.min(SKILL.mostFromNights, SKILL.perNight * resident.nights) +
    (resident.wish?.isGranted ? SKILL.heart : 0);
  return recordOf(JOB_KINDS, (job) => {
    const fromTrade = trade && SUITS[job].trades.includes(trade) ? SKILL.trade : 0;
    const fromTrait = SUITS[job].trait === trait ? SKILL.trait : 0;
    return (general + fromTrade + fromTrait) * (1 - SKILL.exhausted * resident.exhaustion);
  });
}
