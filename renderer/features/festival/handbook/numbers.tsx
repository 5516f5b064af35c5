/** The handbook's entries for the figures in the top bar and the reports, and for the overlays. */

import { Bandage, Clock, Eye, Footprints, HeartCrack, MicVocal, Smile, Star, Trophy, Users } from 'lucide-react';
import { DEATH_LIMIT, FLOP_LIMIT } from '#shared/content/danger';
import { MOST_JOY } from '#shared/content/joy';
import { ATTENDEES_PER_PLOT, ATTENDEES_PER_SLOT, MAX_ATTENDEES } from '#shared/content/progression';
import { t } from '#shared/text/translate';
import { Legend } from '../../../ui/legend';
import type { Chapter, Entry } from '../../feature';
import { allOverlays } from '../overlays/choice';

/** Each has its text under `number.`, which may quote any of the figures below. */
const NUMBERS = [
  ['clock', Clock, []],
  ['attendance', Users, ['number.peak', 'joy.gates']],
  ['peak', Trophy, ['number.artists']],
  ['joy', Smile, ['number.score', 'overlay.moods']],
  ['score', Star, []],
  ['artists', MicVocal, ['joy.music', 'joy.clash']],
  ['sawTheirAct', Eye, ['joy.missed']],
  ['wentHomeEarly', Footprints, ['number.joy']],
  ['injured', Bandage, ['need.injury', 'job.medics', 'overlay.pressure']],
  ['deaths', HeartCrack, ['overlay.density', 'overlay.pressure', 'job.pit']],
] as const;

const FIGURES = {
  perSlot: ATTENDEES_PER_SLOT,
  perPlot: ATTENDEES_PER_PLOT,
  mostPeople: MAX_ATTENDEES,
  mostJoy: MOST_JOY,
  deaths: DEATH_LIMIT,
  flops: FLOP_LIMIT,
};

const numbers = (): Entry[] =>
  NUMBERS.map(([number, icon, seeAlso]) => ({
    id: `number.${number}`,
    title: t(`number.${number}.title`),
    icon,
    paragraphs: [t(`number.${number}.about`, FIGURES)],
    seeAlso: [...seeAlso],
  }));

const overlays = (): Entry[] =>
  allOverlays().flatMap(({ id, button, legend }) =>
    button
      ? {
          id: `overlay.${id}`,
          title: t('handbook.overlay', { overlay: button.name() }),
          icon: button.icon,
          picture: <Legend entries={legend()} />,
          paragraphs: [button.about()],
        }
      : [],
  );

export const numbersChapter: Chapter = {
  title: () => t('handbook.chapter.numbers'),
  entries: () => [...numbers(), ...overlays()],
};
