import { BLUEPRINTS } from '#shared/town/buildings';
import { formatCount } from '#shared/words';
import { WithKeys } from '../../hud/controls';
import { confirmLabel, keyFor, useKey } from '../../input/prompts';
import { useShown, useStore } from '../../state/store';
import { chooseTownTool } from '../actions';
import { useTown } from '../store';
import { isKind, TOWN_GUIDE, TOWN_TOOLS, type TownTool } from '../tools';

function ToolButton({ tool }: { tool: TownTool }) {
  const { name, Icon, use, key } = TOWN_GUIDE[tool];
  const price = isKind(tool) ? BLUEPRINTS[tool].price : null;
  const isChosen = useTown((store) => store.tool === tool);
  const canAfford = useShown(({ hud }) => (price ?? 0) <= (hud.campaign?.treasury ?? 0));
  const [cap, device] = [useKey(key), useStore((store) => store.device)];
  return (
    <button
      type="button"
      className="tool"
      data-town-tool={tool}
      title={use}
      aria-pressed={isChosen}
      onClick={() => chooseTownTool(tool)}
    >
      {device !== 'gamepad' && <kbd>{cap}</kbd>}
      <Icon aria-hidden />
      <span className="tool-name">{name}</span>
      {price !== null && <span className={canAfford ? 'stock spare' : 'stock'}>{formatCount(price)}</span>}
    </button>
  );
}

export function TownToolUse() {
  const [tool, store] = [useTown((town) => town.tool), useStore()];
  if (tool === 'inspect') return null;
  const isPad = store.device === 'gamepad';
  const turn = isKind(tool) ? `  [${isPad ? 'X' : keyFor(store, 'rotate')}] turn` : '';
  const use = store.device === 'mouse' ? 'Click' : confirmLabel(store);
  return (
    <p className="panel tool-use">
      {TOWN_GUIDE[tool].use}
      <small>
        <WithKeys text={`[${use}] use${turn}  [${isPad ? 'B' : 'Esc'}] put down`} />
      </small>
    </p>
  );
}

export const TownToolBar = () => (
  <div className="hud-bottom">
    <nav className="panel tool-bar" aria-label="Town tools">
      {TOWN_TOOLS.map((tool) => (
        <ToolButton key={tool} tool={tool} />
      ))}
    </nav>
  </div>
);
