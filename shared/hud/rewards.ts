/** What the Tour's stars bring: styles of dressing, and starting kits for Endless. */

import { DRESSING_STYLES, type DressingStyle, STYLE_STARS } from '../content/facility';
import { STARTER_KIT_IDS, STARTER_KITS } from '../content/twists';
import type { SandboxHud } from '../protocol/tour';
import { message, type Message } from '../text/message';

export interface Reward {
  kind: 'style' | 'kit';
  name: Message;
  stars: number;
}

/** In the order in which they are earned. */
export const REWARDS: readonly Reward[] = [
  ...DRESSING_STYLES.map((id): Reward => ({ kind: 'style', name: message(`style.${id}`), stars: STYLE_STARS[id] })),
  ...STARTER_KIT_IDS.map((id): Reward => ({
    kind: 'kit',
    name: message(`starterKit.${id}.name`),
    stars: STARTER_KITS[id].stars,
  })),
]
  .filter(({ stars }) => stars > 0)
  .toSorted((a, b) => a.stars - b.stars);

export const rewardsBetween = (starsBefore: number, starsNow: number): Reward[] =>
  REWARDS.filter(({ stars }) => stars > starsBefore && stars <= starsNow);

/** The sandbox has them all. */
export const stylesFor = (sandbox: SandboxHud | null, stars: number): DressingStyle[] =>
  DRESSING_STYLES.filter((style) => sandbox !== null || STYLE_STARS[style] <= stars);
