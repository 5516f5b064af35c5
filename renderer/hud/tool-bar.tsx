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
import { FACILITY_KINDS, takesSlot } from '#shared/content/facilities';
import { ATTENDEES_PER_SLOT, slotsAt } from '#shared/content/progression';
import { sparePlots } from '#shared/grounds/building/draft';
import type { Grounds } from '#shared/grounds/grounds';
import { type Tool, TOOLS } from '#shared/player/tools';
import { confirmLabel, keyFor, useKey } from '../input/prompts';
import { chooseTool, play } from '../state/actions';
import { type Store, useHud, useShown, useStore } from '../state/store';
import { IconButton, WithKeys } from './controls';

export const TOOL_GUIDE: Record<Tool, { name: string; Icon: LucideIcon; use: string }> = {
  inspect: { name: 'Look', Icon: MousePointer2, use: 'Find out about a person or a building.' },
  path: {
    name: 'Path',
    Icon: Footprints,
    use: 'People walk faster on paths, and rain does not slow them.',
  },
  fence: { name: 'Fence', Icon: Fence, use: 'Nobody gets through a fence.' },
  gate: {
    name: 'Gate',
    Icon: DoorOpen,
    use: 'Goes in the outer fence. More gates let people in, and out, sooner.',
  },
  barrier: {
    name: 'Barrier',
    Icon: Construction,
    use: 'Lay rows across a stage’s front, about five tiles apart.',
  },
  stage: { name: 'Stage', Icon: MicVocal, use: 'Another stage splits the crowd. Leave room in front.' },
  bathroom: { name: 'Bathroom', Icon: Toilet, use: 'One suits about 150 people.' },
  food: { name: 'Food', Icon: Utensils, use: 'One suits about 150 people.' },
  medtent: {
    name: 'First aid',
    Icon: BriefcaseMedical,
    use: 'The injured recover quickly here.',
  },
  demolish: { name: 'Demolish', Icon: Shovel, use: 'A building gives its slot back.' },
  move: { name: 'Move', Icon: Move, use: 'Pick a building up, then choose its new place.' },
  copy: { name: 'Copy', Icon: Copy, use: 'Copies paths, fences and facilities as one block.' },
  paste: { name: 'Paste', Icon: ClipboardPaste, use: 'Builds what you copied.' },
  annex: {
    name: 'Land',
    Icon: LandPlot,
    use: 'Adds a plot beside the grounds. Every 1,000 of peak earns one; in a campaign, claim it in Realm.',
  },
};

/** What a tool has left, as text and as a number. */
function stockOf(tool: Tool, grounds: Grounds, peak: number): { text: string; spare: number } | null {
  if (tool === 'annex') {
    const spare = sparePlots(grounds.owners, peak);
    return { text: `${spare} left`, spare };
  }
  if (!FACILITY_KINDS.some((kind) => kind === tool && takesSlot(kind))) return null;
  const used = grounds.buildings.filter(({ kind }) => kind === tool).length;
  return { text: `${used}/${slotsAt(peak)}`, spare: slotsAt(peak) - used };
}

function ToolButton({ tool }: { tool: Tool }) {
  const { name, Icon, use } = TOOL_GUIDE[tool];
  const isChosen = useStore((store) => store.tool === tool);
  const grounds = useShown((shown) => shown.grounds);
  // Nothing changes between one hundred of the peak and the next.
  const peak = useShown(({ hud }) => hud.maxAttendeesEver - (hud.maxAttendeesEver % ATTENDEES_PER_SLOT));
  const isCampaign = useShown(({ campaign }) => campaign !== null);
  const stock = isCampaign && tool === 'annex' ? null : stockOf(tool, grounds, peak);
  const [key, device] = [useKey(tool), useStore((store) => store.device)];
  return (
    <button
      type="button"
      className="tool"
      data-tool={tool}
      title={use}
      aria-pressed={isChosen}
      onClick={() => chooseTool(tool)}
    >
      {device !== 'gamepad' && <kbd>{key}</kbd>}
      <Icon aria-hidden />
      <span className="tool-name">{name}</span>
      {stock && (
        <span
          key={peak}
          title={tool === 'annex' ? undefined : 'Slots used, of all you have'}
          className={stock.spare > 0 ? 'stock spare' : 'stock'}
        >
          {stock.text}
        </span>
      )}
    </button>
  );
}

const TURNING_TOOLS: readonly Tool[] = ['barrier', 'stage', 'bathroom', 'food', 'medtent', 'move', 'paste'];
const SINGLE_TOOLS: readonly Tool[] = ['inspect', 'stage', 'move', 'paste', 'annex'];

/** How to use what is in hand, with the device that is in use. */
function promptsFor(store: Store): string {
  const { tool, device } = store;
  const isPad = device === 'gamepad';
  const use = device === 'mouse' ? (SINGLE_TOOLS.includes(tool) ? '[Click]' : '[Drag]') : `[${confirmLabel(store)}]`;
  if (tool === 'inspect') return isPad ? '[A] look  [LB] [RB] tools  [X] pause  [Y] panels  [View] overlays' : '';
  const turn = TURNING_TOOLS.includes(tool) ? `  [${isPad ? 'X' : keyFor(store, 'rotate')}] turn` : '';
  return `${use} use${turn}  [${isPad ? 'B' : 'Esc'}] put down`;
}

export function ToolUse() {
  const [tool, prompts] = [useStore((store) => store.tool), useStore(promptsFor)];
  if (!prompts) return null;
  return (
    <p className="panel tool-use">
      {tool !== 'inspect' && TOOL_GUIDE[tool].use}
      <small>
        <WithKeys text={prompts} />
      </small>
    </p>
  );
}

export function ToolBar() {
  const [canUndo, canRedo, shutDown] = [useHud('canUndo'), useHud('canRedo'), useHud('shutDown')];
  if (shutDown) return null;
  return (
    <div className="hud-bottom">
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
