import { z } from 'zod';
import { outcomeOf } from '#shared/content/incidents';
import { answerSchema, incidentIdSchema } from '#shared/festival/state';
import { refuse } from '#shared/text/refusals';
import { answer as giveAnswer, teamNearest } from '../incidents/outcomes';
import { festivalCommand } from './festival-command';

export const answerIncident = festivalCommand({
  schema: z.object({ kind: incidentIdSchema, answer: answerSchema }),
  check(world, { kind, answer }) {
    const incident = world.festival.incidents.find((each) => each.kind === kind);
    if (!incident) return refuse('noSuchIncident');
    if (incident.answer !== null) return refuse('alreadyAnswered');
    return outcomeOf({ kind, answer }).teamMinutes && teamNearest(world, incident.tile) < 0
      ? refuse('noTeamFree')
      : null;
  },
  apply(world, { kind, answer }) {
    const incident = world.festival.incidents.find((each) => each.kind === kind);
    if (incident) giveAnswer(world, incident, answer);
  },
});
