import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { adviceOnGates, adviceOnQueues, type Built } from '#shared/festival/advice';
import type { DayRecord } from '#shared/festival/records';
import { t } from '#shared/text/translate';
import { paragraph } from '../../../ui/rich';

/** All that needs putting right, the gravest first. */
export function adviceFor(day: DayRecord, built: Built): string {
  const { curves, ticketHolders, admitted, wentHomeEarly, stranded, deaths, falls, faints, unanswered } = day;
  const fullest = Math.max(0, ...curves.fullestTile);
  const [onGates, onQueues] = [adviceOnGates(day, built), adviceOnQueues(day, built)];
  const advice = [
    deaths > 0 && t('daySummary.advice.deaths', { deaths }),
    falls + faints > 0 && t('daySummary.advice.down', { people: falls + faints }),
    (deaths > 0 || fullest >= PEOPLE_PER_TILE.dangerous) && t('daySummary.advice.crowding', { fullest }),
    onGates && t('daySummary.advice.gates', { fans: ticketHolders - admitted, advice: onGates }),
    unanswered > 0 && t('daySummary.advice.unanswered', { count: unanswered }),
    stranded > 0 && t('daySummary.advice.stranded', { stranded }),
    onQueues && t('daySummary.advice.queues', { people: wentHomeEarly, advice: onQueues }),
  ];
  return paragraph(advice.filter((each) => typeof each === 'string')) || t('daySummary.advice.none');
}
