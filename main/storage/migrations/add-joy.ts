/**
 * 3 to 4: the score is joy, a day has a fixed number of tickets, there is a crew, and the log of alerts gives up the name
 * `incidents`. Each fan who saw their act counts as a perfect night, so that a game keeps its score.
 * Like every migration, this never changes.
 */

import { z } from 'zod';
import { longList } from '#shared/long-list';

const daySchema = z.looseObject({ sawTheirAct: z.number() });
const setSchema = z.looseObject({
  bill: z.number(),
  role: z.string(),
  stageId: z.number(),
  artist: z.looseObject({ draw: z.number() }),
});

/** Only what is rewritten here. A state that lacks it is passed on as it is, for the loader to refuse. */
const version3Schema = z.looseObject({
  layout: z.looseObject({ buildings: longList(z.looseObject({ kind: z.string(), x: z.number(), z: z.number() })) }),
  festival: z.looseObject({
    incidents: z.unknown(),
    today: daySchema,
    pastDays: longList(daySchema),
    sets: longList(setSchema),
    offers: z.looseObject({ day: z.number() }),
  }),
  campaign: z.looseObject({ lastPlayed: z.looseObject({ record: daySchema }).nullable() }).optional(),
  crowd: z.looseObject({ columns: z.looseObject({ watchedSeconds: z.instanceof(Uint8Array).optional() }) }),
});
type Version3 = z.infer<typeof version3Schema>;

const [BILLS_PER_DAY, SEEN_AFTER_SECONDS, WORLD_TILES, TILE_METRES, TEAMS] = [5, 10, 260, 2, 3];

const withJoy = (day: z.infer<typeof daySchema>): object => ({ ...day, joy: day.sawTheirAct });

/** The support acts on one bill shared one crowd, of their mean draw. */
function ticketsOf({ sets, offers }: Version3['festival']): number {
  const onDay = sets.filter(
    ({ bill, role }) => Math.floor(bill / BILLS_PER_DAY) + 1 === offers.day && role !== 'guest',
  );
  const sold = onDay.filter(({ stageId, role }) => stageId !== 0 || role === 'headliner');
  const sharing = ({ bill, role }: z.infer<typeof setSchema>): number =>
    sold.filter((set) => set.bill === bill && set.role === role).length;
  return Math.round(sold.reduce((tickets, set) => tickets + set.artist.draw / sharing(set), 0));
}

/** They stand at the oldest gate, and find their own posts from there. */
function teamsOf({ buildings }: Version3['layout']): object[] {
  const { x, z: row } = buildings.find(({ kind }) => kind === 'gate' || kind === 'lanes') ?? { x: 0, z: 0 };
  const place = { post: row * WORLD_TILES + x, x: (x + 0.5) * TILE_METRES, z: (row + 0.5) * TILE_METRES };
  return Array.from({ length: TEAMS }, (_, rank) => ({
    job: rank === 0 ? 'tickets' : 'medics',
    ...place,
    orders: { day: null, night: null },
    path: [],
    isAtWork: true,
    calledTo: null,
    workSeconds: 0,
  }));
}

export function addJoy(written: unknown): unknown {
  const state = version3Schema.safeParse(written).data;
  if (!state) return written;
  const { campaign, crowd } = state;
  const { incidents, ...festival } = state.festival;
  const { watchedSeconds } = crowd.columns;
  const joy = watchedSeconds && Float32Array.from(watchedSeconds, (seconds) => Number(seconds >= SEEN_AFTER_SECONDS));
  return {
    ...state,
    festival: {
      ...festival,
      alertLog: incidents,
      today: withJoy(festival.today),
      pastDays: festival.pastDays.map(withJoy),
      offers: { ...festival.offers, tickets: ticketsOf(state.festival) },
      teams: teamsOf(state.layout),
    },
    campaign: campaign && {
      ...campaign,
      lastPlayed: campaign.lastPlayed && { ...campaign.lastPlayed, record: withJoy(campaign.lastPlayed.record) },
    },
    crowd: { ...crowd, columns: { ...crowd.columns, joy } },
  };
}
