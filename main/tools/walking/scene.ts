/** A scene for the `walk` subcommand: a floor, and groups of people who cross it. docs/crowd.md has the format. */

import { z } from 'zod';
import { type Floor, floorFrom, Footing, reachableFrom } from '#main/simulation/crowd/floor';
import { MOTION } from '#main/simulation/crowd/tuning';
import { MAX_ATTENDEES } from '#shared/content/progression';
import { cellsOf, TILE_COUNT, TILE_METRES, tileAt, WORLD_METRES } from '#shared/grid';
import { Tile } from '#shared/grounds/grounds';
import { sumOf } from '#shared/maths';

const SCENE_LIMITS = { seconds: 3600, boxes: 1000, groups: 64, people: MAX_ATTENDEES };

/** `[x, y, width, height]` in metres. A scene's y is the game's z. */
export type Box = [number, number, number, number];

const onGrid = (least: number) =>
  z
    .number('must be a number')
    .min(least, `must be at least ${least}`)
    .multipleOf(TILE_METRES, `must be on the ${TILE_METRES} m grid`);

const boxSchema = z
  .tuple([onGrid(0), onGrid(0), onGrid(TILE_METRES), onGrid(TILE_METRES)], 'must be a box: [x, y, width, height]')
  .refine(
    ([x, y, width, height]) => Math.max(x + width, y + height) <= WORLD_METRES,
    `must end within ${WORLD_METRES} m`,
  );

const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z.array(item, 'must be a list').min(1, 'must not be empty').max(most, `may hold at most ${most}`);

const positive = z.number('must be a number').positive('must be above 0');

/** A misspelt field would otherwise be dropped, and the scene would run as something that it is not. */
const fields = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has an unknown field, ${JSON.stringify(issue.keys[0])}`
        : 'must be an object',
  });

const groupSchema = fields({
  start: boxSchema,
  goal: boxSchema,
  count: positive.int('must be a whole number').max(SCENE_LIMITS.people, `may be at most ${SCENE_LIMITS.people}`),
  /** People a second. Without it, everyone is there from the first frame. */
  rate: positive.optional(),
  mood: z
    .string('must be text')
    .trim()
    .toLowerCase()
    .pipe(z.enum(['calm', 'eager'], 'must be "calm" or "eager"'))
    .default('calm'),
});

const shapeSchema = fields({
  seconds: positive.max(SCENE_LIMITS.seconds, `may be at most ${SCENE_LIMITS.seconds}`),
  floor: listOf(boxSchema, SCENE_LIMITS.boxes),
  groups: listOf(groupSchema, SCENE_LIMITS.groups),
});
export type Scene = z.infer<typeof shapeSchema>;

export const tilesOfBox = ([x, y, width, height]: Box): number[] =>
  Array.from(
    cellsOf({ x: x / TILE_METRES, z: y / TILE_METRES, width: width / TILE_METRES, depth: height / TILE_METRES }),
    (cell) => tileAt(cell.x, cell.z),
  );

/** Paved inside the boxes, and wall everywhere else. */
export function floorOf(boxes: readonly Box[]): Floor {
  const tiles = new Uint8Array(TILE_COUNT).fill(Tile.wild);
  for (const box of boxes) for (const tile of tilesOfBox(box)) tiles[tile] = Tile.path;
  const [width, depth] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) / TILE_METRES);
  return floorFrom(tiles, { x: 0, z: 0, width, depth });
}

/** The field that makes a well-formed scene impossible, and why. */
function impossibility({ floor: boxes, groups }: Scene): [path: PropertyKey[], why: string] | null {
  if (sumOf(groups, ({ count }) => count) > SCENE_LIMITS.people)
    return [['groups'], `may hold at most ${SCENE_LIMITS.people} people`];
  const floor = floorOf(boxes);
  const isFloor = (tile: number): boolean => floor.footing[tile] !== Footing.blocked;
  for (const [index, { start, goal, count, rate }] of groups.entries()) {
    const [starts, reached] = [tilesOfBox(start), reachableFrom(floor, tilesOfBox(goal).filter(isFloor))];
    const room = starts.length * MOTION.fullTile;
    if (!starts.every(isFloor)) return [['groups', index, 'start'], 'must lie wholly on the floor'];
    if (!starts.every((tile) => reached[tile]))
      return [['groups', index, 'goal'], 'cannot be walked to from the start'];
    if (!rate && count > room) return [['groups', index, 'count'], `is more than its start can hold, which is ${room}`];
  }
  return null;
}

export const sceneSchema = shapeSchema.pipe(
  z.custom<Scene>().superRefine((scene, context) => {
    const [path, message] = impossibility(scene) ?? [];
    if (message) context.addIssue({ code: 'custom', path, message });
  }),
);
