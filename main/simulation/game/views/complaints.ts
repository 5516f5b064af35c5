import { tileOfPerson } from '#main/simulation/crowd/people';
import { INJURY, IS_TREAT } from '#main/simulation/festival/facilities/needs';
import { Activity, Goal } from '#main/simulation/festival/people/columns';
import { isOpenAt } from '#shared/clock';
import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { NEED_KINDS } from '#shared/content/needs';
import { cellOf, tileAt, tilesApart } from '#shared/grid';
import { type Complaint, COMPLAINT_CAUSES, type ComplaintCause } from '#shared/protocol/snapshot';
import type { World } from '../world';

const COMPLAINTS = {
  /** People complain once a need has gone unmet, or they have been held up, for this long. */
  needSeconds: 90,
  heldUpSeconds: 30,
  /** Those who are not pushing themselves feel squeezed with this many on their tile. */
  squeezedPeople: PEOPLE_PER_TILE.warning + 4,
  /** Complaints are counted in squares of this many tiles, and squares within `mergeTiles` become one place. */
  squareTiles: 6,
  mergeTiles: 14,
  /**
   * A complaint is worth acting on once this many people share it, and this share of the crowd. One person who is cut off
   * or down is enough.
   */
  leastVoices: 5,
  leastShare: 0.015,
  /** After this many, only the loudest of each further cause is shown. */
  shownInFull: 4,
} as const;

function causeOf(world: World, person: number, tile: number): ComplaintCause | null {
  const { columns, occupancy } = world.crowd.people;
  if (!world.venues.reachable[tile]) return 'cutOff';
  if (columns.isDown[person]) return 'down';
  if (columns.activity[person] === Activity.beingServed) return null;
  if (occupancy[tile] >= COMPLAINTS.squeezedPeople && !columns.eager[person]) return 'squeezed';
  if (columns.goal[person] === Goal.exit) {
    return columns.heldUpSeconds[person] > COMPLAINTS.heldUpSeconds ? 'heldUp' : null;
  }
  const isOnWayToHelp =
    columns.goal[person] === Goal.errand &&
    columns.need[person] === INJURY &&
    columns.activity[person] === Activity.walking;
  if (columns.injured[person] && !isOnWayToHelp) return 'injury';
  // No new facility would help after closing, nor help someone who is holding on for a show.
  if (!isOpenAt(world.time) || columns.activity[person] === Activity.watching) return null;
  for (const { need, inSeconds } of world.needClocks) {
    if (!IS_TREAT[need] && inSeconds[person] < -COMPLAINTS.needSeconds) return NEED_KINDS[need];
  }
  return null;
}

const isUrgent = (cause: ComplaintCause): boolean => cause === 'cutOff' || cause === 'down';

const loudestFirst = (a: Complaint, b: Complaint): number => b.count - a.count;

/** What people are unhappy about, grouped by cause and place: the urgent first, then the loudest. */
export function complaintsOf(world: World): Complaint[] {
  const { people } = world.crowd;
  const squares = new Map<number, Complaint>();
  for (let person = 0; person < people.count; person++) {
    const tile = tileOfPerson(people, person);
    const cause = causeOf(world, person, tile);
    if (!cause) continue;
    const { x, z } = cellOf(tile);
    const square = tileAt(Math.floor(x / COMPLAINTS.squareTiles), Math.floor(z / COMPLAINTS.squareTiles));
    const key = square * COMPLAINT_CAUSES.length + COMPLAINT_CAUSES.indexOf(cause);
    const complaint = squares.get(key);
    if (complaint) complaint.count++;
    else squares.set(key, { cause, count: 1, tile });
  }

  const places: Complaint[] = [];
  for (const square of [...squares.values()].toSorted(loudestFirst)) {
    const place = places.find(
      ({ cause, tile }) => cause === square.cause && tilesApart(tile, square.tile) <= COMPLAINTS.mergeTiles,
    );
    if (place) place.count += square.count;
    else places.push(square);
  }
  return places
    .filter(
      ({ cause, count }) =>
        count >= Math.max(COMPLAINTS.leastVoices, COMPLAINTS.leastShare * people.count) || isUrgent(cause),
    )
    .toSorted((a, b) => Number(isUrgent(b.cause)) - Number(isUrgent(a.cause)) || loudestFirst(a, b))
    .filter(
      ({ cause }, rank, all) => rank < COMPLAINTS.shownInFull || rank === all.findIndex((each) => each.cause === cause),
    );
}
