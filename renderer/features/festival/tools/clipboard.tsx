import { ClipboardPaste, Copy, FlipHorizontal2, Pipette, Scroll } from 'lucide-react';
import { isDressing, isGiven } from '#shared/content/facilities';
import { areaBetween } from '#shared/grid';
import { type Block, copyBlock, isEmptyBlock, mirroredBlock, turnedBlock } from '#shared/grounds/building/paste';
import { footprintOf } from '#shared/grounds/buildings';
import { buildingAt } from '#shared/grounds/grounds';
import { stylesFor } from '#shared/hud/rewards';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import type { Tool } from '../../../input/tool';
import { chooseTool } from '../../../input/workspace';
import { openMenu } from '../../../link/actions';
import { showToast } from '../../../link/feed';
import { shownNow } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { starsNow } from '../../tour';
import { useFestival } from '../store';
import { underRoof } from './aiming';
import { surfaceToolAt } from './land';
import { named, turnFacing, turning } from './parts';
import { giving } from './previews';

const EMPTY: Block = { surfaces: [], sites: [] };

function turnClipboard(): void {
  const { clipboard } = useFestival.getState();
  if (clipboard) useFestival.setState({ clipboard: turnedBlock(clipboard) });
  else turnFacing();
}

const mirror = (): void =>
  useFestival.setState(({ clipboard }) => ({ clipboard: clipboard && mirroredBlock(clipboard) }));

function PasteOptions() {
  const isEmpty = useFestival(({ clipboard }) => clipboard === null);
  return (
    <div className="options">
      <Button className="leads-to-scene" icon={FlipHorizontal2} disabled={isEmpty} onClick={mirror}>
        {t('festivalTool.mirror')}
      </Button>
      <Button className="leads-to-scene" icon={Scroll} onClick={() => openMenu('blueprints')}>
        {t('blueprints.open')}
      </Button>
    </div>
  );
}

export const pasteTool: Tool = {
  ...named('paste'),
  icon: ClipboardPaste,
  gesture: 'drop',
  turn: turning(turnClipboard),
  mirror,
  Options: PasteOptions,
  ...giving(({ to }) => ({ type: 'paste', block: useFestival.getState().clipboard ?? EMPTY, at: to })),
};

export function holdBlock(block: Block): void {
  useFestival.setState({ clipboard: block });
  chooseTool(pasteTool.id);
}

export const copyTool: Tool = {
  ...named('copy'),
  icon: Copy,
  gesture: 'span',
  preview: ({ from, to }) => ({
    marks: [{ area: areaBetween(from, to), refusal: null }],
    hint: t('preview.markOut'),
    isRefused: false,
  }),
  use({ from, to }) {
    const block = copyBlock(shownNow().grounds, areaBetween(from, to));
    if (isEmptyBlock(block)) showToast({ text: t('festivalTool.copy.nothing'), tone: 'bad' });
    else holdBlock(block);
  },
};

/** The eyedropper. */
export const pickTool: Tool = {
  ...named('pick'),
  icon: Pipette,
  family: copyTool,
  gesture: 'click',
  target: underRoof,
  preview({ to }) {
    const building = buildingAt(shownNow().grounds, to);
    if (!building) return null;
    const hint = t('festivalTool.pick.preview', { facility: message(`facility.${building.kind}.name`) });
    return { marks: [{ area: footprintOf(building), refusal: null }], hint, isRefused: false };
  },
  use({ to }) {
    const building = buildingAt(shownNow().grounds, to);
    const toolId = building?.kind ?? surfaceToolAt(to)?.id;
    if (!toolId) return showToast({ text: t('festivalTool.copy.nothing'), tone: 'bad' });
    if (building && isGiven(building.kind)) return showToast({ text: t('refusal.fixedThing'), tone: 'bad' });
    if (building) {
      // A map may come with dressing in a style that the player has yet to earn.
      const style = stylesFor(shownNow().hud.sandbox, starsNow()).find((each) => each === building.style);
      useFestival.setState({
        facing: building.facing,
        ...(building.colour && { colour: building.colour }),
        ...(isDressing(building.kind) && { style }),
      });
    }
    chooseTool(toolId);
  },
};
