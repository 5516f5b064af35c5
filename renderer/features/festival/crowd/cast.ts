import {
  BufferAttribute,
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Mesh,
  type Points,
} from 'three';

/** Each person's record in a `PackedCrowd` is this many 32-bit words. */
export const WORDS = 2;

/** The records of the latest snapshot, and of the one before it. */
export interface Records {
  now: Uint32Array;
  before: Uint32Array;
}

const ATTRIBUTE_SIZES = Object.entries({ now: WORDS, before: WORDS, handle: 1 });

/** Some of a crowd, drawn in one way and in one draw call. */
export class Cast {
  private readonly geometry: BufferGeometry;
  private capacity = 0;

  constructor(readonly drawing: Mesh | Points) {
    this.geometry = drawing.geometry;
    drawing.visible = false;
  }

  /** Sends the GPU the records of these handles. */
  show(handles: Uint32Array, { now, before }: Records): void {
    const { geometry } = this;
    this.drawing.visible = handles.length > 0;
    if (handles.length === 0) return;
    if (handles.length > this.capacity) this.grow(Math.ceil(1.3 * handles.length) + 256);
    const [nows, befores] = [geometry.attributes.now.array, geometry.attributes.before.array];
    for (let index = 0; index < handles.length; index++) {
      for (let word = 0; word < WORDS; word++) {
        nows[index * WORDS + word] = now[handles[index] * WORDS + word];
        befores[index * WORDS + word] = before[handles[index] * WORDS + word];
      }
    }
    geometry.attributes.handle.array.set(handles);

    if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = handles.length;
    else geometry.setDrawRange(0, handles.length);
    for (const [name, size] of ATTRIBUTE_SIZES) {
      const attribute = geometry.attributes[name] as BufferAttribute;
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, handles.length * size);
      attribute.needsUpdate = true;
    }
  }

  /** A buffer on the GPU cannot be resized, so they are all made again. */
  private grow(capacity: number): void {
    const { geometry } = this;
    const Attribute = geometry instanceof InstancedBufferGeometry ? InstancedBufferAttribute : BufferAttribute;
    geometry.dispose();
    this.capacity = capacity;
    for (const [name, size] of ATTRIBUTE_SIZES) {
      geometry.setAttribute(name, new Attribute(new Uint32Array(capacity * size), size).setUsage(DynamicDrawUsage));
    }
  }
}
