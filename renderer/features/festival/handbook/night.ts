/** The handbook's entries for running a night: the crew's jobs, the live measures and the incidents. */

import { CirclePause, Clapperboard, DoorClosed, LogOut, OctagonPause, Zap } from 'lucide-react';
import { JOB_KINDS, type JobKind, JOBS } from '#shared/content/crew';
import { INCIDENT_IDS, type IncidentId } from '#shared/content/incidents';
import { t } from '#shared/text/translate';
import type { Chapter, Entry } from '../../feature';
import { JOB_LOOKS } from '../models/crew';

const entryOfJob = (job: JobKind): Entry => ({
  id: `job.${job}`,
  title: t('handbook.job', { job: t(`job.${job}.name`) }),
  icon: JOB_LOOKS[job].icon,
  paragraphs: [t(`job.${job}.use`), t('handbook.crew')],
  facts: [[t('fact.works'), t('handbook.reach', { tiles: JOBS[job].reachTiles })]],
});

const MEASURES = [
  ['pause', CirclePause],
  ['exits', LogOut],
  ['hold', DoorClosed],
  ['stop', OctagonPause],
] as const;

const measures = (): Entry[] =>
  MEASURES.map(([measure, icon]) => ({
    id: `emergency.${measure}`,
    title: t(`emergency.${measure}.name`),
    icon,
    paragraphs: [t(`emergency.${measure}.tip`)],
    seeAlso: ['overlay.pressure'],
  }));

const rehearsal = (): Entry => ({
  id: 'rehearsal',
  title: t('rehearsal.title'),
  icon: Clapperboard,
  paragraphs: [t('lesson.rehearse.why'), t('forecast.caveat')],
  seeAlso: ['number.deaths'],
});

const entryOfIncident = (kind: IncidentId): Entry => ({
  id: `incident.${kind}`,
  title: t(`incident.${kind}.title`),
  icon: Zap,
  paragraphs: [t(`incident.${kind}.ignored`), t('handbook.incident')],
  facts: ([0, 1] as const).map((answer) => [
    t(`incident.${kind}.answer${answer}`),
    t(`incident.${kind}.cost${answer}`),
  ]),
});

export const crewChapter: Chapter = {
  title: () => t('handbook.chapter.crew'),
  entries: () => [rehearsal(), ...JOB_KINDS.map(entryOfJob), ...measures()],
};

export const incidentsChapter: Chapter = {
  title: () => t('handbook.chapter.incidents'),
  entries: () => INCIDENT_IDS.map(entryOfIncident),
};
