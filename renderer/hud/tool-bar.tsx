import {
  BriefcaseMedical,
  ClipboardPaste,
  Construction,
  Copy,
  DoorOpen,
  Fence,
  Footprints,
  LandPlot,
  type LucideIcon,
  MicVocal,
  MousePointer2,
  Move,
  Redo2,
  Shovel,
  Toilet,
  Undo2,
  Utensils,
} from 'lucide-react';
import { sparePlots } from '#shared/building/draft';
import { SLOTTED_KINDS } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { ATTENDEES_PER_SLOT, slotsAt } from '#shared/progression';
import { type Tool, TOOLS } from '#shared/tools';
import { labelOfKey, TOOL_KEYS } from '../input/bindings';
import { chooseTool, play } from '../state/actions';
import { useHud, useShown, useStore } from '../state/store';
import { IconButton } from './controls';

export const TOOL_GUIDE: Record<Tool, { name: string; Icon: LucideIcon; use: string }> = {
  inspect: { name: 'Look', Icon: MousePointer2, use: 'Click a person or a building. Drag to pan.' },
  path: {
    name: 'Path',
    Icon: Footprints,
    use: 'Drag a rectangle. People walk faster on paths, and rain does not slow them.',
  },
  fence: { name: 'Fence', Icon: Fence, use: 'Drag a line. Nobody gets through a fence.' },
  gate: {
    name: 'Gate',
    Icon: DoorOpen,
    use: 'Click or drag along the perimeter. More gates let people in, and out, sooner.',
  },
  barrier: {
    name: 'Barrier',
    Icon: Construction,
    use: 'Drag rows across the front of a stage, about five tiles apart. They take the weight of the crowd.',
  },
  stage: { name: 'Stage', Icon: MicVocal, use: 'Another stage splits the crowd. Leave room in front. R turns it.' },
  bathroom: { name: 'Bathroom', Icon: Toilet, use: 'One suits about 150 people. Drag for a row; R turns it.' },
  food: { name: 'Food', Icon: Utensils, use: 'One suits about 150 people. Drag for a row; R turns it.' },
  medtent: {
    name: 'First aid',
    Icon: BriefcaseMedical,
    use: 'The injured recover quickly here. Drag for a row; R turns it.',
  },
  demolish: { name: 'Demolish', Icon: Shovel, use: 'Click, or drag a rectangle. A building gives its slot back.' },
  move: { name: 'Move', Icon: Move, use: 'Click a building, then its new place. R turns it.' },
  copy: { name: 'Copy', Icon: Copy, use: 'Drag over paths, fences and facilities to copy them.' },
  paste: { name: 'Paste', Icon: ClipboardPaste, use: 'Click to build what you copied. R turns it.' },
  annex: {
    name: 'Land',
    Icon: LandPlot,
    use: 'Click a plot beside the grounds. You earn one for every 1,000 of peak attendance.',
  },
};

/** What a tool has left, as text and as a number. */
function stockOf(tool: Tool, grounds: Grounds, peak: number): { text: string; spare: number } | null {
  if (tool === 'annex') {
    const spare = sparePlots(grounds.owners, peak);
    return { text: `${spare} left`, spare };
  }
  if (!SLOTTED_KINDS.some((kind) => kind === tool)) return null;
  const used = grounds.buildings.filter(({ kind }) => kind === tool).length;
  return { text: `${used}/${slotsAt(peak)}`, spare: slotsAt(peak) - used };
}

function ToolButton({ tool }: { tool: Tool }) {
  const { name, Icon, use } = TOOL_GUIDE[tool];
  const isChosen = useStore((store) => store.tool === tool);
  const grounds = useShown((shown) => shown.grounds);
  // Nothing changes between one hundred of the peak and the next.
  const peak = useShown(({ hud }) => hud.maxAttendeesEver - (hud.maxAttendeesEver % ATTENDEES_PER_SLOT));
  const stock = stockOf(tool, grounds, peak);
  return (
    <button
      type="button"
      className="tool"
      data-tool={tool}
      title={use}
      aria-pressed={isChosen}
      onClick={() => chooseTool(tool)}
    >
      <kbd>{labelOfKey(TOOL_KEYS[tool])}</kbd>
      <Icon aria-hidden />
      <span>{name}</span>
      {stock && (
        <span
          title={tool === 'annex' ? undefined : 'Slots used, of all you have'}
          className={stock.spare > 0 ? 'stock spare' : 'stock'}
        >
          {stock.text}
        </span>
      )}
    </button>
  );
}

export function ToolBar() {
  const tool = useStore((store) => store.tool);
  const [canUndo, canRedo, shutDown] = [useHud('canUndo'), useHud('canRedo'), useHud('shutDown')];
  if (shutDown) return null;
  return (
    <div className="hud-bottom">
      {tool !== 'inspect' && <p className="panel tool-use">{TOOL_GUIDE[tool].use}</p>}
      <nav className="panel tool-bar" aria-label="Tools">
        {TOOLS.map((each) => (
          <ToolButton key={each} tool={each} />
        ))}
        <div className="history">
          <IconButton
            icon={Undo2}
            label="Undo (Ctrl+Z)"
            disabled={!canUndo}
            onClick={() => void play({ type: 'undo' })}
          />
          <IconButton
            icon={Redo2}
            label="Redo (Ctrl+Y)"
            disabled={!canRedo}
            onClick={() => void play({ type: 'redo' })}
          />
        </div>
      </nav>
    </div>
  );
}
