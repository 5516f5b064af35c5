import { Group } from 'three';
import type { Mark } from '#shared/grounds/building/draft';
import { Assortment } from '../../../engine/assortment';
import { ALLOWED, Patches, REFUSED } from '../../../engine/patches';
import { Coats } from '../../../engine/props';
import { itemsOf } from './buildings';

/** What the tool in hand would do: green where it will succeed, and red where it will not. */
export class BuildPreview extends Group {
  private readonly patches = new Patches();
  private readonly ghosts = new Assortment(Coats.ghost);

  constructor() {
    super();
    this.add(this.patches, this.ghosts);
  }

  show(marks: readonly Mark[]): void {
    const colourOf = (mark: Mark): string => (mark.refusal ? REFUSED : ALLOWED);
    this.patches.show(
      marks.map((mark) => ({ area: mark.area, colour: colourOf(mark), isStriped: mark.refusal !== null })),
    );
    const sites = marks.flatMap((mark) => (mark.site ? [{ ...mark.site, tint: colourOf(mark) }] : []));
    this.ghosts.show(itemsOf(sites).map((item, index) => ({ ...item, tint: sites[index].tint })));
  }
}
