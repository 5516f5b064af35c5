import { z } from 'zod';
import { PLOT_COUNT, tileSchema } from '../../grid';
import { longList } from '../../long-list';
import { buildingSchema } from '../buildings';
import { SURFACES } from '../grounds';

const plotsSchema = longList(
  z
    .int()
    .min(0)
    .max(PLOT_COUNT - 1),
);

/** One build action's whole effect on the layout. It holds enough to be run backwards. */
export const editSchema = z.object({
  annexed: plotsSchema,
  released: plotsSchema,
  /** A building that is both removed and added has moved. */
  removed: longList(buildingSchema),
  added: longList(buildingSchema),
  /** Each is a tile, its surface before, and its surface after. */
  resurfaced: longList(z.tuple([tileSchema, z.enum(SURFACES), z.enum(SURFACES)])),
});
export type Edit = z.infer<typeof editSchema>;

export const emptyEdit = (): Edit => ({ annexed: [], released: [], removed: [], added: [], resurfaced: [] });

export const sizeOf = (edit: Edit): number =>
  edit.annexed.length + edit.released.length + edit.removed.length + edit.added.length + edit.resurfaced.length;

export const inverseOf = (edit: Edit): Edit => ({
  annexed: edit.released,
  released: edit.annexed,
  removed: edit.added,
  added: edit.removed,
  resurfaced: edit.resurfaced.map(([tile, before, after]) => [tile, after, before]),
});
