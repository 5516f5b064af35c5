import { Posture } from '#main/simulation/festival/people/columns';
import type { FestivalCrowd } from '#main/simulation/festival/world';
import { FOLLOWINGS, type Habit } from '#shared/content/genres';
import { BYTES_PER_PERSON, Pose } from '#shared/protocol/packed-crowd';
import type { World } from '../world';

const DANCES: Record<Habit, number> = {
  hitSongs: Pose.dancing,
  pit: Pose.headbanging,
  lateRush: Pose.raving,
  seated: Pose.swaying,
  easy: Pose.swaying,
};

/** Someone's place in the kernels' table of poses. */
const keyOf = (injured: number, posture: number, route: number): number => (injured << 10) | (posture << 8) | route;

/** How each person looks while they stand. The kernel adds walking, struggling and being down, which follow from the body. */
function chooseStillPoses({ crowd: { people, kernels }, festival, venues }: World): void {
  const { poseByKey, stillPoses: poses } = kernels.scratch;
  poseByKey.fill(Pose.standing).fill(Pose.sitting, keyOf(0, Posture.seated, 0));
  poseByKey.fill(Pose.raving, keyOf(0, Posture.dancing, 0)).fill(Pose.hurt, keyOf(1, 0, 0));
  for (const stage of venues.stageById.values()) {
    const habit = stage.show ? FOLLOWINGS[stage.show.artist.genre].habit : 'easy';
    if (stage.reachPercent > 0) poseByKey[keyOf(0, Posture.facingStage, stage.route)] = DANCES[habit];
  }

  const { posture, route, injured } = people.columns;
  kernels.run.lookUpPoses(people.count, injured.byteOffset, posture.byteOffset, route.byteOffset);

  for (let index = 0; index < festival.queues.length; index++) {
    const { id, serving } = festival.queues[index];
    const pose = venues.serviceById.get(id)?.counter.isIndoors ? Pose.indoors : Pose.eating;
    for (let place = 0; place < serving.length; place++) poses[people.personByHandle[serving[place]]] = pose;
  }
}

/** Packs one crowd's records. It reuses one buffer, so a result must be sent before the next is packed. */
class Records {
  private bytes = new Uint8Array();

  pack({ people, kernels }: FestivalCrowd): Uint8Array {
    const length = people.handleCount * BYTES_PER_PERSON;
    const { fan, genre, group } = people.columns;
    kernels.run.lookUpOutfits(people.count, fan.byteOffset, genre.byteOffset, group.byteOffset);
    kernels.run.clearRecords(people.handleCount);
    kernels.board.share('packRows', people.count);
    kernels.board.finish();

    if (this.bytes.length !== length) this.bytes = new Uint8Array(length);
    this.bytes.set(kernels.scratch.records.subarray(0, length));
    return this.bytes;
  }
}

/** Packs both crowds for the window. */
export class CrowdPacker {
  private readonly inside = new Records();
  private readonly outside = new Records();

  pack(world: World): { crowd: Uint8Array; outside: Uint8Array } {
    chooseStillPoses(world);
    world.outside.kernels.scratch.stillPoses.fill(Pose.standing, 0, world.outside.people.count);
    return { crowd: this.inside.pack(world.crowd), outside: this.outside.pack(world.outside) };
  }
}
