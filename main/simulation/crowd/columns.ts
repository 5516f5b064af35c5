/** A *column* is one number for each person, held in a typed array. Each system declares the columns that it owns. */

import type { NumberArray } from '#main/simulation/core/schemas';

interface ArrayKind<Values> {
  prototype: Values;
  BYTES_PER_ELEMENT: number;
  new (length: number): Values;
  new (buffer: SharedArrayBuffer, byteOffset: number, length: number): Values;
}

export interface Column<Values extends NumberArray = NumberArray> {
  Kind: ArrayKind<Values>;
  /** What a new person has, and what everyone gets from a save that is older than the column. */
  initial: number;
  /** A save with a value outside this is refused. */
  range?: readonly [least: number, most: number];
}

export const column = <Values extends NumberArray>(
  Kind: ArrayKind<Values>,
  options: Partial<Omit<Column, 'Kind'>> = {},
): Column<Values> => ({ Kind, initial: 0, ...options });

/** A byte that holds one of an enumeration's values, which count up from 0. */
export const choiceColumn = (choices: object): Column<Uint8Array> =>
  column(Uint8Array, { range: [0, Object.keys(choices).length - 1] });

export type ColumnTable = Record<string, Column>;

/** The arrays for a table of columns, by the same names. */
export type Columns<Table extends ColumnTable> = { [Name in keyof Table]: Table[Name]['Kind']['prototype'] };

export function mapColumns<Table extends ColumnTable>(
  table: Table,
  make: (column: Column, name: keyof Table & string) => NumberArray,
): Columns<Table> {
  const columns = Object.fromEntries(Object.entries(table).map(([name, each]) => [name, make(each, name)]));
  // V8 keeps an object that was built key by key as a hash table. A copy of it gets fixed offsets, which are faster.
  return { ...columns } as Columns<Table>;
}
