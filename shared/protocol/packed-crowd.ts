/**
 * The crowd as it is sent to be drawn: 8 bytes for each handle, which the GPU reads as they are.
 *
 * | Bytes | Holds                                                       |
 * | ----- | ----------------------------------------------------------- |
 * | 0–3   | x and z, as 16-bit counts of `1 / STEPS_PER_METRE` metres   |
 * | 4     | The handle's generation, which changes when someone new has it |
 * | 5     | A `Pose`, and above it the pressure on them                 |
 * | 6     | The x and z of their heading, each as 0 to 14 for −1 to 1   |
 * | 7     | Their outfit: kind of fan, favourite genre and group        |
 */

import { type Point, tileUnder } from '../grid';

export const BYTES_PER_PERSON = 8;
export const STEPS_PER_METRE = 64;
const GENERATION_BYTE = 4;
const POSE_BYTE = 5;
const HEADING_BYTE = 6;
const OUTFIT_BYTE = 7;

/** A heading's x and z are counts of `1 / steps` up from −1, and its z lies `shift` bits up. */
export const PACKED_HEADING = { steps: 7, shift: 4 } as const;

/** How many bits up each of these lies, above the kind of fan. Of the group there is room for only the lowest three. */
export const PACKED_OUTFIT = { genreShift: 2, groupShift: 5 } as const;

export const Pose = {
  absent: 0,
  indoors: 1,
  standing: 2,
  walking: 3,
  dancing: 4,
  hurt: 5,
  struggling: 6,
  down: 7,
  sitting: 8,
  eating: 9,
  /** The ways of dancing that some genres have of their own. */
  headbanging: 10,
  raving: 11,
  swaying: 12,
} as const;

/** The pressure is a count of steps, rounded down, that lies `shift` bits up in its byte. */
export const PACKED_PRESSURE = { shift: 4, stepNewtons: 125, mostSteps: 15 } as const;
export const POSE_BITS = (1 << PACKED_PRESSURE.shift) - 1;

/** Names one person for as long as they are on the grounds. */
export interface PersonRef {
  handle: number;
  generation: number;
}

export class PackedCrowd {
  readonly handles: number;
  readonly words: Uint16Array;

  constructor(readonly bytes: Uint8Array) {
    this.handles = bytes.length / BYTES_PER_PERSON;
    this.words = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  }

  poseOf(handle: number): number {
    return this.bytes[handle * BYTES_PER_PERSON + POSE_BYTE] & POSE_BITS;
  }

  newtonsOn(handle: number): number {
    return (this.bytes[handle * BYTES_PER_PERSON + POSE_BYTE] >> PACKED_PRESSURE.shift) * PACKED_PRESSURE.stepNewtons;
  }

  refOf(handle: number): PersonRef {
    return { handle, generation: this.bytes[handle * BYTES_PER_PERSON + GENERATION_BYTE] };
  }

  positionOf(handle: number): Point {
    return { x: this.words[handle * 4] / STEPS_PER_METRE, z: this.words[handle * 4 + 1] / STEPS_PER_METRE };
  }

  headingOf(handle: number): Point {
    const [byte, { steps, shift }] = [this.bytes[handle * BYTES_PER_PERSON + HEADING_BYTE], PACKED_HEADING];
    return { x: (byte % 2 ** shift) / steps - 1, z: (byte >> shift) / steps - 1 };
  }

  outfitOf(handle: number): number {
    return this.bytes[handle * BYTES_PER_PERSON + OUTFIT_BYTE];
  }

  /** Writes one record, for people whom the renderer makes up as scenery. `heading` is a unit vector. */
  stand(handle: number, { x, z }: Point, pose: number, heading: Point, outfit: number): void {
    const [headingX, headingZ] = [heading.x, heading.z].map((share) => Math.round((share + 1) * PACKED_HEADING.steps));
    const start = handle * BYTES_PER_PERSON;
    this.words.set([x * STEPS_PER_METRE, z * STEPS_PER_METRE], start / 2);
    this.bytes[start + POSE_BYTE] = pose;
    this.bytes.set([headingX | (headingZ << PACKED_HEADING.shift), outfit], start + HEADING_BYTE);
  }

  /** Adds to the counts. Packing rounds down within a tile, so these counts are the simulation's own. */
  countTiles(occupancy: Uint32Array): void {
    const { words } = this;
    for (let handle = 0; handle < this.handles; handle++) {
      if (this.poseOf(handle) === Pose.absent) continue;
      occupancy[tileUnder(words[handle * 4] / STEPS_PER_METRE, words[handle * 4 + 1] / STEPS_PER_METRE)]++;
    }
  }
}
