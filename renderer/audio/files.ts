/** The sounds that `npm run sounds` makes. */

import loops from '../../assets/audio/loops.json';

const URLS = import.meta.glob<string>('../../assets/audio/*/*.ogg', { query: '?url', import: 'default', eager: true });

export type Ambience = keyof typeof loops.ambience;
export const AMBIENCES = Object.keys(loops.ambience) as Ambience[];

export const EFFECTS = [
  ...([
    'click',
    'tool',
    'turn',
    'build',
    'pave',
    'demolish',
    'refuse',
    'undo',
    'open',
    'close',
    'save',
    'unlock',
  ] as const),
  ...(['hint', 'alert-building', 'alert-dangerous', 'alert-crush', 'death', 'cheer', 'boo', 'groan', 'gates'] as const),
  ...(['shuttle', 'load', 'pass', 'deliver', 'victory', 'defeat'] as const),
  ...(['thunder', 'firework', 'morning', 'shut-down'] as const),
];
export type Effect = (typeof EFFECTS)[number];

export const urlOf = (folder: 'music' | 'ambience' | 'effects', name: string): string =>
  URLS[`../../assets/audio/${folder}/${name}.ogg`];

export { loops as LOOPS };
