/** An Endless festival's *start* is all that is chosen before it. A code holds one, and each date has one. */

import { type Location, LOCATIONS } from '../content/locations';
import { DIFFICULTY_IDS, STARTER_KIT_IDS, TWIST_IDS, twistsClash } from '../content/twists';
import { scramble } from '../maths';
import { PLAIN_VARIANT, type Variant, variantSchema } from './set-up';

export interface Start {
  seed: number;
  location: Location;
  variant: Variant;
}

/** Crockford's base 32, which leaves out the letters that are misread. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The bits that each part takes, lowest first. Each has room for rows that are yet to be added. */
const BITS = { check: 10, difficulty: 2, location: 4, starterKit: 4, twists: 14, seed: 32 } as const;
type Parts = Record<keyof typeof BITS, number>;
const PARTS = Object.keys(BITS) as (keyof Parts)[];

const checkOf = (parts: Omit<Parts, 'check'>): number =>
  [parts.difficulty, parts.location, parts.starterKit, parts.twists, parts.seed].reduce(
    (bits, part) => scramble(bits + part),
    1,
  ) %
  2 ** BITS.check;

/** Such as `3KQ7-W20A-8TXF`. A smaller seed makes a shorter one. */
export function codeOf({ seed, location, variant }: Start): string {
  const chosen = {
    seed,
    location: LOCATIONS.indexOf(location),
    difficulty: DIFFICULTY_IDS.indexOf(variant.difficulty),
    starterKit: STARTER_KIT_IDS.indexOf(variant.starterKit),
    twists: variant.twists.reduce((bits, twist) => bits | (1 << TWIST_IDS.indexOf(twist)), 0),
  };
  const parts = { ...chosen, check: checkOf(chosen) };
  const number = PARTS.reduceRight((high, part) => (high << BigInt(BITS[part])) + BigInt(parts[part]), 0n);
  const digits = number.toString(32).replace(/./g, (digit) => DIGITS[parseInt(digit, 32)]);
  return digits.padStart(8, '0').replace(/(.{4})(?=.)/g, '$1-');
}

const LONGEST_CODE = 14;

/** Capitals, spaces and dashes do not matter, and O, I and L count as the digits that they look like. */
export function startOfCode(code: string): Start | 'mistyped' | 'newer' {
  const digits = code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (digits.length > LONGEST_CODE || !new RegExp(`^[${DIGITS}]{8,}$`).test(digits)) return 'mistyped';
  let number = digits.split('').reduce((high, digit) => high * 32n + BigInt(DIGITS.indexOf(digit)), 0n);
  const parts = {} as Parts;
  for (const part of PARTS) {
    parts[part] = Number(BigInt.asUintN(BITS[part], number));
    number >>= BigInt(BITS[part]);
  }
  if (number > 0n || parts.check !== checkOf(parts)) return 'mistyped';
  const location = LOCATIONS.at(parts.location);
  const { data: variant } = variantSchema.safeParse({
    difficulty: DIFFICULTY_IDS.at(parts.difficulty),
    starterKit: STARTER_KIT_IDS.at(parts.starterKit),
    twists: TWIST_IDS.filter((_, bit) => parts.twists & (1 << bit)),
  });
  return location && variant && parts.twists >> TWIST_IDS.length === 0
    ? { seed: parts.seed, location, variant }
    : 'newer';
}

/** Today's festival: a site and two twists, from the calendar's date alone. `month` counts from 1. */
export function startOfDate(year: number, month: number, day: number): Start {
  const date = (year * 100 + month) * 100 + day;
  const drawn = <T>(items: readonly T[], draw: number): T => items[scramble(scramble(date) + draw) % items.length];
  const first = drawn(TWIST_IDS, 1);
  const second = drawn(
    TWIST_IDS.filter((twist) => twist !== first && !twistsClash(first, twist)),
    2,
  );
  const twists = TWIST_IDS.filter((twist) => twist === first || twist === second);
  return { seed: date, location: drawn(LOCATIONS, 0), variant: { ...PLAIN_VARIANT, twists } };
}
