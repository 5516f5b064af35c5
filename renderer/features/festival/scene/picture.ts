import { Group } from 'three';
import { hourAt, isOpenAt } from '#shared/clock';
import { FACILITY_KINDS, isGate, PARADE_KIND, standsInFence } from '#shared/content/facilities';
import { WEATHER_KINDS, type WeatherKind } from '#shared/festival/records';
import type { Point } from '#shared/grid';
import { valleyArea } from '#shared/grounds/valley';
import { lerp } from '#shared/maths';
import type { GameEvent } from '#shared/protocol/events';
import type { Selection } from '#shared/protocol/requests';
import { Assortment } from '../../../engine/assortment';
import { view } from '../../../engine/camera';
import { Changes, Steady } from '../../../engine/changes';
import { lightTheDay } from '../../../engine/light/daylight';
import { environment } from '../../../engine/light/environment';
import { Markers, type Ring } from '../../../engine/markers';
import type { Frame, Picture } from '../../../engine/painter';
import { Particles } from '../../../engine/particles';
import { Patches } from '../../../engine/patches';
import { cullProps, Props, sightKey } from '../../../engine/props';
import type { Quality } from '../../../engine/quality';
import { relief } from '../../../engine/relief';
import { unload } from '../../../engine/unload';
import { useInput } from '../../../input/store';
import { isHolding, useHand } from '../../../input/workspace';
import { feed } from '../../../link/feed';
import { presentation } from '../../../link/presentation';
import { isMotionReduced, type Shown, useStore } from '../../../link/store';
import type { Overlay } from '../../feature';
import { useHints } from '../../hints';
import { flowLinesOf } from '../board/draft';
import { FlowLines } from '../board/flow-lines';
import { Crowd } from '../crowd/crowd';
import { Ground } from '../ground/ground';
import { Landmarks } from '../land/landmarks';
import { type Lie, Surveyor } from '../land/lie';
import { type Outskirts, outskirtsOf } from '../land/outskirts';
import { Transit } from '../land/transit';
import { boomModel, memorialModel } from '../models/fences';
import { overlayById } from '../overlays/choice';
import { veilMesh } from '../overlays/veil';
import { gigsOf } from '../show/gig';
import { LightShow } from '../show/light-show';
import { useFestival } from '../store';
import { isLooking } from '../tools/look';
import { campSizeAt, Scenery } from '../valley/scenery';
import { NO_EARTHWORKS, type RealValley } from '../valley/valley-plan';
import {
  gatewaysOnOffer,
  guidePatches,
  isOnTheGrounds,
  itemsOfCrew,
  memorialAt,
  plotsOnOffer,
  ringsOf,
  ringsOfCrew,
  ringsOfFallen,
  ringsOfReach,
} from './annotations';
import { BuildPreview } from './build-preview';
import { Buildings, placementOf } from './buildings';
import { Fences } from './fences';
import { framingOf } from './framing';
import { groundsLayers } from './layers';
import { Float, tilesUnderParade } from './parade';
import { Rain } from './rain';
import { spectacle } from './spectacle';

/** The view rests while the person whom it follows is this near its middle. */
const FOLLOWING_SLACK_METRES = 0.5;

/** The tempo that the crowd dances to while no music is heard. */
const SILENT_BEATS_PER_SECOND = 2;

/** The grounds and everyone on them. It keeps the scene in step with the stores and the feed, which it only reads. */
class GroundsPicture implements Picture {
  readonly scene = new Group();
  private readonly parts = {
    ground: new Ground(),
    scenery: new Scenery(),
    landmarks: new Landmarks(),
    transit: new Transit(),
    float: new Float(),
    fences: new Fences(),
    buildings: new Buildings(),
    lightShow: new LightShow(),
    memorials: new Props(memorialModel),
    booms: new Props(boomModel),
    crowd: new Crowd(),
    outside: new Crowd(),
    teams: new Assortment(),
    flows: new FlowLines(),
    // These go under the preview and the cursor.
    plots: Object.assign(new Patches(), { renderOrder: -1 }),
    preview: new BuildPreview(),
    guides: new Patches(),
    markers: new Markers(),
    particles: new Particles(),
    rain: new Rain(),
    veil: veilMesh(),
  };
  readonly pools = this.parts.lightShow.pools;
  private readonly changes = new Changes();
  private readonly freshBuildings = new Set<number>();
  private valley: RealValley | null = null;
  private fallen: Ring[] = [];
  private overlay: Overlay | undefined;
  private readonly surveyor = new Surveyor();
  private land: { lie: Lie; outskirts: Outskirts } | undefined;
  private readonly steadyTiles = new Steady();
  private fencedTiles: Uint8Array = new Uint8Array();
  private readonly weather: Record<WeatherKind, number> = { rain: 0, heatwave: 0 };

  constructor() {
    this.scene.add(...Object.values(this.parts));
  }

  framing = framingOf;

  noteEvent(event: GameEvent): void {
    spectacle.noteEvent(event);
    if (event.type === 'built') for (const { id } of event.added) this.freshBuildings.add(id);
  }

  update(shown: Shown, frame: Frame): void {
    const { quality } = frame;
    const isNewWorld = this.changes.since('world', shown.worldId);
    if (isNewWorld) this.parts.particles.endBursts();
    for (const layer of groundsLayers) {
      if (!layer.parent) this.scene.add(layer);
      layer.update(shown, frame);
    }
    const isCut = isNewWorld || !presentation.eases || frame.take.isCut === true;
    const lie = this.showLand(shown, frame);
    this.parts.float.follow(shown.grounds, frame.seconds, isCut || environment.uMotion.value === 0);
    this.showGrounds(shown, lie, quality);
    if (this.changes.since('sight', sightKey(), lie.heights)) cullProps(this.scene);
    this.showPeople(frame, isCut);
    if (!frame.take.isCut) this.follow();
    this.showOverlay(shown, frame);
    this.showSky(shown, frame, isCut);
    this.showMotion(shown, frame);
    this.showTools(shown, frame);
    this.parts.scenery.traffic.update(shown.hud, frame);
    this.parts.ground.dress(!isLooking() && !frame.take.hidesMarks, quality.hasTrimmings);
  }

  /** The land itself, and all that lies round about. */
  private showLand(shown: Shown, { quality, seconds }: Frame): Lie {
    const [{ grounds, hud, campaign }, { ground, scenery, landmarks, transit }] = [shown, this.parts];
    const lie = this.surveyor.survey(shown);
    relief.show(lie.heights, lie.bounds);
    if (lie !== this.land?.lie) this.land = { lie, outskirts: outskirtsOf(lie) };
    const { outskirts } = this.land;
    const earthworks = groundsLayers.find((layer) => layer.earthworks)?.earthworks ?? NO_EARTHWORKS;
    if (this.changes.since('streets', campaign?.size, earthworks, ...groundsLayers.map(({ streets }) => streets))) {
      const tilesOf = (kind: 'lawn' | 'paved'): Set<number> =>
        new Set(groundsLayers.flatMap(({ streets }) => [...streets[kind]]));
      this.valley = campaign && {
        area: valleyArea(campaign.size),
        lawn: tilesOf('lawn'),
        paved: tilesOf('paved'),
        earthworks,
      };
    }
    const { valley } = this;
    if (this.changes.since('land', grounds, lie, valley)) ground.show(grounds, lie, outskirts, valley);
    if (this.changes.since('traces', feed.field, grounds, lie, valley)) ground.showTraces(feed.field);
    // A campaign's meadows are there to be built on, so its camps stay small.
    const campSize = Math.min(campSizeAt(hud.maxAttendeesEver), valley ? 1 : Infinity);
    // Most edits leave the scenery as it is, and on large grounds it is slow to lay out.
    if (this.changes.since('scenery', lie, quality.scenery, valley?.lawn.size, earthworks, campSize))
      scenery.show(lie, outskirts, quality, valley, campSize);
    landmarks.update(lie, outskirts, quality);
    transit.update(lie, outskirts, hud, seconds);
    return lie;
  }

  private showGrounds({ grounds, hud }: Shown, lie: Lie, quality: Quality): void {
    const { scenery, landmarks, float, fences, buildings, lightShow } = this.parts;
    if (this.changes.since('grounds', grounds)) {
      buildings.showBuildings(
        grounds.buildings.filter(({ kind }) => kind !== PARADE_KIND),
        this.freshBuildings,
      );
      this.freshBuildings.clear();
      this.fencedTiles = this.steadyTiles.of(tilesUnderParade(grounds));
    }
    if (this.changes.since('fences', this.fencedTiles, lie, quality.hasTrimmings))
      fences.show(this.fencedTiles, lie, quality.hasTrimmings);
    const lamps = [fences.lights, scenery.lights, landmarks.lights, ...groundsLayers.map(({ lights }) => lights)];
    const { hasTrimmings } = quality;
    if (
      this.changes.since(
        'lights',
        grounds,
        hud.stages,
        hud.kit,
        isOpenAt(hud.time),
        hud.shutDown,
        hasTrimmings,
        float.drawn,
        ...lamps,
      )
    ) {
      const gigs = gigsOf(grounds, hud).map((gig) => (gig.id === float.drawn?.id ? { ...gig, ...float.drawn } : gig));
      lightShow.show(grounds, gigs, lamps.flat(), hasTrimmings, hud.kit.cards.includes('lasers'));
    }
    if (this.changes.since('booms', grounds, hud.gatesHeld)) {
      this.parts.booms.show(grounds.buildings.filter(({ kind }) => hud.gatesHeld && isGate(kind)).map(placementOf));
    }
    if (this.changes.since('memorials', hud.deathTiles)) this.parts.memorials.show(hud.deathTiles.map(memorialAt));
  }

  private showPeople({ nowMs, quality }: Frame, isCut: boolean): void {
    const { crowd, outside } = this.parts;
    if (this.changes.since('crowd', feed.crowd)) {
      crowd.show(feed.crowd, nowMs, !isCut);
      outside.show(feed.outside, nowMs, !isCut);
      this.fallen = [feed.crowd, feed.outside].flatMap(ringsOfFallen);
    }
    crowd.update(nowMs, quality);
    outside.update(nowMs, quality);
  }

  /** Where they are drawn, which is a little behind where the last snapshot has them. */
  private placeOfSelected(selection: Selection): Point | undefined {
    return isOnTheGrounds(selection, feed.crowd) ? this.parts.crowd.placeOf(selection.handle) : undefined;
  }

  /** Keeps the view on whoever is being followed, until they leave or the player pans away. */
  private follow(): void {
    const { isFollowing, selection } = useFestival.getState();
    const hasPanned = this.changes.since('panned', view.pannedPixels);
    if (!isFollowing) return;
    const place = this.placeOfSelected(selection);
    if (!place || hasPanned) useFestival.setState({ isFollowing: false });
    else if (Math.hypot(place.x - view.centre.x, place.z - view.centre.z) > FOLLOWING_SLACK_METRES) view.lookAt(place);
  }

  private showOverlay(shown: Shown, { take }: Frame): void {
    const overlay = take.hidesMarks ? undefined : overlayById(useFestival.getState().overlayId);
    this.parts.veil.visible = overlay !== undefined;
    if (overlay !== this.overlay) {
      this.overlay?.clear?.();
      if (this.overlay) unload(this.overlay.layer.removeFromParent());
      if (overlay) this.scene.add(overlay.layer);
      this.overlay = overlay;
    }
    if (this.changes.since('overlay', overlay, ...(overlay?.inputs(shown) ?? []))) overlay?.draw(shown);
  }

  private showSky({ hud }: Shown, { seconds, take }: Frame, isCut: boolean): void {
    const { weather } = this;
    const ease = isCut ? 1 : Math.min(1, seconds);
    for (const kind of WEATHER_KINDS) {
      const isOn = hud.weather.some((spell) => spell.kind === kind && spell.start <= hud.time);
      weather[kind] = lerp(weather[kind], isOn ? 1 : 0, ease);
    }
    lightTheDay(take.hour ?? hourAt(hud.time), weather.rain, weather.heatwave);
    this.parts.rain.visible = weather.rain > 0.01 && environment.uMotion.value > 0;
  }

  private showMotion(shown: Shown, { seconds, beat }: Frame): void {
    const { uShowSeconds, uBeats, uPulse } = environment;
    if (shown.speed > 0 && !shown.hud.shutDown) {
      uShowSeconds.value += seconds;
      uBeats.value = beat ?? uBeats.value + seconds * SILENT_BEATS_PER_SECOND;
    }
    const bursts = spectacle.take(shown, uPulse.value > 0).filter(({ kind }) => !this.overlay || kind !== 'confetti');
    // Fireworks wait out a pause, but not a change of the player's mind about them.
    if (this.changes.since('pulse', uPulse.value)) this.parts.particles.endBursts();
    this.parts.particles.update(isMotionReduced(useStore.getState()) ? [] : bursts);
  }

  private showTools(shown: Shown, { take }: Frame): void {
    const { preview, workspaceId } = useHand.getState();
    const [{ cursor }, { due: lesson }] = [useInput.getState(), useHints.getState()];
    const { parts } = this;
    if (this.changes.since('preview', preview)) parts.preview.show(preview?.marks ?? []);
    const isHoldingGate = FACILITY_KINDS.filter(standsInFence).some(isHolding);
    if (this.changes.since('plots', isHolding('annex') && shown, isHoldingGate && shown.grounds))
      parts.plots.show(isHolding('annex') ? plotsOnOffer(shown) : isHoldingGate ? gatewaysOnOffer(shown.grounds) : []);
    const place = lesson?.place?.(shown);
    if (this.changes.since('guides', lesson, place?.x, place?.z, cursor, shown.grounds, this.overlay))
      parts.guides.show(guidePatches(place, cursor, this.overlay !== undefined));
    const { selection, sideTab, heldOffer, aimedSlot } = useFestival.getState();
    if (this.changes.since('teams', shown.hud.teams, this.fallen, take.hidesMarks))
      parts.teams.show(itemsOfCrew(shown, this.fallen, !take.hidesMarks));
    if (this.changes.since('flows', workspaceId, shown.grounds, shown.hud.board, heldOffer, aimedSlot)) {
      parts.flows.show(
        workspaceId === 'lineup' ? flowLinesOf(shown.grounds, shown.hud.board, { heldOffer, aimedSlot }) : [],
      );
    }
    const reaches =
      sideTab === 'crew' && workspaceId === 'festival' ? [...ringsOfCrew(shown), ...ringsOfReach(preview?.reach)] : [];
    parts.markers.show(
      shown.isShowcase
        ? []
        : [...this.fallen, ...reaches, ...ringsOf(shown, selection, this.placeOfSelected(selection))],
    );
  }
}

export const groundsPicture = new GroundsPicture();
