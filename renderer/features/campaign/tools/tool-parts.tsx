import { DISTRICT_KINDS, DISTRICTS } from '#shared/campaign/districts';
import { BLUEPRINTS } from '#shared/content/town-buildings';
import { capitalised, formatCount } from '#shared/text/words';
import { confirmLabel, keyFor, useKey } from '../../../input/prompts';
import { useShown, useStore } from '../../../link/store';
import { Button, WithKeys } from '../../../ui/controls';
import { chooseTownTool } from '../actions';
import { useTown } from '../store';
import { actOf, DESK_TOOLS, isKind, priceOfTool, TOWN_GUIDE, type TownTool } from './guide';

function ToolButton({ tool }: { tool: TownTool }) {
  const { name, Icon, use, key } = TOWN_GUIDE[tool];
  const price = useShown(({ campaign }) => campaign && priceOfTool(tool, campaign.realm));
  const isLocked = useShown(({ hud }) => (hud.campaign?.act ?? 1) < actOf(tool));
  const isChosen = useTown((store) => store.tool === tool);
  const canAfford = useShown(({ hud }) => (price ?? 0) <= (hud.campaign?.treasury ?? 0));
  const [cap, device] = [useKey(key), useStore((store) => store.device)];
  return (
    <button
      type="button"
      className={isLocked ? 'tool locked' : 'tool'}
      data-town-tool={tool}
      title={use}
      aria-pressed={isChosen}
      onClick={() => chooseTownTool(tool)}
    >
      {device !== 'gamepad' && <kbd>{cap}</kbd>}
      <Icon aria-hidden />
      <span className="tool-name">{name}</span>
      {isLocked && <span className="stock">Act {actOf(tool)}</span>}
      {price !== null && !isLocked && <span className={canAfford ? 'stock spare' : 'stock'}>{formatCount(price)}</span>}
    </button>
  );
}

function DistrictKinds() {
  const chosen = useTown(({ district }) => district);
  return (
    <>
      <div className="row tabs district-kinds">
        {[...DISTRICT_KINDS, null].map((district) => (
          <Button
            key={district}
            look="quiet"
            aria-pressed={district === chosen}
            onClick={() => useTown.setState({ district })}
          >
            {capitalised(district ?? 'clear')}
          </Button>
        ))}
      </div>
      <small>
        {chosen
          ? `Favours: ${DISTRICTS[chosen].map((kind) => BLUEPRINTS[kind].name).join(', ')}`
          : 'Takes a block out of its district'}
      </small>
    </>
  );
}

export function TownToolUse() {
  const [tool, store] = [useTown((town) => town.tool), useStore()];
  if (tool === 'inspect') return null;
  const isPad = store.device === 'gamepad';
  const turning = tool === 'district' ? 'kind' : isKind(tool) && 'turn';
  const turn = turning ? `  [${isPad ? 'X' : keyFor(store, 'rotate')}] ${turning}` : '';
  const use = store.device === 'mouse' ? 'Click' : confirmLabel(store);
  return (
    <div className="panel tool-use">
      {TOWN_GUIDE[tool].use}
      {tool === 'district' && <DistrictKinds />}
      <small>
        <WithKeys text={`[${use}] use${turn}  [${isPad ? 'B' : 'Esc'}] put down`} />
      </small>
    </div>
  );
}

export const TownToolBar = ({ desk }: { desk: keyof typeof DESK_TOOLS }) => (
  <div className="hud-bottom">
    <nav className={`panel tool-bar ${desk}-tools`} aria-label="Tools">
      {DESK_TOOLS[desk].map((tool) => (
        <ToolButton key={tool} tool={tool} />
      ))}
    </nav>
  </div>
);
