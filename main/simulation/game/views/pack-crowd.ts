import { stateOf } from '#main/simulation/festival/lineup/programme';
import { Activity } from '#main/simulation/festival/people/columns';
import { Route } from '#main/simulation/festival/routes';
import { BYTES_PER_PERSON, Pose } from '#shared/protocol/packed-crowd';
import type { World } from '../world';

const ROUTE_VALUES = 256;

/** Packs the crowd for the window. It reuses one buffer, so a result must be sent before the next is packed. */
export class CrowdPacker {
  private bytes = new Uint8Array();
  /** Per route, the pose of someone watching the stage that it leads to. */
  private readonly watchersPoses = new Uint8Array(ROUTE_VALUES);

  pack(world: World): Uint8Array {
    const { people, kernels } = world.crowd;
    this.chooseStillPoses(world, kernels.scratch.stillPoses);
    kernels.run.packCrowd(people.count, people.handleCount);

    const length = people.handleCount * BYTES_PER_PERSON;
    if (this.bytes.length !== length) this.bytes = new Uint8Array(length);
    this.bytes.set(kernels.scratch.records.subarray(0, length));
    return this.bytes;
  }

  /** How each person looks while they stand. The kernel adds walking and struggling, which follow from the body. */
  private chooseStillPoses({ crowd: { people }, festival, venues, time }: World, poses: Uint8Array): void {
    const { watchersPoses } = this;
    watchersPoses.fill(Pose.standing)[Route.openStages] = Pose.dancing;
    for (const set of festival.sets) {
      const stage = venues.stageById.get(set.stageId);
      if (stage && stateOf(set, time) === 'performing') watchersPoses[stage.route] = Pose.dancing;
    }

    const { activity, route, injured } = people.columns;
    for (let person = 0; person < people.count; person++) {
      if (injured[person]) poses[person] = Pose.hurt;
      else poses[person] = activity[person] === Activity.watching ? watchersPoses[route[person]] : Pose.standing;
    }

    for (let index = 0; index < festival.queues.length; index++) {
      const { id, serving } = festival.queues[index];
      if (!venues.serviceById.get(id)?.counter.isIndoors) continue;
      for (let place = 0; place < serving.length; place++) poses[people.personByHandle[serving[place]]] = Pose.indoors;
    }
  }
}
