/**
 * Counts how many people can walk abreast from the stops to the fence, by finding as many *lanes* as will fit: chains of
 * tiles that share no tile with each other. This is a maximum flow in which each tile carries one unit. Each new lane
 * is found by a breadth-first search that may push earlier lanes aside.
 */

import { neighboursOf, TILE_COUNT } from '../grid';

const NONE = -1;
/** What a lane's first tile has before it, and its last tile after it. */
const END = -2;

/** The search visits each tile twice: on the way in, and on the way out. */
const into = (tile: number): number => 2 * tile;
const outOf = (tile: number): number => 2 * tile + 1;

export class Lanes {
  private readonly before = new Int32Array(TILE_COUNT).fill(NONE);
  private readonly after = new Int32Array(TILE_COUNT).fill(NONE);
  /** Where the last search that failed was held up, nearest to its stop. */
  pinch: number | null = null;

  constructor(
    private readonly isOpen: (tile: number) => boolean,
    private readonly isGoal: (tile: number) => boolean,
  ) {}

  /** Adds one lane from any of these tiles, and says whether there was room for it. */
  add(starts: readonly number[]): boolean {
    const { before, after } = this;
    // A map's iterator also visits what is added during the loop, so it serves as the search's queue.
    const cameFrom = new Map(starts.filter((tile) => before[tile] !== END).map((tile) => [into(tile), END]));
    const visit = (node: number, from: number): void => void (cameFrom.has(node) || cameFrom.set(node, from));
    for (const node of cameFrom.keys()) {
      const tile = node >> 1;
      if (node === into(tile)) {
        if (before[tile] === NONE) visit(outOf(tile), node);
        else if (before[tile] !== END) visit(outOf(before[tile]), node);
      } else if (this.isGoal(tile) && after[tile] !== END) {
        this.lay(cameFrom, node);
        return true;
      } else {
        for (const next of neighboursOf(tile)) if (this.isOpen(next) && after[tile] !== next) visit(into(next), node);
        if (before[tile] !== NONE) visit(into(tile), node);
      }
    }
    const reached = [...cameFrom.keys()].map((node) => node >> 1);
    this.pinch = reached.find((tile) => !cameFrom.has(outOf(tile))) ?? reached.at(-1) ?? null;
    return false;
  }

  /** A step forwards joins two tiles. A step back along an earlier lane parts them, and that lane goes on by the new way. */
  private lay(cameFrom: ReadonlyMap<number, number>, last: number): void {
    const { before, after } = this;
    const joins: [number, number][] = [[last >> 1, END]];
    for (let node = last; node !== END;) {
      const from = cameFrom.get(node) ?? END;
      const [tile, other] = [node >> 1, from === END ? END : from >> 1];
      if (other !== tile && node === into(tile)) joins.push([other, tile]);
      else if (other !== tile) after[tile] = before[other] = NONE;
      node = from;
    }
    for (const [tile, next] of joins) {
      if (tile !== END) after[tile] = next;
      if (next !== END) before[next] = tile;
    }
  }

  /** The lanes that begin on any of these tiles, each in walking order. */
  from(starts: readonly number[]): number[][] {
    return starts
      .filter((tile) => this.before[tile] === END)
      .map((first) => {
        const lane = [];
        for (let tile = first; tile >= 0; tile = this.after[tile]) lane.push(tile);
        return lane;
      });
  }
}
