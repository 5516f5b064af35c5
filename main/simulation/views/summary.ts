import type { GameSummary } from '#shared/saves';
import type { World } from '../world';

export const summaryOf = ({ time, crowd, festival }: World): GameSummary => ({
  mode: 'endless',
  time,
  attendees: crowd.people.count,
  maxAttendeesEver: festival.maxAttendeesEver,
});
