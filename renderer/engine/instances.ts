import {
  type BufferGeometry,
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  Mesh,
} from 'three';

/** A mesh that Three never culls. The shaders position everything, so its bounding spheres would be in the wrong place. */
export function meshOf(geometry: BufferGeometry, material: Material, renderOrder: number): Mesh {
  return Object.assign(new Mesh(geometry, material), { renderOrder, frustumCulled: false, matrixAutoUpdate: false });
}

export function instanced(model: BufferGeometry): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  geometry.index = model.index?.clone() ?? null;
  for (const [name, attribute] of Object.entries(model.attributes)) geometry.setAttribute(name, attribute.clone());
  geometry.instanceCount = 0;
  return geometry;
}

/** Any number of one model in one draw call for each material. Every instance has the vec4s `place` and `look`. */
export class Instances extends Group {
  private readonly geometry: InstancedBufferGeometry;
  private capacity = 0;

  constructor(model: BufferGeometry, passes: [Material, number][]) {
    super();
    this.geometry = instanced(model);
    this.add(...passes.map(([material, order]) => meshOf(this.geometry, material, order)));
    this.visible = false;
  }

  /** `valuesOf` gives an item's eight numbers: its `place`, then its `look`. */
  lay<T>(items: readonly T[], valuesOf: (item: T) => number[]): void {
    const { geometry } = this;
    if (items.length > this.capacity) {
      // Three remembers a geometry's buffer sizes and instance limit. Disposing of it lets them grow.
      geometry.dispose();
      this.capacity = 2 * items.length;
      for (const name of ['place', 'look']) {
        geometry.setAttribute(name, new InstancedBufferAttribute(new Float32Array(4 * this.capacity), 4));
      }
    }
    geometry.instanceCount = items.length;
    this.visible = items.length > 0;
    if (!this.visible) return;
    const { place, look } = geometry.attributes;
    items.forEach((item, index) => {
      const values = valuesOf(item);
      place.setXYZW(index, values[0], values[1], values[2], values[3]);
      look.setXYZW(index, values[4], values[5], values[6], values[7]);
    });
    place.needsUpdate = look.needsUpdate = true;
  }
}
