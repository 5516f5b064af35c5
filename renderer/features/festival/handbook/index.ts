import type { Chapter } from '../../feature';
import { buildingChapter, kitChapter } from './facilities';
import { fansChapter, joyChapter, needsChapter } from './fans';
import { crewChapter, incidentsChapter } from './night';
import { numbersChapter } from './numbers';
import { landChapter, twistsChapter } from './sites';

export const CHAPTERS: readonly Chapter[] = [
  numbersChapter,
  buildingChapter,
  kitChapter,
  fansChapter,
  needsChapter,
  joyChapter,
  crewChapter,
  incidentsChapter,
  landChapter,
  twistsChapter,
];
