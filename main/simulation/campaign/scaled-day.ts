import type { DayRecord } from '#shared/festival/records';

/** A copy of a day, as it would have gone with a share of its crowd. */
export function scaledDay(
  { day, curves, gaveUpFor, verdict: _verdict, ...counts }: DayRecord,
  share: number,
): DayRecord {
  const scale = (count: number): number => Math.floor(count * share);
  const mapped = <Key extends string, Value>(record: Record<Key, Value>, change: (value: Value) => Value) =>
    Object.fromEntries(Object.entries<Value>(record).map(([key, value]) => [key, change(value)])) as Record<Key, Value>;
  return {
    ...mapped(counts, scale),
    day,
    verdict: null,
    gaveUpFor: mapped<string, number>(gaveUpFor, scale),
    curves: mapped(curves, (curve) => curve.map(scale)),
  };
}
