import { type BufferGeometry, Group } from 'three';
import { groupBy } from '#shared/maths';
import type { Coat } from './instances';
import { type Placement, Props } from './props';

/** A placement that says which model stands there. Those with the same `name` must have the same model. */
export interface Item extends Placement {
  name: string;
  model(): BufferGeometry;
}

/** Some models, such as houses, are made to measure, so there is no end to those that could pile up. */
const MOST_SPARE_MODELS = 150;

/** Props of many models, each of which is made only when it is first shown. */
export class Assortment extends Group {
  private readonly byName = new Map<string, Props>();

  constructor(private readonly coat?: Coat) {
    super();
  }

  show(items: readonly Item[]): void {
    const groups = groupBy(items, ({ name }) => name);
    for (const [name, [{ model }]] of groups) {
      if (this.byName.has(name)) continue;
      const props = new Props(model, this.coat);
      this.byName.set(name, props);
      this.add(props);
    }
    for (const [name, props] of this.byName) props.show(groups.get(name) ?? []);
    if (this.byName.size - groups.size > MOST_SPARE_MODELS) this.dropUnused();
  }

  /** Forgets the models that stand nowhere. They are made again if they are wanted. */
  dropUnused(): void {
    for (const [name, props] of this.byName) {
      if (!props.isEmpty) continue;
      this.byName.delete(name);
      props.removeFromParent().free();
    }
  }
}
