/** The handbook's entries for all that can be built, and for the cards of kit. */

import { TICKS_PER_HOUR } from '#shared/clock';
import { FACILITY_KINDS, type FacilityKind, facilityOf, isKit, slotKindOf } from '#shared/content/facilities';
import { type Aura, AURAS, type Facility } from '#shared/content/facility';
import type { JoyCause } from '#shared/content/joy';
import { CARD_IDS, type CardId, cardOf } from '#shared/content/kit';
import { NEED_KINDS, type NeedKind } from '#shared/content/needs';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { paragraph } from '../../../ui/rich';
import type { Chapter, Entry, Fact } from '../../feature';
import { tipOfFacility } from '../hud/names';
import { artOf, artOfFacility, entryOfCard } from '../models/card-art';
import { Art, CardArt } from '../reports/kit';
import { factsOfPerks } from './perks';

/** The loss of joy that each aura eases, or causes. */
const AURAS_TOUCH: Partial<Record<Aura, readonly JoyCause[]>> = {
  shade: ['heat', 'rain'],
  seats: ['seating'],
  light: ['dark'],
  glare: ['atmosphere'],
  clutter: ['view'],
  mist: ['heat', 'crush'],
  signs: ['walking'],
  vantage: ['view'],
  danceFloor: ['boredom'],
  smell: ['look'],
};

const ROLES_TOUCH: Partial<Record<Facility['role'], readonly JoyCause[]>> = {
  brace: ['crush', 'atmosphere'],
  performance: ['view', 'sound', 'bleed'],
  entrance: ['gates', 'crashers'],
  screen: ['view'],
  speakers: ['sound', 'bleed'],
};

const aurasOf = ({ auras = {} }: Facility): Aura[] => AURAS.filter((aura) => aura in auras);

const needsMetBy = (row: Facility): NeedKind[] =>
  NEED_KINDS.filter((need) => row.role === 'service' && need in row.counter.visitSeconds);

function factsOfRole(row: Facility): Fact[] {
  if (row.role === 'entrance') return [[t('fact.admits'), formatCount(TICKS_PER_HOUR / row.entrance.admitEveryTicks)]];
  if (row.role === 'performance') {
    return [
      [t('fact.viewHalves'), t('scenarioEditor.metres', { metres: row.size.viewMetres })],
      [t('fact.soundHalves'), t('scenarioEditor.metres', { metres: row.size.soundMetres })],
      [t('fact.fullHouse'), formatCount(row.size.fullHouse)],
    ];
  }
  if (row.role !== 'service') return [];
  const { places, suitsPeople, visitSeconds } = row.counter;
  return [
    [t('fact.suits'), formatCount(suitsPeople)],
    [t('fact.places'), formatCount(places)],
    ...needsMetBy(row).map((need): Fact => [
      t('fact.visit', { need: message(`need.${need}.title`) }),
      t('handbook.minutes', { minutes: visitSeconds[need] ?? 0 }),
    ]),
  ];
}

function entryOfFacility(kind: FacilityKind): Entry {
  const [row, art] = [facilityOf(kind), artOfFacility(kind)];
  const reach = (tiles = 0): string => t('handbook.reach', { tiles });
  const causes = [
    ...aurasOf(row).map((aura) => AURAS_TOUCH[aura]),
    ROLES_TOUCH[row.role],
    row.charm && (['look'] as const),
  ];
  return {
    id: `facility.${kind}`,
    title: t(`facility.${kind}.heading`),
    icon: art[0],
    picture: <Art art={art} hue={FACILITY_KINDS.indexOf(kind)} />,
    paragraphs: [tipOfFacility(kind)],
    facts: [
      [t('fact.size'), t('handbook.tiles', { across: row.across, deep: row.deep })],
      [t('fact.supply'), t('handbook.supply', { supply: row.supply })],
      ...factsOfRole(row),
      ...aurasOf(row).map((aura): Fact => [t(`aura.${aura}`), reach(row.auras?.[aura])]),
      ...(row.charm ? [[t('aura.charm'), reach(row.charm.tiles)] satisfies Fact] : []),
    ],
    seeAlso: [
      ...needsMetBy(row).map((need) => `need.${need}`),
      ...causes.flatMap((some) => some ?? []).map((cause) => `joy.${cause}`),
      ...(slotKindOf(kind) ? ['number.peak'] : []),
    ],
  };
}

/** A card that gives pieces shares their entry. */
function entryOfKit(id: CardId): Entry {
  const { gives, perks } = cardOf(id);
  const [gain, snag] = [t(`card.${id}.gain`), t(`card.${id}.catch`)];
  if (!gives) {
    return {
      id: entryOfCard(id),
      title: t(`card.${id}.name`),
      icon: artOf(id)[0],
      picture: <CardArt id={id} />,
      paragraphs: [gain, snag],
      facts: factsOfPerks(perks),
    };
  }
  const piece = entryOfFacility(gives.kind);
  // A card's catch often follows on from its gain, so the two stay together.
  const card: Fact = [t('fact.card'), t(`card.${id}.name`)];
  return {
    ...piece,
    paragraphs: [...piece.paragraphs, paragraph([gain, snag])],
    facts: [card, ...(piece.facts ?? [])],
  };
}

export const buildingChapter: Chapter = {
  title: () => t('handbook.chapter.building'),
  entries: () => FACILITY_KINDS.filter((kind): boolean => !isKit(kind)).map(entryOfFacility),
};

export const kitChapter: Chapter = { title: () => t('handbook.chapter.kit'), entries: () => CARD_IDS.map(entryOfKit) };
