import { type DayRecord, meanJoyOf } from '#shared/festival/records';
import { formatCount, formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { Figure } from '../../../ui/controls';

/** How a day's crowd fared, whether the day was real or rehearsed. */
export function CrowdFigures({ day }: { day: DayRecord }) {
  // Rounded down, so that 100% means everyone.
  const percentWhoSaw = Math.floor((100 * day.sawTheirAct) / Math.max(1, day.ticketHolders));
  return (
    <>
      <Figure label={t('dayFigure.joy')} entry="number.joy">
        {formatCount(meanJoyOf(day))}
      </Figure>
      <Figure label={t('dayFigure.peak')} entry="number.peak">
        {formatCount(day.peak)}
      </Figure>
      <Figure label={t('dayFigure.sawTheirAct')} entry="number.sawTheirAct">
        {formatPercent(percentWhoSaw / 100)}
      </Figure>
      <Figure label={t('dayFigure.wentHomeEarly')} entry="number.wentHomeEarly">
        {formatCount(day.wentHomeEarly)}
      </Figure>
    </>
  );
}
