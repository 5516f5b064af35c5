import { Group } from 'three';
import { type Area, centreOf, type Point } from '#shared/grid';
import { Assortment } from '../../../engine/assortment';
import { view } from '../../../engine/camera';
import { Changes } from '../../../engine/changes';
import { Coats } from '../../../engine/props';
import type { Quality } from '../../../engine/quality';
import { scattered } from '../models/scatter';
import { valueAt } from './chart';
import { hedgesOf } from './fields';
import type { Lie } from './lie';
import { housesOn, lotsOf } from './lots';
import type { Outskirts } from './outskirts';
import { worksOn } from './works';

/** Beyond the fence, a house lights the street if it is within this many tiles. Inside, there are lanterns. */
const LIT_TILES = 30;

/** The diagonal of the grid that leads away from the viewer, once any turn has ended. */
function awayFromViewer(): Point {
  const angle = Math.round(view.wantedYaw / (Math.PI / 2)) * (Math.PI / 2) + Math.PI / 4;
  return { x: Math.sign(Math.sin(angle)), z: -Math.sign(Math.cos(angle)) };
}

/** All that people have put on the land before the festival came: houses, works, hedges, and whatever is parked or moored. */
export class Landmarks extends Group {
  private readonly houses = new Assortment();
  private readonly things = new Assortment();
  private readonly flats = new Assortment(Coats.flat);
  private readonly changes = new Changes();
  private lots: Area[] = [];
  /** Where their lamplight falls. */
  lights: Point[] = [];

  constructor() {
    super();
    this.add(this.houses, this.things, this.flats);
  }

  /** Call it on every frame. */
  update(lie: Lie, outskirts: Outskirts, { hasTrimmings, scenery }: Quality): void {
    const [{ terrain, sown, ornaments }, away] = [outskirts, awayFromViewer()];
    if (this.changes.since('land', outskirts, hasTrimmings, scenery)) {
      const { items, flats, lights } = worksOn(lie, terrain, hasTrimmings);
      this.lots = lotsOf(lie, terrain);
      this.flats.show(flats);
      this.things.show([
        ...items,
        ...(sown ? hedgesOf(lie, sown, hasTrimmings) : []),
        ...ornaments.filter(({ rank }) => rank <= scenery).map((each) => scattered(each.kind, hasTrimmings, each)),
      ]);
      this.lights = [
        ...lights,
        ...this.lots
          .filter(({ x, z }) => {
            const tiles = valueAt(lie.room, x, z);
            return tiles > 0 && tiles < LIT_TILES;
          })
          .map(centreOf),
      ];
    }
    if (this.changes.since('houses', this.lots, away.x, away.z))
      this.houses.show(housesOn(lie, this.lots, away, hasTrimmings));
  }
}
