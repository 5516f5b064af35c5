import { ClipboardPaste, Copy } from 'lucide-react';
import { areaBetween } from '#shared/grid';
import { type Block, copyBlock, isEmptyBlock, turnedBlock } from '#shared/grounds/building/paste';
import { t } from '#shared/text/translate';
import type { Tool } from '../../../input/tool';
import { chooseTool } from '../../../input/workspace';
import { showToast } from '../../../link/feed';
import { shownNow } from '../../../link/store';
import { useFestival } from '../store';
import { named, turnFacing, turning } from './parts';
import { giving } from './previews';

const EMPTY: Block = { surfaces: [], sites: [] };

function turnClipboard(): void {
  const { clipboard } = useFestival.getState();
  if (clipboard) useFestival.setState({ clipboard: turnedBlock(clipboard) });
  else turnFacing();
}

export const pasteTool: Tool = {
  ...named('paste'),
  icon: ClipboardPaste,
  gesture: 'drop',
  turn: turning(turnClipboard),
  ...giving(({ to }) => ({ type: 'paste', block: useFestival.getState().clipboard ?? EMPTY, at: to })),
};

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
    if (isEmptyBlock(block)) return showToast({ text: t('festivalTool.copy.nothing'), tone: 'bad' });
    useFestival.setState({ clipboard: block });
    chooseTool(pasteTool.id);
  },
};
