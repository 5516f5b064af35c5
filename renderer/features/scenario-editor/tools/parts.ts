/** Pieces that several of the editor's tools share. */

import type { LucideIcon } from 'lucide-react';
import type { Area } from '#shared/grid';
import type { KeyAction } from '#shared/player/keys';
import type { Plan } from '#shared/scenario/plan';
import type { Refusal } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import type { Preview, ToolFace } from '../../../input/tool';
import { showToast } from '../../../link/feed';
import { edit } from '../editing';

type Family = 'land' | 'height' | 'gates' | 'stages' | 'services' | 'fittings' | 'extras';
type Single = 'look' | 'raise' | 'lower' | 'level' | 'grounds' | 'move' | 'fix' | 'remove' | 'parade' | 'picture';

export const family = (id: Family, icon: LucideIcon, key: KeyAction): ToolFace => ({
  id,
  icon,
  key,
  name: () => t(`scenarioEditor.family.${id}`),
});

export const named = (id: Single, icon: LucideIcon, key?: KeyAction): ToolFace => ({
  id,
  icon,
  key,
  name: () => t(`scenarioEditor.tool.${id}.name`),
  tip: () => t(`scenarioEditor.tool.${id}.tip`),
});

/** The areas in green with the hint, or in red with the refusal. */
export const previewOver = (areas: readonly Area[], hint: string | null, refusal: Refusal | null = null): Preview => ({
  marks: areas.map((area) => ({ area, refusal })),
  hint: refusal ? t(refusal.message) : hint,
  isRefused: refusal !== null,
});

/** Makes the change, or says why not. It answers as a tool's `use` does. */
export function editUnless(refusal: Refusal | null, change: () => Partial<Plan>): Promise<boolean> {
  if (refusal) showToast({ text: t(refusal.message), tone: 'bad' });
  else edit(change());
  return Promise.resolve(!refusal);
}

export const nextAfter = <T>(all: readonly T[], one: T): T => all[(all.indexOf(one) + 1) % all.length];
