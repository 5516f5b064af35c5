/** The train, ferry or coach that brings each burst of fans. It is for looks alone, and keeps to the festival's clock. */

import { Group } from 'three';
import { isOpenAt, TICKS_PER_MINUTE } from '#shared/clock';
import type { Arrivals } from '#shared/content/landscape';
import { clamp, lerp } from '#shared/maths';
import type { Hud } from '#shared/protocol/snapshot';
import { Assortment, type Item } from '../../../engine/assortment';
import { Changes } from '../../../engine/changes';
import { environment } from '../../../engine/light/environment';
import { PAINT } from '../../../engine/palette';
import { busModel } from '../models/valley';
import { carriageModel, engineModel, ferryModel } from '../models/vehicles';
import type { Lie } from './lie';
import type { Outskirts } from './outskirts';
import { alongRoute, OUT_OF_SIGHT_METRES, type Route, routeOf } from './routes';

/** Each part takes this many metres of the line. One that faces backwards leads when the whole goes back. */
const VEHICLES = {
  coach: { metres: 10, tint: PAINT.sun, parts: [busModel] },
  train: { metres: 10.4, tint: PAINT.coral, parts: [engineModel, carriageModel, carriageModel, engineModel] },
  ferry: { metres: 20, tint: PAINT.coral, parts: [ferryModel] },
};
/** The shares of the time between two arrivals that go on coming, or going, and on standing; and the most ticks for each. */
const TIMETABLE = { moving: { share: 0.36, ticks: 130 }, standing: { share: 0.26, ticks: 90 } };
/** A coach that has to go back the way it came turns round within this distance. */
const TURNING_METRES = 12;
/** The clock comes in steps. What is shown closes on it at this rate, and jumps if it is this many ticks off. */
const CLOCK = { easePerSecond: 8, jumpTicks: 60 };

/** How far a vehicle is from its stop: from −1 as it sets out, through 0 while it stands, to 1 when it has gone. */
export function progressAt(time: number, { everyMinutes }: Arrivals): number | null {
  const period = everyMinutes * TICKS_PER_MINUTE;
  const [moving, standing] = [TIMETABLE.moving, TIMETABLE.standing].map(({ share, ticks }) =>
    Math.min(share * period, ticks),
  );
  const arrival = 1 + period * Math.floor((time - 1 + moving) / period);
  const since = time - arrival;
  if (!isOpenAt(arrival) || since > standing + moving) return null;
  return since < 0 ? -((since / moving) ** 2) : (Math.max(0, since - standing) / moving) ** 2;
}

function itemsOn(route: Route, by: Arrivals['by'], progress: number | null): Item[] {
  const [{ metres, tint, parts }, { way, beforeMetres, beyondMetres }] = [VEHICLES[by], route];
  const half = (metres * parts.length) / 2;
  // A ferry on a lake has nowhere to go out of sight, so it waits at the far shore.
  const isLandlocked = by === 'ferry' && beforeMetres < OUT_OF_SIGHT_METRES;
  if (progress === null && !isLandlocked) return [];
  const standing = Math.max(0, half - beyondMetres - 2);
  const goesThrough = beyondMetres > 2 * half + metres && progress !== null && progress > 0;
  const end = goesThrough
    ? -beyondMetres - half
    : isLandlocked
      ? Math.max(standing, beforeMetres - half)
      : beforeMetres + half;
  const middle = lerp(standing, end, Math.abs(progress ?? 1));
  const isTurning = by === 'coach' && !goesThrough && progress !== null && progress > 0;
  const angle =
    Math.atan2(way.x, way.z) + (isTurning ? Math.PI * Math.min(1, (middle - standing) / TURNING_METRES) : 0);
  return parts.flatMap((model, index) => {
    const along = middle - half + (index + 0.5) * metres;
    // It shrinks away where its line ends, as into a tunnel.
    const size = isLandlocked ? 1 : clamp(Math.min(beforeMetres - along, beyondMetres + along) / 4 + 0.5, 0, 1);
    const sense = index > 0 && index === parts.length - 1 ? size : -size;
    const placement = {
      ...alongRoute(route, along),
      facing: { x: Math.sin(angle) * sense, z: Math.cos(angle) * sense },
      tint,
    };
    return size > 0 ? [{ ...placement, name: `${by} ${index}`, model }] : [];
  });
}

export class Transit extends Group {
  private readonly vehicles = new Assortment();
  private readonly changes = new Changes();
  private route: Route | null = null;
  private time = 0;

  constructor() {
    super();
    this.add(this.vehicles);
  }

  /** Call it on every frame. */
  update(lie: Lie, outskirts: Outskirts, { time, landscape: { arrivals }, shutDown }: Hud, seconds: number): void {
    // Coaches that have the valley's road are part of its traffic.
    const isTraffic = arrivals.by === 'coach' && outskirts.plan.hasRoad;
    if (this.changes.since('route', outskirts, arrivals.by))
      this.route = isTraffic ? null : routeOf(lie, outskirts.terrain, arrivals.by);
    const isAdrift = Math.abs(time - this.time) > CLOCK.jumpTicks;
    this.time = lerp(this.time, time, isAdrift ? 1 : Math.min(1, CLOCK.easePerSecond * seconds));
    // With reduced motion it stands at its stop all day.
    const moving = environment.uMotion.value > 0 ? progressAt(this.time, arrivals) : isOpenAt(time) ? 0 : null;
    const progress = this.route && !shutDown ? moving : null;
    if (this.changes.since('place', this.route, progress))
      this.vehicles.show(this.route ? itemsOn(this.route, arrivals.by, progress) : []);
  }
}
