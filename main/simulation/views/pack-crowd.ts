import { PEOPLE_PER_TILE } from '#shared/danger';
import {
  BYTES_PER_PERSON,
  GENERATION_BYTE,
  HEADING_BYTE,
  Pose,
  POSE_BYTE,
  STEPS_PER_METRE,
} from '#shared/packed-crowd';
import { type People, tileOfPerson } from '../crowd/people';
import { Activity, Goal } from '../festival/attendee';
import { performingStageIds } from '../festival/programme';
import type { World } from '../world';

const WALKING_METRES_PER_SECOND = 0.2;

function poseOf(people: People, person: number, performing: Set<number>): number {
  const { activity, goal, injured, velocityX, velocityZ, placeId } = people.columns;
  if (people.occupancy[tileOfPerson(people, person)] >= PEOPLE_PER_TILE.dangerous) return Pose.struggling;
  if (activity[person] === Activity.beingServed && goal[person] !== Goal.food) return Pose.indoors;
  if (injured[person]) return Pose.hurt;
  const squaredSpeed = velocityX[person] * velocityX[person] + velocityZ[person] * velocityZ[person];
  if (squaredSpeed > WALKING_METRES_PER_SECOND * WALKING_METRES_PER_SECOND) return Pose.walking;
  return activity[person] === Activity.watching && performing.has(placeId[person]) ? Pose.dancing : Pose.standing;
}

/** See `shared/packed-crowd.ts` for the layout. */
export function packCrowd(world: World): Uint8Array {
  const { people } = world.crowd;
  const { x, z, slot, headingX, headingZ } = people.columns;
  const bytes = new Uint8Array(people.slotCount * BYTES_PER_PERSON);
  const words = new Uint16Array(bytes.buffer);
  const performing = new Set([...performingStageIds(world), ...world.venues.openStages.map(({ id }) => id)]);
  for (let person = 0; person < people.count; person++) {
    const start = slot[person] * BYTES_PER_PERSON;
    words[start / 2] = x[person] * STEPS_PER_METRE;
    words[start / 2 + 1] = z[person] * STEPS_PER_METRE;
    bytes[start + GENERATION_BYTE] = people.generations[slot[person]];
    bytes[start + POSE_BYTE] = poseOf(people, person, performing);
    bytes[start + HEADING_BYTE] = 128 + headingX[person] * 127;
    bytes[start + HEADING_BYTE + 1] = 128 + headingZ[person] * 127;
  }
  return bytes;
}
