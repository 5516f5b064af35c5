/** Residents on their way between home and work, school or the shops. The simulation knows nothing of this. */

import { isInOutpost } from '#shared/campaign/lots';
import { FAN_KINDS } from '#shared/content/fans';
import { type Cell, centreOfTile, PLOT_TILES, type Point, TILE_METRES } from '#shared/grid';
import { lerp } from '#shared/maths';
import { BYTES_PER_PERSON, PackedCrowd, Pose } from '#shared/protocol/packed-crowd';
import type { Resident } from '#shared/town/people';
import type { TownRecords } from '#shared/town/town';
import { facingOf, noise, oneOf } from '../../../engine/palette';
import type { Streets } from './streets';

const MOST_SHOWN = 300;
const METRES_PER_SECOND = 1.7;

/** Residents dress as the quieter kinds of fan do. */
const TOWN_OUTFITS = (['family', 'lounger', 'dancer'] as const).map((fan) => FAN_KINDS.indexOf(fan));
/** How long they stay inside at each end of the walk. */
const INDOORS_SECONDS = 9;
/** The share of them who are still out at night. */
const NIGHT_OWLS = 0.15;

/** Within walking distance: anywhere in the town, but no more than a plot away in an outpost. */
const isNear = (a: Cell, b: Cell): boolean =>
  Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z)) < (isInOutpost(a) || isInOutpost(b) ? PLOT_TILES : Infinity);

export const isOutAndAbout = ({ age, isIll }: Resident): boolean => age > 2 && !isIll;

class Strollers {
  crowd = new PackedCrowd(new Uint8Array());
  private walks: { residentId: number; way: Point[] }[] = [];

  /** By handle, in the crowd that was last made. */
  private residentIds: number[] = [];

  residentIdOf(handle: number): number {
    return this.residentIds[handle];
  }

  /** Gives each resident one walk, from home and back. */
  plan(town: TownRecords | undefined, streets: Streets): void {
    const byId = new Map(town?.buildings.map((building) => [building.id, building]));
    const homes = new Map(town?.households.map(({ id, homeId }) => [id, byId.get(homeId)]));
    const haunts = town?.buildings.filter(({ kind }) => kind === 'shop' || kind === 'inn') ?? [];
    const about = town?.residents.filter(isOutAndAbout).slice(0, MOST_SHOWN) ?? [];
    this.walks = about.flatMap(({ id, householdId, job, schoolId }) => {
      const home = homes.get(householdId);
      // No street joins an outpost to the town, so whoever works far off is seen on some errand near home.
      const errand = oneOf(
        town?.buildings.filter((each) => each !== home && home && isNear(each, home)) ?? [],
        noise(id),
      );
      const usual = byId.get(job?.buildingId ?? schoolId) ?? oneOf(haunts, noise(id));
      const goal = home && usual && isNear(usual, home) ? usual : errand;
      const [dx, dz] = [1, 2].map((axis) => (noise(id, axis) - 0.5) * 1.3);
      const way = (home && goal ? streets.between(home, goal) : []).map(centreOfTile);
      return way.length > 1 ? [{ residentId: id, way: way.map(({ x, z }) => ({ x: x + dx, z: z + dz })) }] : [];
    });
  }

  /** Stands one resident in each place, swaying, and turned towards a point. */
  gather(residents: readonly Resident[], places: readonly Point[], towards: Point): PackedCrowd {
    this.crowd = new PackedCrowd(new Uint8Array(places.length * BYTES_PER_PERSON));
    this.residentIds = residents.map(({ id }) => id);
    places.forEach((at, handle) => {
      const heading = facingOf(Math.atan2(towards.x - at.x, towards.z - at.z) / (2 * Math.PI), 1);
      this.crowd.stand(handle, at, Pose.swaying, heading, TOWN_OUTFITS[residents[handle].id % TOWN_OUTFITS.length]);
    });
    return this.crowd;
  }

  /** Where everyone is at a moment. It follows from the time alone, so nobody's position needs to be kept. */
  walk(seconds: number, isNight: boolean): PackedCrowd {
    this.crowd = new PackedCrowd(new Uint8Array(this.walks.length * BYTES_PER_PERSON));
    this.residentIds = this.walks.map(({ residentId }) => residentId);
    this.walks.forEach(({ residentId, way }, handle) => {
      const tilesPerSecond = (METRES_PER_SECOND * (0.8 + 0.4 * noise(residentId, 3))) / TILE_METRES;
      const legSeconds = (way.length - 1) / tilesPerSecond + INDOORS_SECONDS;
      const legs = seconds / legSeconds + 2 * noise(residentId, 4);
      const tiles = (legs % 1) * legSeconds * tilesPerSecond;
      if (tiles >= way.length - 1 || (isNight && noise(residentId, 5) > NIGHT_OWLS)) return;
      const step = Math.floor(tiles);
      const [from, to] = [step, step + 1].map((index) => way[legs % 2 < 1 ? index : way.length - 1 - index]);
      const at = { x: lerp(from.x, to.x, tiles % 1), z: lerp(from.z, to.z, tiles % 1) };
      this.crowd.stand(
        handle,
        at,
        Pose.walking,
        {
          x: (to.x - from.x) / TILE_METRES,
          z: (to.z - from.z) / TILE_METRES,
        },
        TOWN_OUTFITS[residentId % TOWN_OUTFITS.length],
      );
    });
    return this.crowd;
  }
}

export const strollers = new Strollers();
