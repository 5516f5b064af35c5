import { Scene } from 'three';
import { sparePlots } from '#shared/building/draft';
import { isOpenAt } from '#shared/clock';
import type { GameEvent } from '#shared/events';
import type { WeatherKind } from '#shared/festival';
import { areaOfPlot, centreOfTile, STARTING_CORNER, STEPS, TILE_METRES } from '#shared/grid';
import { touchesGrounds } from '#shared/grounds/plots';
import { lerp } from '#shared/maths';
import { feed, occupancyNow } from '../state/feed';
import type { Shown, Store } from '../state/store';
import { Buildings } from './buildings';
import { view } from './camera';
import { Crowd } from './crowd';
import { lightTheDay } from './daylight';
import { DensityOverlay } from './density-overlay';
import { Fences } from './fences';
import { queuesOutside } from './gate-queues';
import { Ground } from './ground';
import { LightShow } from './light-show';
import { Markers } from './markers';
import { memorialModel } from './models/fences';
import { noise } from './palette';
import { BuildPreview, type Patch, Patches } from './preview';
import { type Placement, Props } from './props';
import { Rain } from './rain';
import { lastingRings, ringAround } from './rings';
import { Scenery } from './scenery';
import { environment } from './shading';

/** Closer than this, and up to a number of people, the crowd is drawn as figures. */
const FIGURE_PIXELS_PER_METRE = 11;

const fromCorner = (x: number, z: number) => ({
  x: (STARTING_CORNER + x) * TILE_METRES,
  z: (STARTING_CORNER + z) * TILE_METRES,
});

function memorialAt(tile: number, index: number): Placement {
  const { x, z } = centreOfTile(tile);
  return { x: x + noise(index, 1) * 1.6 - 0.8, z: z + noise(index, 2) * 1.6 - 0.8, facing: STEPS.south };
}

function plotsOnOffer({ grounds: { owners }, hud }: Shown): Patch[] {
  const colour = sparePlots(owners, hud.maxAttendeesEver) > 0 ? '#fff6e3' : '#8b90ad';
  return [...owners.keys()]
    .filter((plot) => !owners[plot] && touchesGrounds(owners, plot))
    .map((plot) => ({ area: areaOfPlot(plot), colour }));
}

/** Keeps the scene's parts in step with the store and the feed. It only reads them. */
export class FestivalScene extends Scene {
  private readonly parts = {
    ground: new Ground(),
    scenery: new Scenery(),
    fences: new Fences(),
    buildings: new Buildings(),
    lightShow: new LightShow(),
    memorials: new Props(memorialModel()),
    crowd: new Crowd(),
    outside: new Crowd(),
    density: new DensityOverlay(),
    plots: new Patches(),
    preview: new BuildPreview(),
    markers: new Markers(),
    rain: new Rain(),
  };
  private readonly lastInputs = new Map<string, readonly unknown[]>();
  private readonly freshBuildings = new Set<number>();
  private readonly weather: Record<WeatherKind, number> = { rain: 0, heatwave: 0 };

  constructor(private readonly maxFigures: number) {
    super();
    this.add(...Object.values(this.parts));
  }

  react(event: GameEvent): void {
    if (event.type !== 'built') return;
    for (const { id } of event.added) this.freshBuildings.add(id);
    for (const building of [...event.added, ...event.removed]) {
      this.parts.markers.puff({ ...ringAround(building, '#fff6e3'), startedAt: environment.uSeconds.value });
    }
  }

  update(store: Store, shown: Shown, nowMs: number, seconds: number): void {
    const isNewWorld = this.hasChanged('world', shown.worldId);
    this.showGrounds(shown);
    if (isNewWorld && shown.isShowcase) view.reset(fromCorner(22.5, 22.5), 40);
    else if (isNewWorld) view.reset(fromCorner(20, 28.5));
    this.showPeople(store, shown, nowMs, isNewWorld);
    this.showSky(shown, seconds, isNewWorld);
    this.showTools(store, shown);
  }

  /** Whether any input differs from the last time that this key was asked about. */
  private hasChanged(key: string, ...inputs: unknown[]): boolean {
    const last = this.lastInputs.get(key);
    this.lastInputs.set(key, inputs);
    return !last || inputs.some((input, index) => input !== last[index]);
  }

  private showGrounds({ grounds, seed, hud }: Shown): void {
    const { ground, scenery, fences, buildings, lightShow } = this.parts;
    if (this.hasChanged('grounds', grounds)) {
      view.keepNear(grounds.bounds);
      ground.show(grounds);
      scenery.show(grounds, seed);
      fences.show(grounds);
      buildings.showBuildings(grounds.buildings, this.freshBuildings);
      this.freshBuildings.clear();
    }
    const isOpen = isOpenAt(hud.time);
    if (this.hasChanged('lights', grounds, hud.stages, isOpen, hud.shutDown)) {
      lightShow.show(grounds, hud.shutDown ? [] : hud.stages, fences.lights, isOpen);
    }
    if (this.hasChanged('memorials', hud.deathTiles)) this.parts.memorials.show(hud.deathTiles.map(memorialAt));
  }

  private showPeople({ showDensity }: Store, { grounds, hud }: Shown, nowMs: number, isNewWorld: boolean): void {
    const { crowd, outside, density } = this.parts;
    if (this.hasChanged('crowd', feed.crowd)) crowd.show(feed.crowd, nowMs, !isNewWorld && feed.scriptMs === null);
    if (this.hasChanged('outside', grounds, hud.waitingOutside)) {
      outside.show(queuesOutside(grounds.buildings, hud.waitingOutside), nowMs, false);
    }
    if (this.hasChanged('density', showDensity && feed.crowd)) density.show(showDensity ? occupancyNow() : null);
    const asFigures = view.pixelsPerMetre >= FIGURE_PIXELS_PER_METRE && crowd.slots + outside.slots <= this.maxFigures;
    crowd.update(nowMs, asFigures);
    outside.update(nowMs, asFigures);
  }

  private showSky({ hud, speed }: Shown, seconds: number, isNewWorld: boolean): void {
    const { weather } = this;
    const ease = isNewWorld || feed.scriptMs !== null ? 1 : Math.min(1, seconds);
    for (const kind of ['rain', 'heatwave'] as const) {
      const isOn = hud.weather.some((spell) => spell.kind === kind && spell.start <= hud.time);
      weather[kind] = lerp(weather[kind], isOn ? 1 : 0, ease);
    }
    lightTheDay(hud.time, weather.rain, weather.heatwave);
    this.parts.rain.show(weather.rain);
    if (speed > 0 && !hud.shutDown) environment.uShowSeconds.value += seconds;
  }

  private showTools({ tool, preview, selection }: Store, shown: Shown): void {
    const { parts } = this;
    parts.ground.showGrid(tool !== 'inspect');
    if (this.hasChanged('preview', preview)) parts.preview.show(preview?.marks ?? []);
    if (this.hasChanged('plots', tool === 'annex' && shown))
      parts.plots.show(tool === 'annex' ? plotsOnOffer(shown) : []);
    parts.markers.show(shown.isShowcase ? [] : lastingRings(shown, selection, feed.crowd), environment.uSeconds.value);
  }
}
