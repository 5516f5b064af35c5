/**
 * The crowd as it is sent to be drawn: 8 bytes for each slot, which the GPU reads as they are.
 *
 * | Bytes | Holds                                                       |
 * | ----- | ----------------------------------------------------------- |
 * | 0–3   | x and z, as 16-bit counts of `1 / STEPS_PER_METRE` metres   |
 * | 4     | The slot's generation, which changes when someone new has it |
 * | 5     | A `Pose`                                                    |
 * | 6, 7  | The x and z of their heading, 0 to 255 for −1 to 1          |
 */

import { type Point, tileUnder } from '../grid';

export const BYTES_PER_PERSON = 8;
export const STEPS_PER_METRE = 64;
const GENERATION_BYTE = 4;
const POSE_BYTE = 5;
export const HEADING_BYTE = 6;

export const Pose = { absent: 0, indoors: 1, standing: 2, walking: 3, dancing: 4, hurt: 5, struggling: 6 } as const;

/** Names one person for as long as they are on the grounds. */
export interface PersonRef {
  slot: number;
  generation: number;
}

export class PackedCrowd {
  readonly slots: number;
  readonly words: Uint16Array;

  constructor(readonly bytes: Uint8Array) {
    this.slots = bytes.length / BYTES_PER_PERSON;
    this.words = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  }

  poseOf(slot: number): number {
    return this.bytes[slot * BYTES_PER_PERSON + POSE_BYTE];
  }

  refOf(slot: number): PersonRef {
    return { slot, generation: this.bytes[slot * BYTES_PER_PERSON + GENERATION_BYTE] };
  }

  positionOf(slot: number): Point {
    return { x: this.words[slot * 4] / STEPS_PER_METRE, z: this.words[slot * 4 + 1] / STEPS_PER_METRE };
  }

  /** For people who are only scenery. `heading` is a unit vector. */
  stand(slot: number, { x, z }: Point, pose: number, heading: Point): void {
    const start = slot * BYTES_PER_PERSON;
    this.words.set([x * STEPS_PER_METRE, z * STEPS_PER_METRE], start / 2);
    this.bytes[start + POSE_BYTE] = pose;
    this.bytes.set([128 + heading.x * 127, 128 + heading.z * 127], start + HEADING_BYTE);
  }

  /** Packing rounds down within a tile, so these counts are the simulation's own. */
  countTiles(occupancy: Uint32Array): void {
    const { words } = this;
    occupancy.fill(0);
    for (let slot = 0; slot < this.slots; slot++) {
      if (this.poseOf(slot) === Pose.absent) continue;
      occupancy[tileUnder(words[slot * 4] / STEPS_PER_METRE, words[slot * 4 + 1] / STEPS_PER_METRE)]++;
    }
  }
}
