/** The draft, drawn by the festival's own picture as an empty site at midday, with the editor's marks over it. */

import { Group, MathUtils } from 'three';
import { timeOn } from '#shared/clock';
import { type Area, areaOfCell, areaOfPlot, centreOf, PLOT_COUNT, TILE_COUNT, WORLD_TILES } from '#shared/grid';
import { groundsPlots } from '#shared/grounds/plots';
import { NO_MOOD } from '#shared/protocol/festival';
import { PackedCrowd } from '#shared/protocol/packed-crowd';
import { ownersOf } from '#shared/scenario/layout';
import type { Plan } from '#shared/scenario/plan';
import { metresToFit, type Reach, view } from '../../../engine/camera';
import { Changes } from '../../../engine/changes';
import type { Framing } from '../../../engine/framing';
import type { Frame, Picture } from '../../../engine/painter';
import { type Patch, Patches, REFUSED } from '../../../engine/patches';
import { unload } from '../../../engine/unload';
import { useHand } from '../../../input/workspace';
import type { Throng } from '../../../link/feed';
import { type Shown, shownNow, useStore } from '../../../link/store';
import { during, groundsPicture } from '../../festival';
import { sweptBy } from '../changes/route';
import { groundsOf, problemsOf, remembering } from '../changes/survey';
import { areaOfThing, isFixed } from '../changes/things';
import { useDesk, useScenario } from '../store';
import type { TracingPreview } from '../tools/site';
import { TracingPaper } from './tracing-paper';
import { Wash, type WashedPreview } from './wash';

const WORLD = { x: 0, z: 0, width: WORLD_TILES, depth: WORLD_TILES };
const REACH: Reach = { closest: 14, margin: 420, stray: 0 };
const OPENING_ZOOM_OUT = 1.45;
/** Straight down would leave the camera with no way to tell which side is up. */
const FROM_ABOVE_PITCH = MathUtils.degToRad(89);
const ROUTE_COLOUR = '#b08bff';
const FIXED_COLOUR = '#ffc94d';

const BLANK = new Uint8Array(TILE_COUNT);
const NOBODY: Throng = {
  crowd: new PackedCrowd(new Uint8Array()),
  outside: new PackedCrowd(new Uint8Array()),
  field: { mud: BLANK, trodden: BLANK, litter: BLANK, moods: BLANK.map(() => NO_MOOD) },
};

const hudOf = remembering(
  ({ scenery, arrivals, tide, record }: Plan) => [scenery, arrivals, tide, record],
  ({ scenery, arrivals, tide, record }): Shown['hud'] => ({
    ...shownNow().hud,
    time: timeOn(1, 12),
    attendees: 0,
    waitingOutside: 0,
    maxAttendeesEver: record,
    landscape: { scenery, arrivals, tide },
    stages: [],
    teams: [],
    weather: [],
    alerts: [],
    incidents: [],
    deathTiles: [],
  }),
);

/** No real world has this id, so the picture starts afresh on the way into the editor and out of it. */
const DRAFT_WORLD = -1;

const LINE_TILES = 0.25;
/** Along the north and west sides of every plot. */
const PLOT_LINES = Array.from({ length: PLOT_COUNT }, (_, plot) => areaOfPlot(plot)).flatMap((area) => [
  { ...area, width: LINE_TILES },
  { ...area, depth: LINE_TILES },
]);

/** The lines between all plots, and the whole of each that is in the grounds. */
const plotsOf = (plan: Plan): Area[] => [...PLOT_LINES, ...groundsPlots(ownersOf(plan)).map(areaOfPlot)];

function patchesOf(plan: Plan, toolId: string): Patch[] {
  const route = toolId === 'parade' ? sweptBy(plan.parade?.route ?? []) : [];
  const fixed = toolId === 'fix' ? [...plan.things.keys()].filter((index) => isFixed(plan.things[index])) : [];
  const faults = problemsOf(plan).flatMap(({ path: [part, index], cell }) =>
    part === 'things' && typeof index === 'number' ? areaOfThing(plan, index) : cell ? areaOfCell(cell) : [],
  );
  return [
    ...(toolId === 'grounds' ? plotsOf(plan) : []).map((area) => ({ area, colour: '#ffffff' })),
    ...route.map((area) => ({ area, colour: ROUTE_COLOUR })),
    ...fixed.map((index) => ({ area: areaOfThing(plan, index), colour: FIXED_COLOUR, isSolid: true })),
    ...faults.map((area) => ({ area, colour: REFUSED, isStriped: true })),
  ];
}

class DraftPicture implements Picture {
  readonly scene = groundsPicture.scene;
  readonly pools = groundsPicture.pools;
  private readonly marks = new Group();
  private readonly parts = { paper: new TracingPaper(), wash: new Wash(), patches: new Patches() };
  private readonly changes = new Changes();
  private readonly usualPitch = view.pitch;

  constructor() {
    this.marks.add(...Object.values(this.parts));
  }

  framing(): Framing | null {
    const plan = useScenario.getState().draft?.present;
    if (!plan) return null;
    const { bounds } = groundsOf(plan);
    const opening = { centre: centreOf(bounds), viewMetres: metresToFit(bounds) * OPENING_ZOOM_OUT };
    return { subject: `scenario ${useStore.getState().cuts}`, bounds: WORLD, reach: REACH, opening };
  }

  update(shown: Shown, frame: Frame): void {
    const plan = useScenario.getState().draft?.present;
    if (!plan) return;
    view.pitch = useDesk.getState().isFromAbove ? FROM_ABOVE_PITCH : this.usualPitch;
    const draft = { worldId: DRAFT_WORLD, seed: plan.seed, grounds: groundsOf(plan), hud: hudOf(plan) };
    // The feed holds the title screen's crowd, which must not be seen here.
    during({ ...NOBODY, shown: { ...shown, ...draft } }, (drafted) => groundsPicture.update(drafted, frame));
    this.showMarks(plan);
  }

  /** The scene is the festival's too, so the editor's marks must not be left in it. A picture to trace is freed. */
  putMarksAway(): void {
    if (!this.marks.parent) return;
    unload(this.marks.removeFromParent());
    this.parts.paper.show(undefined, 0);
  }

  private showMarks(plan: Plan): void {
    const { paper, wash, patches } = this.parts;
    const { toolId } = useHand.getState();
    const preview: (WashedPreview & TracingPreview) | null = useHand.getState().preview;
    if (!this.marks.parent) this.scene.add(this.marks);
    paper.show(preview?.tracing ?? plan.tracing, useDesk.getState().opacityPercent / 100);
    if (this.changes.since('wash', preview)) wash.show(preview?.wash);
    if (this.changes.since('patches', plan, toolId)) patches.show(patchesOf(plan, toolId));
  }
}

export const draftPicture = new DraftPicture();
