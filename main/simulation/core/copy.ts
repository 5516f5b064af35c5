/** A deep copy of lists, plain objects and what they hold. `structuredClone` is no part of ES2023. */
export function deepCopy<T>(data: T): T {
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(deepCopy) as T;
  const copy = { ...data };
  for (const key in copy) copy[key] = deepCopy(copy[key]);
  return copy;
}
