/** The morning report on what ties the valley to its festival: the night, the crew, petitions, kit and the limits on size. */

import { isEpidemicToCome, yearsToFlood } from '#main/simulation/campaign/acts/pressures';
import { headCountOf, hiredCoinsOf } from '#main/simulation/campaign/crew/roster';
import { sequelsIn } from '#main/simulation/campaign/petitions/replies';
import type { Campaign } from '#main/simulation/campaign/state';
import { licenceOf, ticketLimitOf } from '#main/simulation/campaign/terms';
import { familiesOf, headOf } from '#main/simulation/town/lookups';
import { sequelOf } from '#shared/campaign/petitions';
import { recipeName } from '#shared/content/recipes';
import type { Finding, Topic } from '#shared/protocol/campaign';
import { message, type Message, type MessageId } from '#shared/text/message';
import { nameOf, type Resident } from '#shared/town/people';
import type { World } from '../../world';
import { pressureView } from '../pressure';
import { ticketsFor } from '../tickets';
import { NO_HELP } from './advice';

const finding = (topic: Topic, tone: Finding['tone'], what: Message, rest: Partial<Finding> = {}): Finding => ({
  topic,
  tone,
  what,
  why: null,
  ...NO_HELP,
  ...rest,
});

function night({ town }: Campaign): Finding[] {
  const { deaths } = town.pastYears[town.year].festival;
  if (deaths === 0) return [];
  const [why, help] = [message('report.night.why'), message('report.night.help')];
  return [finding('night', 'bad', message('report.night.what', { count: deaths }), { why, help })];
}

const sequels = (campaign: Campaign): Finding[] =>
  sequelsIn(campaign).map((petition) => {
    const { text, effects } = sequelOf(campaign.town, petition, petition.reply);
    const why = message(`report.sequel.${petition.reply}`, { year: petition.year, effects });
    return finding('sequel', 'bad', text, { why, residentId: petition.residentId });
  });

const MOST_WISHES = 2;

const grudges = ({ town }: Campaign): Finding[] =>
  [...familiesOf(town)].flatMap(([{ grudge }, members]) => {
    const head = headOf(members);
    if (!grudge || !head) return [];
    const what = message('report.grudge.what', { name: nameOf(head), years: grudge.untilYear - town.year });
    const wishes = members.flatMap((member) =>
      member.wish?.isGranted === false
        ? message('report.grudge.wish', { name: member.givenName, wish: message(`wish.${member.wish.kind}`) })
        : [],
    );
    const help = wishes.length > 0 ? message('report.grudge.help', { wishes: wishes.slice(0, MOST_WISHES) }) : null;
    return finding('grudge', 'bad', what, { why: grudge.about, help, residentId: head.id });
  });

const RESCUES: readonly MessageId[] = ['story.pulledOut', 'story.treated'];
/** What is worth telling of last year's lives, the most notable first. */
const NEWS: readonly MessageId[] = [
  'story.becameHeadliner',
  'story.becameArtist',
  'story.played',
  ...RESCUES,
  'story.wishGranted',
];
const MOST_NEWS = 3;

const lives = ({ town }: Campaign): Finding[] =>
  NEWS.flatMap((id) => {
    const isNews = ({ year, text }: Resident['story'][number]): boolean => year === town.year && text.id === id;
    // A rescue is news only the first time.
    const isRoutine = ({ story }: Resident): boolean =>
      RESCUES.includes(id) && story.some(({ year, text }) => year < town.year && text.id === id);
    const [resident, ...others] = town.residents.filter((each) => each.story.some(isNews) && !isRoutine(each));
    const text = resident?.story.find(isNews)?.text;
    if (!text) return [];
    const why =
      others.length > 0
        ? message('report.lives.others', { count: others.length, isWish: id === 'story.wishGranted' })
        : null;
    return finding('lives', 'good', message('report.lives.what', { name: nameOf(resident), news: text }), {
      why,
      residentId: resident.id,
    });
  }).slice(0, MOST_NEWS);

function crew(campaign: Campaign): Finding[] {
  const hands = headCountOf(campaign).crewHired;
  if (hands === 0) return [];
  const why = message('report.crew.why', { coins: hiredCoinsOf(campaign) });
  return [
    finding('crew', 'bad', message('report.crew.what', { count: hands }), { why, help: message('report.crew.help') }),
  ];
}

function kit({ realm }: Campaign): Finding[] {
  const help = realm.orders.length === 0 ? message('report.kit.help') : null;
  if (realm.kitMade.length > 0)
    return [finding('kit', 'good', message('report.kit.what', { kit: realm.kitMade.map(recipeName) }), { help })];
  return help ? [finding('kit', 'plain', message('report.kit.idle'), { help })] : [];
}

/** Which of the three limits turns fans away, if any does. */
function limit(world: World, campaign: Campaign): Finding[] {
  const { tickets, demand } = ticketsFor(world);
  const most = ticketLimitOf(campaign, world.grounds);
  if (demand <= most) return [];
  const by = most === campaign.ticketCap ? 'cap' : most === Math.round(licenceOf(campaign).value) ? 'licence' : 'ways';
  const help = message(`report.limit.${by}.help`);
  return [
    finding('limit', 'plain', message('report.limit.what', { demand, tickets }), {
      why: message(`report.limit.${by}.why`),
      help,
    }),
  ];
}

function pressure(campaign: Campaign): Finding[] {
  const { kind, isOn, what, help } = pressureView(campaign);
  const isForetold = yearsToFlood(campaign) === 1 || isEpidemicToCome(campaign);
  return kind !== 'inspector' && (isOn || isForetold)
    ? [finding('pressure', isOn ? 'bad' : 'plain', what, { help })]
    : [];
}

export const valleyFindings = (world: World, campaign: Campaign): Finding[] => [
  ...[night, pressure, sequels, grudges, crew, lives, kit].flatMap((read) => read(campaign)),
  ...limit(world, campaign),
];
