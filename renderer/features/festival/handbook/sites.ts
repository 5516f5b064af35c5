/** The handbook's entries for what sets one festival apart from another: its land, difficulty and twists. */

import { Gauge, LandPlot, Shuffle } from 'lucide-react';
import { LAND, TERRAIN_KINDS } from '#shared/content/terrain';
import { DIFFICULTIES, DIFFICULTY_IDS, type Twist, TWIST_IDS, TWISTS } from '#shared/content/twists';
import { t } from '#shared/text/translate';
import type { Chapter, Fact } from '../../feature';
import { factsOfPerks } from './perks';

export const landChapter: Chapter = {
  title: () => t('handbook.chapter.land'),
  entries: () =>
    TERRAIN_KINDS.map((kind, number) => ({
      id: `terrain.${kind}`,
      title: t(`terrain.${kind}.name`),
      icon: LandPlot,
      paragraphs: [t(`terrain.${kind}.about`)],
      facts: [
        [t('fact.footing'), t('handbook.footing', { footing: LAND[number].footing ?? 'none' })],
        [t('fact.blocksView'), t('handbook.yesOrNo', { isSo: LAND[number].blocksView ?? false })],
      ],
    })),
};

const factsOfTwist = ({ draw, perks }: Twist): Fact[] =>
  factsOfPerks(draw === undefined ? perks : { tickets: draw - 1, ...perks });

export const twistsChapter: Chapter = {
  title: () => t('handbook.chapter.twists'),
  entries: () => [
    ...DIFFICULTY_IDS.map((id) => ({
      id: `difficulty.${id}`,
      title: t('handbook.difficulty', { difficulty: t(`difficulty.${id}.name`) }),
      icon: Gauge,
      paragraphs: [t(`difficulty.${id}.about`)],
      facts: factsOfTwist(DIFFICULTIES[id]),
    })),
    ...TWIST_IDS.map((id) => ({
      id: `twist.${id}`,
      title: t(`twist.${id}.name`),
      icon: Shuffle,
      paragraphs: [t(`twist.${id}.about`)],
      facts: factsOfTwist(TWISTS[id]),
    })),
  ],
};
