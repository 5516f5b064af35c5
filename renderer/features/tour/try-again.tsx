import { RotateCcw } from 'lucide-react';
import { t } from '#shared/text/translate';
import { backToMorning } from '../../link/saving';
import { Button } from '../../ui/controls';

interface TryAgainProps {
  /** How many days have begun. */
  days: number;
  /** The day whose button stands out, and has the focus. */
  suggested?: number;
}

export function TryAgain({ days, suggested }: TryAgainProps) {
  return Array.from({ length: days }, (_, index) => index + 1).map((day) => (
    <Button
      key={day}
      look={day === suggested ? 'primary' : 'plain'}
      icon={RotateCcw}
      title={t('tour.tryDayTip')}
      data-focus={day === suggested || undefined}
      onClick={() => void backToMorning(day)}
    >
      {t('tour.tryDay', { day })}
    </Button>
  ));
}
