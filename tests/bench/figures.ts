/** The arithmetic that the measuring commands share. */

export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const mean = (values) => total(values) / values.length;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const rounded = (value, digits = 2) => (typeof value === 'number' ? Number(value.toFixed(digits)) : value);
