/** Decides when and where there is dust, sparkle, confetti and fireworks. */

import { TICKS_PER_MINUTE } from '#shared/clock';
import { isService, isStage } from '#shared/content/facilities';
import { type Area, areaBetween, centreOf, type Point, TILE_METRES } from '#shared/grid';
import { type Building, footprintOf } from '#shared/grounds/buildings';
import type { GameEvent } from '#shared/protocol/events';
import { environment } from '../../../engine/light/environment';
import { FESTIVE, noise, oneOf, PAINT } from '../../../engine/palette';
import type { Burst } from '../../../engine/particles';
import type { Command } from '../../../link/command-types';
import { type Shown, useStore } from '../../../link/store';
import { GENRE_COLOURS } from '../models/genre-colours';
import { FACILITY_LOOKS } from '../models/looks';
import { placementOf } from './buildings';

/** The most bursts for one event, however many buildings or tiles it touches. */
const MOST_BURSTS = 24;
/**
 * A headliner opens with fireworks, and closes with them on a record day or with the right kit. They come fewer than
 * three times a second, the safe limit for flashes.
 */
const FIREWORKS = { openingTicks: 20 * TICKS_PER_MINUTE, closingTicks: 40 * TICKS_PER_MINUTE, everySeconds: 0.45 };

/** Picks evenly among the items, down to `MOST_BURSTS`. */
const spread = <T>(items: readonly T[]): T[] =>
  items.filter((_, index) => index % Math.ceil(items.length / MOST_BURSTS) === 0);

export function dustAround(footprint: Area, colour: string): Burst {
  const reachMetres = Math.hypot(footprint.width, footprint.depth);
  return { ...centreOf(footprint), kind: 'dust', heightMetres: 0, reachMetres, colour };
}

export const confettiOver = (at: Point, reachMetres: number, heightMetres = 9): Burst => ({
  ...at,
  kind: 'confetti',
  heightMetres,
  reachMetres,
  colour: PAINT.sun,
});

const sparkleOver = (building: Building): Burst => ({
  ...placementOf(building),
  kind: 'sparkle',
  heightMetres: FACILITY_LOOKS[building.kind].heightMetres,
  reachMetres: 3,
  colour: PAINT.sun,
});

class Spectacle {
  /** Told of each burst that makes a noise. */
  readonly listeners = new Set<(sound: 'cheer' | 'firework', at: Point) => void>();
  private waiting: Burst[] = [];
  private performing = { worldId: 0, stageIds: [] as number[] };
  private rockets = 0;

  /** They begin with the next frame. */
  add(...bursts: Burst[]): void {
    this.waiting.push(...bursts);
  }

  noteEvent(event: GameEvent): void {
    if (event.type === 'built') {
      this.add(...spread(event.added).map((building) => dustAround(footprintOf(building), PAINT.cream)));
      this.add(...spread(event.removed).map((building) => dustAround(footprintOf(building), '#d8c4a4')));
    } else if (event.type === 'slotsUnlocked' || event.type === 'plotEarned') {
      const buildings = useStore.getState().shown?.grounds.buildings ?? [];
      this.add(...spread(buildings.filter(({ kind }) => isStage(kind) || isService(kind))).map(sparkleOver));
    }
  }

  /** Paths, fences and land are not buildings, so no event says where they have changed. */
  noteCommand(command: Command): void {
    if (command.type === 'annex' || command.type === 'claimAndAnnex') {
      this.add(confettiOver(centreOf(areaBetween(command.at, command.at)), 20, 5));
    }
    if (command.type !== 'drawPath' && command.type !== 'drawFence' && command.type !== 'demolish') return;
    const { x, z, width, depth } = areaBetween(command.from, command.to);
    const puffs = Math.min(MOST_BURSTS, Math.ceil((width * depth) / 3));
    for (let puff = 0; puff < puffs; puff++) {
      const shares = [(puff + 0.5) / puffs, puffs > 1 ? noise(puff) : 0.5];
      const [alongX, alongZ] = width > depth ? shares : shares.toReversed();
      const at = { x: (x + alongX * width) * TILE_METRES, z: (z + alongZ * depth) * TILE_METRES };
      this.add({ ...at, kind: 'dust', heightMetres: 0, reachMetres: 1.2, colour: '#f3e4c2' });
    }
  }

  /** Once a frame: the bursts that begin now. */
  take(shown: Shown, allowsFireworks: boolean): Burst[] {
    this.greetNewSets(shown);
    if (allowsFireworks) this.launchRocket(shown);
    return this.waiting.splice(0);
  }

  /** Confetti for each set that has just begun. There is none during an alert, which it would distract from. */
  private greetNewSets({ worldId, hud, grounds }: Shown): void {
    const live = hud.stages.filter(({ state }) => state === 'performing');
    const before = this.performing;
    this.performing = { worldId, stageIds: live.map(({ id }) => id) };
    for (const { id } of worldId === before.worldId && hud.alerts.length === 0 ? live : []) {
      const stage = grounds.buildingById.get(id);
      if (!stage || before.stageIds.includes(id)) continue;
      const { x, z, facing } = placementOf(stage);
      const at = { x: x + facing.x * 9, z: z + facing.z * 9 };
      this.add(confettiOver(at, 11, 5));
      for (const listener of this.listeners) listener('cheer', at);
    }
  }

  /** Each beat of `FIREWORKS.everySeconds` may send up one rocket, from behind the headliner's stage. */
  private launchRocket({ hud, grounds, isShowcase, pastDays }: Shown): void {
    const set = hud.headliner?.set;
    const stage = set && grounds.buildingById.get(set.stageId);
    const rockets = Math.floor(environment.uShowSeconds.value / FIREWORKS.everySeconds);
    if (rockets === this.rockets || !set || !stage || set.state !== 'performing' || hud.alerts.length > 0) return;
    this.rockets = rockets;
    const roll = (what: number): number => noise(rockets, what);
    const isRecord = pastDays.length > 0 && pastDays.every(({ peak }) => peak < hud.maxAttendeesEver);
    const isFinale = hud.hasFireworks || (isRecord && hud.time > set.end - FIREWORKS.closingTicks);
    const isTime = hud.time < set.start + FIREWORKS.openingTicks || isFinale;
    if (!isTime || roll(0) < (isShowcase ? 0.5 : 0.2)) return;

    const { x, z, facing } = placementOf(stage);
    const height = FACILITY_LOOKS[stage.kind].heightMetres;
    const aside = (roll(1) - 0.5) * (20 + 4 * height);
    const at = { x: x - facing.x * 2 - facing.z * aside, z: z - facing.z * 2 + facing.x * aside };
    const colour = roll(2) < 0.4 ? GENRE_COLOURS[set.artist.genre] : oneOf(FESTIVE, roll(3));
    this.add({
      ...at,
      kind: 'firework',
      heightMetres: height * (1.6 + roll(4)),
      reachMetres: height * (0.55 + 0.4 * roll(5)),
      size: height / 8,
      colour,
    });
    if (!isShowcase) for (const listener of this.listeners) listener('firework', at);
  }
}

export const spectacle = new Spectacle();
