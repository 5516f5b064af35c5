import type { NightReport, ShutDownReport } from '#shared/protocol/snapshot';
import type { World } from '../world';

/** Where and when pressure has built today. */
export function nightReport({ festival }: World): NightReport {
  const pressure: [number, number][] = [];
  festival.worstPressure.forEach((people, tile) => {
    if (people > 0) pressure.push([tile, people]);
  });
  return { day: festival.today, pressure, incidents: festival.incidents, deaths: festival.deaths };
}

export function shutDownReport(world: World): ShutDownReport | null {
  const { shutDown: cause, pastDays, today } = world.festival;
  if (!cause) return null;
  // Flops are judged as a day ends, so that day is already among the past ones.
  const days = cause === 'flops' ? pastDays : [...pastDays, today];
  return { ...nightReport(world), day: days.at(-1) ?? today, cause, days };
}
