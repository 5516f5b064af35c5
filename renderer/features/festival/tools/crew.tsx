/** The two tools that panels put in hand: posting a team, and making an announcement. */

import { HardHat, Megaphone } from 'lucide-react';
import { formatTime, timeOn } from '#shared/clock';
import { JOB_KINDS, type JobKind, JOBS, NIGHT_SHIFT_FROM, reachOfJob, type Shift } from '#shared/content/crew';
import { HEARD_TILES } from '#shared/content/danger';
import { hasRole } from '#shared/content/facilities';
import { perksOf } from '#shared/content/kit';
import { areaOfCell, type Cell, centreOf, grown, overlaps, TILE_METRES, tilesApart } from '#shared/grid';
import { footprintOf, frontageOf } from '#shared/grounds/buildings';
import { inGrounds } from '#shared/grounds/plots';
import type { TeamView } from '#shared/protocol/festival';
import { message, type Message } from '#shared/text/message';
import { type Refusal, refuse } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import { isSameCell } from '../../../input/hand';
import type { Preview, Tool } from '../../../input/tool';
import { chooseTool } from '../../../input/workspace';
import { play } from '../../../link/actions';
import type { Command } from '../../../link/command-types';
import { shownNow, useShown } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { JOB_LOOKS } from '../models/crew';
import { useFestival } from '../store';
import { putToolDown } from './look';

const { getState, setState } = useFestival;

export const nameOfShift = (shift: Shift): Message =>
  message(`crew.shift.${shift}`, { time: formatTime(timeOn(1, NIGHT_SHIFT_FROM.hour, NIGHT_SHIFT_FROM.minute)) });

/** These tools go back on the shelf once they have been used. */
async function playOnce(command: Command): Promise<boolean> {
  const hasRun = await play(command);
  if (hasRun) putToolDown();
  return hasRun;
}

const reaching = (cell: Cell, tiles: number): Preview['marks'][number] => ({
  area: grown(areaOfCell(cell), tiles),
  refusal: null,
});

const chooseJob = (job: JobKind): void =>
  setState(({ posting }) => ({ posting: { ...posting, job, isJobPicked: true } }));

const AT_A_GATE_TILES = 3;

/** A team that is sent to a gate which has none is surely meant to check it, unless the player has said otherwise. */
function jobAt(cell: Cell): JobKind {
  const [{ job, isJobPicked }, { hud, grounds }] = [getState().posting, shownNow()];
  const isAtUncheckedGate = hud.uncheckedGateIds
    .flatMap((id) => grounds.buildingById.get(id) ?? [])
    .some((gate) => overlaps(footprintOf(gate), grown(areaOfCell(cell), AT_A_GATE_TILES)));
  return isAtUncheckedGate && !isJobPicked ? 'tickets' : job;
}

/** As the command would refuse it: some jobs can only be done at a gate, or at a stage. */
function refusalOfPost(job: JobKind, cell: Cell): Refusal | null {
  const [{ postedAt, reachTiles }, { grounds }, { x, z }] = [JOBS[job], shownNow(), centreOf(areaOfCell(cell))];
  if (!inGrounds(grounds.owners, cell.x, cell.z)) return refuse('outsideGrounds');
  if (postedAt === null) return null;
  const isInReach = grounds.buildings
    .filter(({ kind }) => hasRole(postedAt)(kind))
    .map((building) => frontageOf(footprintOf(building), building.facing).front)
    .some((front) => Math.hypot(front.x - x, front.z - z) <= reachTiles * TILE_METRES);
  return isInReach ? null : refuse(postedAt === 'entrance' ? 'noGateThere' : 'noStageThere');
}

/** The team that is best spared for a new post: the last that has no orders and is not on a gate. Below 0 if there is none. */
export const spareTeamOf = (teams: readonly TeamView[]): number =>
  teams.findLastIndex(({ job, orders }) => job !== 'tickets' && orders.day === null);

/** Whether a team is the only one that checks tickets where it stands. */
function isAloneAtGate(teams: readonly TeamView[], rank: number): boolean {
  const checking = teams.filter(
    ({ job, post }) => job === 'tickets' && tilesApart(post, teams[rank].post) <= JOBS.tickets.reachTiles,
  );
  return checking.length === 1 && checking[0] === teams[rank];
}

function JobChoice() {
  const { team, shift, job: chosen } = useFestival(({ posting }) => posting);
  const leavesGate = useShown(({ hud }) => shift === 'day' && team in hud.teams && isAloneAtGate(hud.teams, team));
  return (
    <>
      {t('crew.posting', { number: team + 1, shift: nameOfShift(shift), use: message(`job.${chosen}.use`) })}
      {leavesGate && <strong className="caution">{t('crew.leavesGate')}</strong>}
      <div className="options">
        {JOB_KINDS.map((job) => (
          <Button
            key={job}
            look="quiet"
            className="leads-to-scene"
            icon={JOB_LOOKS[job].icon}
            aria-pressed={job === chosen}
            onClick={() => chooseJob(job)}
          >
            {t(`job.${job}.name`)}
          </Button>
        ))}
        <Button onClick={() => void playOnce({ type: 'postCrew', team, shift, order: null })}>
          {t(shift === 'day' ? 'crew.ownChoice' : 'crew.asByDay')}
        </Button>
      </div>
    </>
  );
}

export const crewTool: Tool = {
  id: 'crew',
  entry: `job.${JOB_KINDS[0]}`,
  icon: HardHat,
  name: () => t('crew.title'),
  gesture: 'click',
  isOffBar: true,
  Options: JobChoice,
  turn: {
    label: () => t('crew.nextJob'),
    run: () => chooseJob(JOB_KINDS[(JOB_KINDS.indexOf(getState().posting.job) + 1) % JOB_KINDS.length]),
  },
  preview({ to }) {
    const job = jobAt(to);
    const reach = { cell: to, tiles: reachOfJob(job, perksOf(shownNow().hud.kit.cards)) };
    const refusal = refusalOfPost(job, to);
    const hint = t(refusal?.message ?? message(`job.${job}.name`));
    return { marks: [{ area: areaOfCell(to), refusal }], reach, hint, isRefused: refusal !== null };
  },
  use({ to }) {
    const { team, shift } = getState().posting;
    return playOnce({ type: 'postCrew', team, shift, order: { job: jobAt(to), at: to } });
  },
};

export function startPosting(team: number, shift: Shift, job: JobKind): void {
  setState({ posting: { team, shift, job, isJobPicked: false } });
  chooseTool(crewTool.id);
}

export const announceTool: Tool = {
  id: 'announce',
  key: 'announce',
  icon: Megaphone,
  name: () => t('announce.name'),
  tip: () => t('announce.how', { share: shownNow().hud.announcementShare }),
  gesture: 'drag',
  isOffBar: true,
  preview: ({ from, to }) => ({
    marks: [reaching(from, HEARD_TILES), ...(isSameCell(from, to) ? [] : [reaching(to, 2)])],
    hint: null,
    isRefused: false,
  }),
  use: ({ from, to }) => playOnce({ type: 'announce', at: from, to: isSameCell(from, to) ? null : to }),
};
