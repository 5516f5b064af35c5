import { PEOPLE_PER_TILE } from '#shared/danger';
import { tileUnder } from '#shared/grid';
import { BYTES_PER_PERSON, Pose, STEPS_PER_METRE } from '#shared/packed-crowd';
import type { People } from '../crowd/people';
import { Activity, Goal } from '../festival/attendee';
import { stateOf } from '../festival/programme';
import { Route } from '../festival/venues';
import type { World } from '../world';

const WALKING_SQUARED = 0.2 * 0.2;

/** Packs into one buffer, time after time, so a result is good only until the next. Sending it makes a copy. */
export class CrowdPacker {
  private records = new Int32Array();
  private bytes = new Uint8Array();
  /** Per route, 1 where it leads to music. */
  private readonly isPlaying = new Uint8Array(256);

  pack({ crowd: { people }, festival, venues, time }: World): Uint8Array {
    if (this.bytes.length !== people.slotCount * BYTES_PER_PERSON) {
      this.bytes = new Uint8Array(people.slotCount * BYTES_PER_PERSON);
      this.records = new Int32Array(this.bytes.buffer);
    }
    this.isPlaying.fill(0)[Route.openStages] = 1;
    for (const set of festival.sets) {
      const stage = venues.stageById.get(set.stageId);
      if (stage && stateOf(set, time) === 'performing') this.isPlaying[stage.route] = 1;
    }
    packInto(this.records, this.isPlaying, people);
    return this.bytes;
  }
}

/** Each person's 8 bytes are written as two little-endian words. */
function packInto(
  records: Int32Array,
  isPlaying: Uint8Array,
  { count, columns, occupancy, generations }: People,
): void {
  const { x, z, slot, headingX, headingZ, velocityX, velocityZ, activity, goal, injured, route } = columns;
  records.fill(0);
  for (let me = 0; me < count; me++) {
    const stepsX = (x[me] * STEPS_PER_METRE) | 0;
    const stepsZ = (z[me] * STEPS_PER_METRE) | 0;
    const isMoving = velocityX[me] * velocityX[me] + velocityZ[me] * velocityZ[me] > WALKING_SQUARED;
    const stillPose = activity[me] === Activity.watching && isPlaying[route[me]] ? Pose.dancing : Pose.standing;
    let pose: number = stillPose + +isMoving * (Pose.walking - stillPose);
    if (injured[me]) pose = Pose.hurt;
    if (activity[me] === Activity.beingServed && goal[me] !== Goal.food) pose = Pose.indoors;
    if (occupancy[tileUnder(x[me], z[me])] >= PEOPLE_PER_TILE.dangerous) pose = Pose.struggling;
    const heading = (128 + headingX[me] * 127) | ((128 + headingZ[me] * 127) << 8);
    records[2 * slot[me]] = stepsX | (stepsZ << 16);
    records[2 * slot[me] + 1] = generations[slot[me]] | (pose << 8) | (heading << 16);
  }
}
