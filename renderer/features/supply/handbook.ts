/** The supply runs' chapter of the handbook. */

import { Scale, Target } from 'lucide-react';
import { PIECES } from '#shared/supply/board';
import { KINDS } from '#shared/supply/level';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import type { Chapter, Entry } from '../feature';
import { RULES } from './board/menus';
import { KIND_ICONS } from './board/parts';

const rules = (): Entry[] =>
  RULES.map((rule) => ({
    id: `rule.${rule}`,
    title: t(`supply.rules.${rule}.title`),
    icon: Scale,
    paragraphs: [t(`supply.rules.${rule}.text`)],
  }));

const pieces = (): Entry[] =>
  KINDS.map((kind) => ({
    id: `piece.${kind}`,
    title: t(`supply.kind.${kind}`),
    icon: KIND_ICONS[kind],
    paragraphs: [t('supply.rules.moves', { kind })],
    facts: [[t('fact.status'), formatCount(PIECES[kind].status)]],
    seeAlso: ['rule.shuttle', 'rule.collisions'],
  }));

const par = (): Entry => ({
  id: 'number.par',
  title: t('number.par.title'),
  icon: Target,
  paragraphs: [t('number.par.about')],
  seeAlso: ['rule.passing'],
});

export const supplyChapter: Chapter = {
  title: () => t('supply.title'),
  entries: () => [...rules(), ...pieces(), par()],
};
