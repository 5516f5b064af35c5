import { Dices } from 'lucide-react';
import { t } from '#shared/text/translate';
import { IconButton } from '../../ui/controls';
import { numberFrom } from '../../ui/typed-numbers';
import { NumberField } from './choices';

const MAX_SEED = 2 ** 32 - 1;

/** Short enough to read out to a friend. */
export const freshSeed = (): number => Math.ceil(Math.random() * 999_999);

export const seedFrom = (text: string): number | null => numberFrom(text, MAX_SEED);

export function SeedField(props: { text: string; change: (text: string) => void; begin: () => void }) {
  const complaint = seedFrom(props.text) === null && t('newGame.badSeed', { most: MAX_SEED });
  return (
    <NumberField label={t('newGame.seed')} note={t('newGame.seedNote')} complaint={complaint} {...props}>
      <IconButton icon={Dices} label={t('newGame.anotherSeed')} onClick={() => props.change(String(freshSeed()))} />
    </NumberField>
  );
}
