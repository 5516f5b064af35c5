/** An Endless festival's start, in words. */

import type { Variant } from '../player/set-up';
import type { Start } from '../player/starts';
import { message, type Message } from '../text/message';

/** The name of each thing in it that differs from the usual. */
export const changesOf = ({ difficulty, twists, starterKit }: Variant): Message[] => [
  ...(difficulty === 'normal' ? [] : [message(`difficulty.${difficulty}.name`)]),
  ...twists.map((twist) => message(`twist.${twist}.name`)),
  ...(starterKit === 'none' ? [] : [message('start.withKit', { kit: message(`starterKit.${starterKit}.name`) })]),
];

export function wordsOfStart({ location, variant }: Omit<Start, 'seed'>): Message {
  const [site, changes] = [message(`newGame.site.${location}.name`), changesOf(variant)];
  return changes.length > 0 ? message('start.summary', { site, changes }) : site;
}
