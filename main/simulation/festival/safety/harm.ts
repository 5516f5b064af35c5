/** What force does to a body. No dice are rolled for a death: it follows from how hard someone is pressed, and for how long. */

import { chance } from '#main/simulation/core/random';
import { removePerson, tileOfPerson } from '#main/simulation/crowd/people';
import { TICK_SECONDS } from '#shared/clock';
import { DEATH_LIMIT, PRESSURE_NEWTONS } from '#shared/content/danger';
import { removeAttendee } from '../people/attendee';
import type { FestivalCrowd, FestivalWorld } from '../world';
import { keepOrLoseFooting } from './falls';

const HARM = {
  /** Someone is injured after this many times their stamina under dangerous pressure. */
  injuredAfterStaminas: 3,
  /** A crush injures this many times as fast. */
  crushFactor: 3,
  /** A crush uses up stamina faster the harder it is, up to `mostHastened` times as fast at this many newtons more. */
  hastenedByNewtons: 200,
  mostHastened: 2,
  /** Out of danger, a second's rest undoes this many seconds of crush. */
  breathRegained: 1,
  /** Someone on the ground cannot brace themselves, and suffers as if the pressure were this many times as great. */
  downFactor: 1.2,
  /** How long an injury takes to heal without first aid. */
  recoverySeconds: 240,
  /** The chance each second of a blister or a sting that wants first aid, and what a heat wave multiplies it by. */
  mishapChance: 0.00006,
  mishapHeatFactor: 1.6,
} as const;

function die(world: FestivalWorld, crowd: FestivalCrowd, person: number): void {
  const { festival } = world;
  const tile = tileOfPerson(crowd.people, person);
  if (crowd === world.crowd) {
    crowd.people.columns.moodSum[person] = 0;
    removeAttendee(world, person);
  } else {
    removePerson(crowd.people, person);
  }
  festival.deathCount++;
  festival.today.deaths++;
  festival.deaths.push({ tile, time: world.time });
  world.events.push({ type: 'personDied', tile });
}

const newtonsOn = ({ people: { columns } }: FestivalCrowd, person: number): number =>
  columns.pressure[person] * (columns.isDown[person] ? HARM.downFactor : 1);

/** What the pressure on someone is doing to them, if anything. */
export function dangerTo(crowd: FestivalCrowd, person: number): 'dangerous' | 'crush' | null {
  const newtons = newtonsOn(crowd, person);
  if (newtons >= PRESSURE_NEWTONS.crush) return 'crush';
  return newtons >= PRESSURE_NEWTONS.dangerous ? 'dangerous' : null;
}

/** One tick of being pressed, or of getting their breath back. Says whether it has killed them. */
function endure({ festival }: FestivalWorld, crowd: FestivalCrowd, person: number): boolean {
  const { crushedSeconds, staminaSeconds, hurt, injured } = crowd.people.columns;
  const danger = dangerTo(crowd, person);
  if (!danger) {
    crushedSeconds[person] = Math.max(0, crushedSeconds[person] - TICK_SECONDS * HARM.breathRegained);
    return false;
  }
  const excess = newtonsOn(crowd, person) - PRESSURE_NEWTONS.crush;
  const crushing = excess < 0 ? 0 : Math.min(HARM.mostHastened, 1 + excess / HARM.hastenedByNewtons);
  crushedSeconds[person] += TICK_SECONDS * crushing;
  const harm = TICK_SECONDS * Math.max(1, crushing * HARM.crushFactor);
  hurt[person] = Math.min(1, hurt[person] + harm / (staminaSeconds[person] * HARM.injuredAfterStaminas));
  if (hurt[person] === 1 && !injured[person]) {
    injured[person] = 1;
    festival.today.injuries++;
  }
  return crushedSeconds[person] >= staminaSeconds[person];
}

/** Fills the kernels' `listed` with the few whom pressure concerns, and returns how many they are. */
export const listInTrouble = ({ people, kernels }: FestivalCrowd): number =>
  kernels.run.listInTrouble(people.count, people.columns.crushedSeconds.byteOffset);

function suffer(world: FestivalWorld, crowd: FestivalCrowd): void {
  for (let place = listInTrouble(crowd) - 1; place >= 0; place--) {
    const person = crowd.kernels.scratch.listed[place];
    keepOrLoseFooting(world, crowd, person);
    if (!endure(world, crowd, person)) continue;
    die(world, crowd, person);
    if (world.festival.deathCount === DEATH_LIMIT) return;
  }
}

/** The tick that reaches `DEATH_LIMIT` stops there, so that a festival is shut down with just that many deaths. */
export function sufferPressure(world: FestivalWorld): void {
  const deathsBefore = world.festival.deathCount;
  suffer(world, world.crowd);
  if (world.festival.deathCount !== DEATH_LIMIT || deathsBefore === DEATH_LIMIT) suffer(world, world.outside);
}

/** One second's bad luck. It never kills. */
export function riskMishap({ crowd, festival }: FestivalWorld, person: number, isHot: boolean): void {
  if (!chance(festival.random.attendees, HARM.mishapChance * (isHot ? HARM.mishapHeatFactor : 1))) return;
  const { hurt, injured } = crowd.people.columns;
  hurt[person] = injured[person] = 1;
}

/** One second's healing without first aid. */
export function recoverInTheOpen({ crowd }: FestivalWorld, person: number): void {
  const { hurt, injured, pressure } = crowd.people.columns;
  if (hurt[person] === 0 || pressure[person] >= PRESSURE_NEWTONS.dangerous) return;
  hurt[person] = Math.max(0, hurt[person] - 1 / HARM.recoverySeconds);
  if (hurt[person] === 0) injured[person] = 0;
}
