import { Scene } from 'three';
import { isOpenAt } from '#shared/clock';
import type { WeatherKind } from '#shared/festival/records';
import { valleyArea } from '#shared/grounds/valley';
import { lerp } from '#shared/maths';
import type { GameEvent } from '#shared/protocol/events';
import { view } from '../../../engine/camera';
import { Changes } from '../../../engine/changes';
import { lightTheDay } from '../../../engine/daylight';
import { Markers } from '../../../engine/markers';
import type { Frame } from '../../../engine/painter';
import { Particles } from '../../../engine/particles';
import { Patches } from '../../../engine/patches';
import { Props, sightKey } from '../../../engine/props';
import type { Quality } from '../../../engine/quality';
import { environment, followComfortSettings, showShadows } from '../../../engine/shading';
import { feed, occupancyNow } from '../../../link/feed';
import { isMotionReduced, type Shown, type Store } from '../../../link/store';
import { TownScene } from '../../campaign/scene/town-scene';
import { useTown } from '../../campaign/store';
import { dueLesson } from '../../hints/progress';
import { memorialModel } from '../models/fences';
import { DensityOverlay } from '../overlays/density-map';
import { FlowOverlay } from '../overlays/flow';
import { barrierPatches, countsOf, guidePatches, memorialAt, plotsOnOffer, queuePatches, ringsOf } from './annotations';
import { BuildPreview } from './build-preview';
import { Buildings } from './buildings';
import { Crowd } from './crowd';
import { Fences } from './fences';
import { queuesOutside } from './gate-queues';
import { Ground } from './ground';
import { LightShow } from './light-show';
import { Rain } from './rain';
import { Scenery } from './scenery';
import { spectacle } from './spectacle';

const SILENT_BEATS_PER_SECOND = 2;

/** Keeps the scene's parts in step with the store and the feed. It only reads them. */
export class FestivalScene extends Scene {
  private readonly parts = {
    ground: new Ground(),
    scenery: new Scenery(),
    fences: new Fences(),
    buildings: new Buildings(),
    town: new TownScene(),
    lightShow: new LightShow(),
    memorials: new Props(memorialModel()),
    crowd: new Crowd(),
    outside: new Crowd(),
    density: new DensityOverlay(),
    barrierMarks: new Patches(),
    flow: new FlowOverlay(),
    queues: new Patches(),
    plots: new Patches(),
    preview: new BuildPreview(),
    guides: new Patches(),
    markers: new Markers(),
    particles: new Particles(),
    rain: new Rain(),
  };
  private readonly changes = new Changes();
  private readonly freshBuildings = new Set<number>();
  /** The land and the gates, as text that is easy to compare. */
  private outline = '';
  private readonly weather: Record<WeatherKind, number> = { rain: 0, heatwave: 0 };

  constructor() {
    super();
    this.add(...Object.values(this.parts));
  }

  react(event: GameEvent): void {
    spectacle.noteEvent(event);
    if (event.type === 'built') for (const { id } of event.added) this.freshBuildings.add(id);
    if (event.type === 'townBuilt') this.parts.town.fresh.add(event.building.id);
  }

  update(store: Store, shown: Shown, frame: Frame): void {
    const { seconds, quality } = frame;
    const isNewWorld = this.changes.since('world', shown.worldId);
    view.update(seconds, !isMotionReduced(store));
    this.parts.town.update(shown, useTown.getState(), frame);
    this.showGrounds(shown, quality);
    if (this.changes.since('sight', sightKey())) this.traverse((part) => part instanceof Props && part.cull());
    showShadows(quality.hasShadows);
    this.showPeople(shown, frame, isNewWorld);
    this.showOverlay(store, shown);
    this.showSky(shown, frame, isNewWorld);
    this.showMotion(store, shown, frame);
    this.showTools(store, shown);
    const sunshine = (1 - environment.uNight.value) * (1 - this.weather.heatwave);
    this.parts.ground.dress(
      store.tool !== 'inspect' || useTown.getState().tool !== 'inspect',
      quality.hasTrimmings ? sunshine : 0,
    );
  }

  private showGrounds({ grounds, seed, location, hud, campaign }: Shown, quality: Quality): void {
    const { ground, scenery, fences, buildings, lightShow, town } = this.parts;
    const valley = campaign && { area: valleyArea(campaign.size), ...town.streets };
    if (this.changes.since('land', grounds, town.streets)) ground.show(grounds, valley);
    if (this.changes.since('grounds', grounds)) {
      this.outline = JSON.stringify([
        location,
        ...grounds.owners,
        grounds.buildings.filter(({ kind }) => kind === 'gate'),
      ]);
      fences.show(grounds);
      buildings.showBuildings(grounds.buildings, this.freshBuildings);
      this.freshBuildings.clear();
    }
    // Most edits leave the scenery as it is, and on large grounds it is slow to lay out.
    if (this.changes.since('scenery', seed, quality.scenery, this.outline, campaign?.size, valley?.lawn.size))
      scenery.show(grounds, seed, quality.scenery, valley);
    if (this.changes.since('flowers', grounds, seed, quality.hasTrimmings))
      scenery.showFlowers(grounds, seed, quality.hasTrimmings);
    const isOpen = isOpenAt(hud.time);
    if (this.changes.since('lights', grounds, hud.stages, isOpen, hud.shutDown, town.lights)) {
      lightShow.show(grounds, hud.shutDown ? [] : hud.stages, [...fences.lights, ...town.lights], isOpen);
    }
    if (this.changes.since('memorials', hud.deathTiles)) this.parts.memorials.show(hud.deathTiles.map(memorialAt));
  }

  private showPeople({ grounds, hud }: Shown, { nowMs, quality }: Frame, isNewWorld: boolean): void {
    const { crowd, outside } = this.parts;
    if (this.changes.since('crowd', feed.crowd)) crowd.show(feed.crowd, nowMs, !isNewWorld && feed.scriptMs === null);
    if (this.changes.since('outside', grounds, hud.waitingOutside)) {
      outside.show(queuesOutside(grounds.buildings, hud.waitingOutside), nowMs, false);
    }
    crowd.update(nowMs, quality);
    outside.update(nowMs, quality);
  }

  private showOverlay({ overlay, rehearsal }: Store, { report, grounds, hud }: Shown): void {
    const { density, flow, queues } = this.parts;
    const night = overlay === 'forecast' && (report ?? (rehearsal.state === 'done' && rehearsal.report));
    if (this.changes.since('density', night, overlay === 'density' && feed.crowd)) {
      density.show(night ? countsOf(night) : overlay === 'density' ? occupancyNow() : null, !night);
    }
    if (this.changes.since('barriers', density.visible && grounds))
      this.parts.barrierMarks.show(density.visible ? barrierPatches(grounds) : []);
    if (this.changes.since('flow', overlay === 'flow' && feed.crowd)) flow.show(overlay === 'flow' ? feed.crowd : null);
    if (this.changes.since('queues', grounds, overlay === 'queues' && hud.queues)) {
      queues.show(overlay === 'queues' ? queuePatches(grounds, hud.queues) : []);
    }
  }

  private showSky({ hud }: Shown, { seconds }: Frame, isNewWorld: boolean): void {
    const { weather } = this;
    const ease = isNewWorld || feed.scriptMs !== null ? 1 : Math.min(1, seconds);
    for (const kind of ['rain', 'heatwave'] as const) {
      const isOn = hud.weather.some((spell) => spell.kind === kind && spell.start <= hud.time);
      weather[kind] = lerp(weather[kind], isOn ? 1 : 0, ease);
    }
    lightTheDay(hud.time, weather.rain, weather.heatwave);
    this.parts.rain.visible = weather.rain > 0.01 && environment.uMotion.value > 0;
  }

  private showMotion(store: Store, shown: Shown, { seconds, beat }: Frame): void {
    const { uShowSeconds, uBeats, uMotion, uPulse } = environment;
    const isLively = !isMotionReduced(store);
    followComfortSettings(isLively, store.settings.noFlashing);
    if (shown.speed > 0 && !shown.hud.shutDown) {
      uShowSeconds.value += seconds;
      uBeats.value = beat ?? uBeats.value + seconds * SILENT_BEATS_PER_SECOND;
    }
    const bursts = spectacle.take(shown, uPulse.value > 0);
    this.parts.particles.update(isLively ? bursts : []);
    this.parts.scenery.valley.drive(uShowSeconds.value * uMotion.value);
  }

  private showTools(store: Store, shown: Shown): void {
    const { tool, preview, selection, cursor } = store;
    const { parts } = this;
    if (this.changes.since('preview', preview)) parts.preview.show(preview?.marks ?? []);
    if (this.changes.since('plots', tool === 'annex' && shown))
      parts.plots.show(tool === 'annex' ? plotsOnOffer(shown) : []);
    const lesson = dueLesson(store);
    if (this.changes.since('guides', lesson, cursor, shown.grounds))
      parts.guides.show(guidePatches(lesson?.place?.(shown), cursor));
    parts.markers.show(shown.isShowcase ? [] : ringsOf(shown, selection, feed.crowd));
  }
}
