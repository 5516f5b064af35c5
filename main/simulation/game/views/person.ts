import { NOBODY, tileOfPerson } from '#main/simulation/crowd/people';
import { setById, showOn } from '#main/simulation/festival/lineup/programme';
import { Activity, Company, Goal, hasSeenTheirAct, Haunt, Role } from '#main/simulation/festival/people/columns';
import { friendsOf } from '#main/simulation/festival/people/groups';
import { whoIs } from '#main/simulation/festival/people/names';
import { dangerTo } from '#main/simulation/festival/safety/harm';
import { FAN_KINDS } from '#shared/content/fans';
import { MOST_JOY, THOUGHTS } from '#shared/content/joy';
import { NEED_KINDS } from '#shared/content/needs';
import { clamp, recordOf } from '#shared/maths';
import type { PersonRef } from '#shared/protocol/packed-crowd';
import type { PersonView } from '#shared/protocol/snapshot';
import { message, type Message } from '#shared/text/message';
import type { World } from '../world';

const HAUNTS = Object.keys(Haunt) as (keyof typeof Haunt)[];

function doingOf(world: World, person: number): Message {
  const { people } = world.crowd;
  const { goal, need, activity, placeId, pushing, isDown, frightSeconds, company, backMetres } = people.columns;
  const tile = tileOfPerson(people, person);
  if (isDown[person]) return message('person.down');
  if (dangerTo(world.crowd, person)) return message('person.struggling');
  if (frightSeconds[person] > 0) return message('person.fleeing');
  if (!world.venues.reachable[tile]) return message('person.cutOff');
  if (company[person] === Company.waiting) return message('person.waitingForFriend');
  if (company[person] === Company.seeking) return message('person.seekingFriend');
  if (goal[person] === Goal.roam) return message('person.wandering');
  if (goal[person] === Goal.haunt)
    return message(`haunt.${HAUNTS[placeId[person]]}`, { isThere: activity[person] === Activity.lingering });
  if (goal[person] === Goal.exit) return message(pushing[person] ? 'person.pushingOut' : 'person.goingHome');
  if (goal[person] === Goal.stage) {
    const artist = showOn(world, placeId[person])?.artist.name;
    if (activity[person] !== Activity.watching)
      return artist ? message('person.toArtist', { artist }) : message('person.toStage');
    if (artist && backMetres[person] > 0) return message('person.watchingFromBack', { artist });
    return artist ? message('person.watching', { artist }) : message('person.byStage');
  }
  const kind = NEED_KINDS[need[person]];
  if (activity[person] === Activity.beingServed) return message(`need.${kind}.served`);
  return message(activity[person] === Activity.queueing ? `need.${kind}.queueing` : `need.${kind}.seeking`);
}

function needsOf({ needClocks, crowd }: World, person: number): PersonView['needs'] {
  return recordOf(NEED_KINDS, (kind) => {
    const clock = needClocks.find(({ need }) => NEED_KINDS[need] === kind);
    return clock ? clamp(1 - clock.inSeconds[person] / clock.everySeconds, 0, 1) : crowd.people.columns.hurt[person];
  });
}

/** Null once they have left. */
export function personView(world: World, { handle, generation }: PersonRef): PersonView | null {
  const { columns, personByHandle, generations } = world.crowd.people;
  const person = personByHandle[handle];
  if (person === NOBODY || generations[handle] !== generation) return null;
  const { role, fan, thought, mood, moodSum, moodWeight, goal, placeId } = columns;
  const cameFor = setById(world.festival, columns.setId[person])?.artist.name ?? null;
  const watched = goal[person] === Goal.stage ? showOn(world, placeId[person]) : undefined;
  return {
    ...whoIs(world.seed, columns.identity[person]),
    fan: role[person] === Role.gatecrasher ? 'gatecrasher' : FAN_KINDS[fan[person]],
    doing: doingOf(world, person),
    thought: THOUGHTS[thought[person]],
    artist: watched?.artist.name ?? cameFor ?? '',
    mood: mood[person],
    night: moodWeight[person] > 0 ? Math.round((MOST_JOY * moodSum[person]) / moodWeight[person]) : mood[person],
    cameFor,
    sawTheirAct: hasSeenTheirAct(columns, person),
    friends: friendsOf(world, person),
    eager: columns.eager[person] === 1,
    needs: needsOf(world, person),
  };
}
