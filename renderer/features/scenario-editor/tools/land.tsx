/**
 * The tools that paint terrain and heights. Laying out the scenery again takes too long for every frame, so a stroke is
 * shown as a wash of colour, and changes the plan once, when it ends.
 */

import {
  ArrowDownToLine,
  ArrowUpFromLine,
  BrickWall,
  Building2,
  Droplet,
  Equal,
  Grid3x3,
  type LucideIcon,
  Mountain,
  MountainSnow,
  Paintbrush,
  PaintBucket,
  Rainbow,
  Route,
  Rows4,
  Shell,
  Slash,
  Sprout,
  Square,
  SquareArrowRightEnter,
  Sun,
  TrainTrack,
  Trees,
  Waves,
} from 'lucide-react';
import { LAND, Terrain, TERRAIN_KINDS, type TerrainKind } from '#shared/content/terrain';
import { areaBetween, type Cell, inWorld, TILE_METRES, tileAt } from '#shared/grid';
import { toolKey } from '#shared/player/keys';
import type { Plan } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import { hand, isSameCell } from '../../../input/hand';
import { useDevice, useKey } from '../../../input/prompts';
import type { Gesture, Stroke, Tool, ToolFace } from '../../../input/tool';
import { Button, WithKeys } from '../../../ui/controls';
import { painted, reshaped, tilesAlike, tilesAlong, tilesBetween } from '../changes/strokes';
import { metresOf } from '../changes/survey';
import { edit } from '../editing';
import { Slider } from '../forms/fields';
import type { WashedPreview } from '../scene/wash';
import { type Desk, planNow, SHAPES, useDesk } from '../store';
import { family, named, nextAfter } from './parts';

const { getState, setState } = useDesk;

const BRUSH_SIZES = [1, 2, 3, 4, 5, 7, 10, 15, 25, 40];
const STEPS_METRES = [1, 2, 3, 5, 10];

const SHAPE_LOOKS: Record<Desk['shape'], { icon: LucideIcon; gesture: Gesture }> = {
  brush: { icon: Paintbrush, gesture: 'drag' },
  line: { icon: Slash, gesture: 'span' },
  rectangle: { icon: Square, gesture: 'span' },
  fill: { icon: PaintBucket, gesture: 'click' },
};

/** Each kind's icon, and the colour of its wash. */
const TERRAIN_LOOKS: Record<TerrainKind, [LucideIcon, string]> = {
  meadow: [Sprout, '#b6f08a'],
  water: [Waves, '#3f8fe0'],
  trees: [Trees, '#1f6040'],
  rock: [Mountain, '#9a9bb0'],
  sand: [Sun, '#f3dc9c'],
  mud: [Droplet, '#7a5638'],
  shoal: [Shell, '#c9c09a'],
  shallows: [Waves, '#8fd0e0'],
  bridge: [Rainbow, '#c99a68'],
  paving: [Grid3x3, '#d8d2c8'],
  road: [Route, '#5a5d70'],
  railway: [TrainTrack, '#6e5f5a'],
  house: [Building2, '#d9705a'],
  wall: [BrickWall, '#b0806a'],
  terrace: [Rows4, '#b8c0d8'],
  tunnel: [SquareArrowRightEnter, '#454a68'],
};

function ShapeOptions() {
  const { shape, brushSize } = useDesk();
  const [sizeKey, device] = [useKey('mirror'), useDevice()];
  return (
    <>
      <fieldset className="options shapes" aria-label={t('scenarioEditor.shape.label')}>
        {SHAPES.map((each) => (
          <Button
            key={each}
            look="quiet"
            className="leads-to-scene"
            icon={SHAPE_LOOKS[each].icon}
            aria-pressed={each === shape}
            onClick={() => setState({ shape: each })}
          >
            {t(`scenarioEditor.shape.${each}`)}
          </Button>
        ))}
      </fieldset>
      {(shape === 'brush' || shape === 'line') && (
        <Slider
          label={t('scenarioEditor.shape.width')}
          steps={BRUSH_SIZES}
          value={brushSize}
          reading={(tiles) => t('scenarioEditor.metres', { metres: tiles * TILE_METRES })}
          onChange={(tiles) => setState({ brushSize: tiles })}
        >
          {device !== 'gamepad' && <WithKeys text={`[${sizeKey}]`} />}
        </Slider>
      )}
    </>
  );
}

function StepOptions() {
  return (
    <>
      <ShapeOptions />
      <Slider
        label={t('scenarioEditor.shape.step')}
        steps={STEPS_METRES}
        value={useDesk(({ stepMetres }) => stepMetres)}
        reading={(metres) => t('scenarioEditor.metres', { metres })}
        onChange={(stepMetres) => setState({ stepMetres })}
      />
    </>
  );
}

/** What the brush has passed over since it was pressed, and where it has got to. */
const trail = { tiles: new Set<number>(), last: { x: 0, z: 0 } };

function extendTrail(to: Cell): void {
  for (const tile of tilesAlong(trail.last, to, getState().brushSize)) trail.tiles.add(tile);
  trail.last = to;
}

function tilesUnder({ from, to }: Stroke): Iterable<number> {
  const { shape, brushSize } = getState();
  if (shape === 'fill') return tilesAlike(planNow(), to);
  return shape === 'rectangle' ? tilesBetween(from, to) : tilesAlong(from, to, brushSize);
}

/** Its size on the ground, for matching a real site. */
function measureOf({ from, to }: Stroke): string | null {
  const [{ shape }, { width, depth }] = [getState(), areaBetween(from, to)];
  if (isSameCell(from, to) || shape === 'brush') return null;
  return shape === 'line'
    ? t('scenarioEditor.metres', { metres: Math.round(Math.hypot(width, depth) * TILE_METRES) })
    : t('scenarioEditor.shape.measure', { across: width * TILE_METRES, down: depth * TILE_METRES });
}

interface Paint extends Pick<Tool, 'Options'> {
  colour: string;
  /** What to say beside the pointer, where there is no measure to give. */
  hint?(stroke: Stroke): string;
  change(plan: Plan, tiles: Iterable<number>, stroke: Stroke): Partial<Plan>;
}

const paintingTool = (face: ToolFace, group: ToolFace, { colour, hint, change, Options }: Paint): Tool => ({
  ...face,
  key: group.key,
  family: group,
  Options: Options ?? ShapeOptions,
  get gesture() {
    return SHAPE_LOOKS[getState().shape].gesture;
  },
  turn: {
    label: () => t('scenarioEditor.shape.next'),
    run: () => hand.isDragging || setState({ shape: nextAfter(SHAPES, getState().shape) }),
  },
  mirror: () => setState({ brushSize: nextAfter(BRUSH_SIZES, getState().brushSize) }),
  press(at) {
    Object.assign(trail, { tiles: new Set(), last: at });
    extendTrail(at);
    return true;
  },
  drag: ({ to }) => void (getState().shape === 'brush' && !isSameCell(to, trail.last) && extendTrail(to)),
  preview(stroke): WashedPreview {
    const isTrailing = hand.isDragging && getState().shape === 'brush';
    const wash = { tiles: isTrailing ? trail.tiles : tilesUnder(stroke), colour };
    return { marks: [], hint: measureOf(stroke) ?? hint?.(stroke) ?? null, isRefused: false, wash };
  },
  use: (stroke) => edit(change(planNow(), getState().shape === 'brush' ? trail.tiles : tilesUnder(stroke), stroke)),
});

const LAND_FAMILY = { ...family('land', Paintbrush, toolKey(1)), startsGroup: true };
const HEIGHT_FAMILY = family('height', MountainSnow, toolKey(2));

function terrainTool(kind: TerrainKind): Tool {
  const [icon, colour] = TERRAIN_LOOKS[kind];
  // One kind of terrain has the same name as a facility.
  const face = {
    id: `${kind}Land`,
    icon,
    name: () => t(`terrain.${kind}.name`),
    tip: () => t(`terrain.${kind}.about`),
    entry: `terrain.${kind}`,
  };
  return paintingTool(face, LAND_FAMILY, { colour, change: (plan, tiles) => painted(plan, tiles, Terrain[kind]) });
}

export const metresAt = ({ x, z }: Cell): number => (inWorld(x, z) ? metresOf(planNow())[tileAt(x, z)] : 0);

const steppingTool = (face: ToolFace, sign: number, colour: string): Tool =>
  paintingTool(face, HEIGHT_FAMILY, {
    colour,
    Options: StepOptions,
    hint: ({ to }) => t('scenarioEditor.height.here', { metres: metresAt(to) }),
    change: (plan, tiles) => reshaped(plan, tiles, (metres) => metres + sign * getState().stepMetres),
  });

export const LAND_TOOLS = [
  ...TERRAIN_KINDS.filter((kind) => LAND[Terrain[kind]].letter !== null).map(terrainTool),
  steppingTool(named('raise', ArrowUpFromLine), 1, '#ffe9a8'),
  steppingTool(named('lower', ArrowDownToLine), -1, '#7fa3e0'),
  paintingTool(named('level', Equal), HEIGHT_FAMILY, {
    colour: '#ffffff',
    hint: ({ from }) => t('scenarioEditor.height.levelTo', { metres: metresAt(from) }),
    change(plan, tiles, { from }) {
      const metres = metresAt(from);
      return reshaped(plan, tiles, () => metres);
    },
  }),
];
