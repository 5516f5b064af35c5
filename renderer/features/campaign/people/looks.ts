/** What a resident looks like. It follows from who they are and who their forebears were, so none of it is saved. */

import { clamp, lerp, sumOf } from '#shared/maths';
import { likenessOf } from '#shared/town/character';
import { AGES, grandparentIdsOf, type Resident } from '#shared/town/people';
import { FESTIVE, noise, oneOf } from '../../../engine/palette';

const SKINS = ['#ffe0c4', '#f8cfa8', '#eab98c', '#d9a070', '#c08654', '#a56b42', '#875334', '#70432b'];
/** From fair to dark. */
const HAIRS = ['#e8c260', '#d0702f', '#a8793f', '#8a4a2b', '#5c3a26', '#3a2a26', '#24202b'];
/** The ages between which hair turns white. */
const GREYING = { from: 44, to: 74 };
/** The share of children who wear glasses, and the share more with each year of age. */
const GLASSES = { atFirst: 0.06, perYear: 0.005 };

/** Each roll but `style` and `fringe` is inherited. All run from 0 up to 1. */
export interface Looks {
  skin: string;
  hair: string;
  shirt: string;
  backdrop: string;
  jaw: number;
  nose: number;
  eyeGap: number;
  style: number;
  fringe: number;
  hasFreckles: boolean;
  hasGlasses: boolean;
}

export const mixed = (colour: string, other: string, share: number): string =>
  `color-mix(in srgb, ${colour}, ${other} ${Math.round(100 * clamp(share, 0, 1))}%)`;

/** The oldest generation on record, from whom their parents took their own looks. */
const forebearsOf = (resident: Resident): number[] =>
  [grandparentIdsOf(resident), resident.parentIds].find(({ length }) => length > 0) ?? [resident.id];

export function looksOf(resident: Resident): Looks {
  const [{ age }, likeness, forebears] = [resident, likenessOf(resident), forebearsOf(resident)];
  const own = (feature: number): number => noise(likeness, feature);
  const inherited = (feature: number): number => noise(oneOf(forebears, own(feature)), feature);
  const complexion = sumOf(forebears, (id) => noise(id, 0)) / forebears.length;
  const shirt = Math.floor(own(1) * FESTIVE.length);
  return {
    skin: oneOf(SKINS, complexion),
    hair: mixed(
      oneOf(HAIRS, lerp(inherited(2), 0.99, complexion * complexion)),
      '#f2f0ee',
      (age - GREYING.from) / (GREYING.to - GREYING.from),
    ),
    shirt: FESTIVE[shirt],
    backdrop: mixed(FESTIVE[(shirt + 2) % FESTIVE.length], '#ffffff', 0.4),
    jaw: inherited(3),
    nose: inherited(4),
    eyeGap: inherited(5),
    style: own(6),
    fringe: own(7),
    hasFreckles: inherited(8) < 0.2,
    hasGlasses: age >= AGES.student && own(9) < GLASSES.atFirst + GLASSES.perYear * age,
  };
}
