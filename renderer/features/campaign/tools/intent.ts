/** Every tool but Look works the same way: it forms an intent for the tile aimed at, previews it, and carries it out. */

import type { TownSite } from '#shared/content/town-buildings';
import type { Area } from '#shared/grid';
import type { Message } from '#shared/text/message';
import type { Refusal } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import type { Preview } from '../../../input/tool';
import { play } from '../../../link/actions';
import type { Command } from '../../../link/command-types';
import { showToast } from '../../../link/feed';

export interface Intent {
  /** Null if there is nothing here to act on. */
  command: Command | null;
  area: Area;
  /** The parts of the area that would change, if some would not. */
  parts?: Area[];
  /** The building that it would put up. */
  site?: TownSite;
  refusal: Refusal | null;
  hint: Message;
}

/** An intent that can only be refused. */
export const impossible = (area: Area, refusal: Refusal): Intent => ({
  command: null,
  area,
  refusal,
  hint: refusal.message,
});

interface IntentPreview extends Preview {
  site?: TownSite;
}

export const previewOf = ({ area, parts = [], site, refusal, hint }: Intent): IntentPreview => ({
  marks: (parts.length > 0 ? parts : [area]).map((part) => ({ area: part, refusal })),
  hint: t(refusal?.message ?? hint),
  isRefused: refusal !== null,
  site,
});

/** The building to draw as a ghost, if this is the preview of one. */
export const siteOf = (preview: IntentPreview | null): TownSite | undefined => preview?.site;

/** Resolves with whether its command ran. */
export async function carryOut({ command, hint }: Intent): Promise<boolean> {
  if (command) return play(command);
  showToast({ text: t(hint), tone: 'bad' });
  return false;
}
