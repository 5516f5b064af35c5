/** The shipped crowd model alone, on a paved floor, for the checks that follow RiMEA and IMO tests. */

import { addBody, createCrowd, stepCrowd } from '#main/simulation/crowd/crowd';
import { floorFrom } from '#main/simulation/crowd/floor';
import { BODY_COLUMNS, relocatePerson, removePerson } from '#main/simulation/crowd/people';
import { invalidateRoutes, solveAllRoutes } from '#main/simulation/crowd/routes';
import { TICK_SECONDS } from '#shared/clock';
import { cellsOf, TILE_COUNT, tileAt } from '#shared/grid';
import { Tile } from '#shared/grounds/grounds';
import { mean } from '../figures';

/** A rectangle given in metres, which must be even. */
export const metres = (x, z, width, depth) => ({ x: x / 2, z: z / 2, width: width / 2, depth: depth / 2 });

const tilesOf = (area) => [...cellsOf(area)].map(({ x, z }) => tileAt(x, z));

export class Hall {
  ticks = 0;

  /** `goals` lists the areas that each route leads to. */
  constructor(seed, floorAreas, goals, barriers = []) {
    const tiles = new Uint8Array(TILE_COUNT).fill(Tile.wild);
    for (const tile of floorAreas.flatMap(tilesOf)) tiles[tile] = Tile.path;
    for (const tile of barriers.flatMap(tilesOf)) tiles[tile] = Tile.barrier;
    const width = Math.max(...floorAreas.map((area) => area.x + area.width));
    const depth = Math.max(...floorAreas.map((area) => area.z + area.depth));
    this.crowd = createCrowd(seed, floorFrom(tiles, { x: 0, z: 0, width, depth }), BODY_COLUMNS, goals.length);
    this.columns = this.crowd.people.columns;
    this.goals = goals.map((areas) => new Set(areas.flatMap(tilesOf)));
    this.offerSources = (route, offer) => this.goals[route].forEach((tile) => offer(tile, 0));
    invalidateRoutes(this.crowd.routes, goals.length);
    solveAllRoutes(this.crowd.routes, this.crowd, this.offerSources);
  }

  get seconds() {
    return this.ticks * TICK_SECONDS;
  }

  get count() {
    return this.crowd.people.count;
  }

  everyone() {
    return Array.from({ length: this.count }, (_, person) => person);
  }

  /** Spreads people evenly over an area. */
  add(area, count, route = 0) {
    const tiles = tilesOf(area);
    for (let made = 0; made < count; made++) {
      this.columns.route[addBody(this.crowd, tiles[Math.floor((made * tiles.length) / count)])] = route;
    }
    return this;
  }

  /** The mean speed along x of those in a stretch, with route 0 going east and route 1 west. */
  progress(isInStretch = () => true) {
    const { x, velocityX, route } = this.columns;
    return mean(
      this.everyone()
        .filter((person) => isInStretch(x[person]))
        .map((person) => velocityX[person] * (route[person] === 0 ? 1 : -1)),
    );
  }

  step() {
    stepCrowd(this.crowd, ++this.ticks, this.offerSources);
  }

  stepAndLetOut() {
    this.step();
    const { x, z, route } = this.columns;
    for (let person = this.count - 1; person >= 0; person--) {
      if (this.goals[route[person]].has(tileAt(x[person] >> 1, z[person] >> 1)))
        removePerson(this.crowd.people, person);
    }
  }

  /** Joins the two ends of a stretch of corridor, so that it never empties. */
  stepAndWrap(fromX, toX) {
    this.step();
    const { x, z, velocityX, route } = this.columns;
    for (let person = 0; person < this.count; person++) {
      const shift = route[person] === 0 ? x[person] > toX && fromX - toX : x[person] < fromX && toX - fromX;
      if (!shift) continue;
      const speed = velocityX[person];
      relocatePerson(this.crowd.people, person, x[person] + shift, z[person]);
      velocityX[person] = speed;
    }
  }

  /** The time at which each head count was first reached, until `until` are left or `limit` seconds have passed. */
  drain(until = 0, limit = 900) {
    const secondsAt = [];
    while (this.count > until && this.seconds < limit) {
      const before = this.count;
      this.stepAndLetOut();
      for (let left = this.count; left < before; left++) secondsAt[left] = this.seconds;
    }
    return secondsAt;
  }
}
