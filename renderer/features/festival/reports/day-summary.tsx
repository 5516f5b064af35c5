import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { type DayRecord, isFlop } from '#shared/festival/records';
import { counted, formatCount } from '#shared/text/words';
import { changeSettings, closeMenu } from '../../../link/actions';
import { useShown, useStore } from '../../../link/store';
import { Button, Check, Dialog, Figure, IconButton } from '../../../ui/controls';
import { DayChart } from './day-chart';

/** The two things that most need putting right. */
function adviceFor({ curves, ticketHolders, admitted, wentHomeEarly, stranded, deaths }: DayRecord): string {
  const fullest = Math.max(0, ...curves.fullestTile);
  const advice = [
    (deaths > 0 || fullest >= PEOPLE_PER_TILE.dangerous) &&
      `One tile held ${fullest} people, and the next crowd will be bigger. Rehearse tonight to see where barriers are needed.`,
    admitted < 0.95 * ticketHolders && `${counted(ticketHolders - admitted, 'fan')} never got in: add gates.`,
    stranded > 0 && `${counted(stranded, 'person was', 'people were')} still here at 10:00: clear their way out.`,
    wentHomeEarly > 0.03 * admitted &&
      `${formatCount(wentHomeEarly)} gave up on the queues and went home: add bathrooms and food.`,
  ].filter((line) => line !== false);
  return advice.slice(0, 2).join(' ') || 'A smooth day.';
}

export function DaySummaryScreen() {
  const days = useShown(({ pastDays }) => pastDays);
  const isAutomatic = useStore(({ settings }) => settings.showDaySummary);
  const [back, setBack] = useState(0);
  const day = days[days.length - 1 - back];
  const penalty = Math.round(day.penalty);
  return (
    <Dialog title={isFlop(day) ? `Day ${day.day} was a flop` : `Day ${day.day}`} className="report" onClose={closeMenu}>
      <p>{adviceFor(day)}</p>
      <dl className="figures">
        <Figure label={penalty > 0 ? `Score, after −${formatCount(penalty)}` : 'Score'}>
          {formatCount(day.sawTheirAct - penalty).replace('-', '−')}
        </Figure>
        <Figure label="Peak">{formatCount(day.peak)}</Figure>
        <Figure label="Saw their act">{Math.floor((100 * day.sawTheirAct) / Math.max(1, day.ticketHolders))}%</Figure>
        <Figure label="Went home early">{formatCount(day.wentHomeEarly)}</Figure>
        <Figure label="Injured">{formatCount(day.injuries)}</Figure>
        <Figure label="Died">{day.deaths}</Figure>
      </dl>
      <div className="columns charts">
        <DayChart day={day} kind="people" />
        <DayChart day={day} kind="pressure" />
      </div>
      <nav className="row">
        <IconButton
          icon={ChevronLeft}
          label="The day before"
          disabled={back === days.length - 1}
          onClick={() => setBack(back + 1)}
        />
        <IconButton icon={ChevronRight} label="The day after" disabled={back === 0} onClick={() => setBack(back - 1)} />
        <Check
          label="Show this each morning"
          isOn={isAutomatic}
          onChange={(showDaySummary) => changeSettings({ showDaySummary })}
        />
        <Button look="primary" className="last" data-focus onClick={closeMenu}>
          On with the show
        </Button>
      </nav>
    </Dialog>
  );
}
