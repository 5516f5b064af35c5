import { layoutOf } from '#shared/grounds/grounds';
import type { NightReport, ShutDownReport } from '#shared/protocol/snapshot';
import type { World } from '../world';
import { stageViews } from './lineup';

/** Where and when pressure has built today. */
export function nightReport(world: World): NightReport {
  const { today: day, worstPressure, alertLog, deaths } = world.festival;
  const pressure: [number, number][] = [];
  worstPressure.forEach((people, tile) => {
    if (people > 0) pressure.push([tile, people]);
  });
  return { day, layout: layoutOf(world.grounds), stages: stageViews(world), pressure, alertLog, deaths };
}

export function shutDownReport(world: World): ShutDownReport | null {
  const { shutDown: cause, pastDays, today } = world.festival;
  if (!cause) return null;
  // Only deaths close a festival in mid-day. Otherwise its last day is already among the past ones.
  const days = cause === 'deaths' ? [...pastDays, today] : pastDays;
  return { ...nightReport(world), day: days.at(-1) ?? today, cause, days };
}
