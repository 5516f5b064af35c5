import type { Perks } from '#shared/content/kit';
import { t } from '#shared/text/translate';
import type { Fact } from '../../feature';

/** The rest are factors or shares, and are written as percentages. */
const COUNTED: readonly (keyof Perks)[] = ['teams', 'billed', 'stars'];

/** What a card or a twist changes, in figures. Fireworks have none. */
export const factsOfPerks = (perks: Partial<Perks> = {}): Fact[] =>
  (Object.entries(perks) as [keyof Perks, number][]).flatMap(([perk, change]): Fact[] =>
    perk === 'fireworks'
      ? []
      : [[t(`perk.${perk}`), t(COUNTED.includes(perk) ? 'handbook.change' : 'handbook.changeOfShare', { change })]],
  );
