import {
  type BufferGeometry,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from 'three';
import { Surface } from './light/surface';
import { Layer } from './shading';

/** Three's own layers, by which the camera sees the world and the marks over it separately. */
export const Sight = { world: 0, marks: 1 } as const;

export type Coat = Material | Surface;

/** A mesh that can be drawn lit or plain. */
export class SurfaceMesh extends Mesh {
  constructor(
    geometry: BufferGeometry,
    private readonly surface: Surface,
  ) {
    super(geometry, surface.plain);
    this.receiveShadow = true;
    this.castShadow = surface.depth !== undefined;
    this.customDepthMaterial = surface.depth;
  }

  dress(isLit: boolean): void {
    this.material = isLit ? this.surface.lit : this.surface.plain;
  }
}

/** A mesh that Three never culls. The shaders position everything, so its bounding spheres would be in the wrong place. */
export function meshOf(geometry: BufferGeometry, coat: Coat, renderOrder: number = Layer.solid): Mesh {
  const mesh = coat instanceof Surface ? new SurfaceMesh(geometry, coat) : new Mesh(geometry, coat);
  mesh.layers.set(renderOrder >= Layer.veil ? Sight.marks : Sight.world);
  return Object.assign(mesh, { renderOrder, frustumCulled: false, matrixAutoUpdate: false });
}

export function instanced(model: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.index = model.index?.clone() ?? null;
  for (const [name, attribute] of Object.entries(model.attributes)) geometry.setAttribute(name, attribute.clone());
  geometry.instanceCount = 0;
  return geometry;
}

/** A model, or the means to make it when it is first shown. */
export type Model = BufferGeometry | (() => BufferGeometry);

const INSTANCE_VECTORS = ['place', 'look', 'more'];

/** Any number of one model in one draw call. Every instance has the vec4s `place` and `look`, and may have `more`. */
export class Instances extends Group {
  private geometry: InstancedBufferGeometry | undefined;
  private capacity = 0;

  constructor(
    private readonly model: Model,
    private readonly coat: Coat,
    private readonly layer: number = Layer.solid,
  ) {
    super();
    this.visible = false;
    this.matrixAutoUpdate = false;
  }

  /** `valuesOf` gives an item's eight or twelve numbers, four for each vector. */
  lay<T>(items: readonly T[], valuesOf: (item: T) => number[]): void {
    this.visible = items.length > 0;
    if (!this.visible) return;
    const geometry = (this.geometry ??= this.build());
    const names = INSTANCE_VECTORS.slice(0, valuesOf(items[0]).length / 4);
    if (items.length > this.capacity) {
      // Three remembers a geometry's buffer sizes and instance limit. Disposing of it lets them grow.
      geometry.dispose();
      this.capacity = 2 * items.length;
      for (const name of names) {
        geometry.setAttribute(name, new InstancedBufferAttribute(new Float32Array(4 * this.capacity), 4));
      }
    }
    geometry.instanceCount = items.length;
    const vectors = names.map((name) => geometry.attributes[name]);
    items.forEach((item, index) => {
      const values = valuesOf(item);
      for (let value = 0; value < values.length; value++)
        vectors[value >> 2].array[4 * index + (value & 3)] = values[value];
    });
    for (const vector of vectors) vector.needsUpdate = true;
  }

  /** Gives up its buffers on the GPU. */
  free(): void {
    this.geometry?.dispose();
  }

  private build(): InstancedBufferGeometry {
    const geometry = instanced(typeof this.model === 'function' ? this.model() : this.model);
    this.add(meshOf(geometry, this.coat, this.layer));
    return geometry;
  }
}
