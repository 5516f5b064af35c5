import { GOALS_PER_ACTIVITY } from '#main/simulation/crowd/start-kernels';
import { Route } from '#main/simulation/festival/grounds/venues';
import { stateOf } from '#main/simulation/festival/lineup/programme';
import { Activity, Goal } from '#main/simulation/festival/people/attendee';
import { BYTES_PER_PERSON, Pose } from '#shared/protocol/packed-crowd';
import type { World } from '../world';

function stillPoseOf(activity: number, goal: number): number {
  if (activity === Activity.beingServed && goal !== Goal.food) return Pose.indoors;
  return activity === Activity.watching ? Pose.dancing : Pose.standing;
}

const STILL_POSES = Uint8Array.from({ length: Object.keys(Activity).length * GOALS_PER_ACTIVITY }, (_, errand) =>
  stillPoseOf(Math.floor(errand / GOALS_PER_ACTIVITY), errand % GOALS_PER_ACTIVITY),
);

/** Packs into one buffer, time after time, so a result is good only until the next. Sending it makes a copy. */
export class CrowdPacker {
  private bytes = new Uint8Array();

  pack({ crowd: { people, kernels }, festival, venues, time }: World): Uint8Array {
    const { stillPoses, isPlaying, records } = kernels.scratch;
    stillPoses.set(STILL_POSES);
    isPlaying.fill(0)[Route.openStages] = 1;
    for (const set of festival.sets) {
      const stage = venues.stageById.get(set.stageId);
      if (stage && stateOf(set, time) === 'performing') isPlaying[stage.route] = 1;
    }
    kernels.run.packCrowd(people.count, people.slotCount);

    const length = people.slotCount * BYTES_PER_PERSON;
    if (this.bytes.length !== length) this.bytes = new Uint8Array(length);
    this.bytes.set(records.subarray(0, length));
    return this.bytes;
  }
}
