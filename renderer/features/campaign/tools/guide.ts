import {
  BedDouble,
  Beer,
  BookOpen,
  Castle,
  CookingPot,
  Factory,
  FireExtinguisher,
  Flag,
  GraduationCap,
  Hammer,
  Hospital,
  House,
  HousePlus,
  LandPlot,
  type LucideIcon,
  Mountain,
  MousePointer2,
  Paintbrush,
  Shield,
  Shovel,
  Speaker,
  Store,
  Tent,
  TreePine,
  Wheat,
} from 'lucide-react';
import type { Act } from '#shared/campaign/acts';
import { claimPrice, LAND_PRICES } from '#shared/campaign/claims';
import { OUTPOST_SHARE, outpostActOf } from '#shared/campaign/lots';
import type { Realm } from '#shared/campaign/realm';
import {
  ALL_KINDS,
  BLUEPRINTS,
  isOutpostKind,
  OUTPOST_KINDS,
  TOWN_KINDS,
  type TownKind,
} from '#shared/content/town-buildings';
import type { KeyAction } from '#shared/player/keys';

const LAND_TOOLS = ['stake', 'claim', 'grounds'] as const;

export const DESK_TOOLS = {
  town: ['inspect', ...TOWN_KINDS, 'demolish', 'repair'],
  realm: ['inspect', ...LAND_TOOLS, ...OUTPOST_KINDS, 'district', 'demolish', 'repair'],
} as const;
export type TownTool = (typeof DESK_TOOLS)[keyof typeof DESK_TOOLS][number];

export const isKind = (tool: TownTool): tool is TownKind => ALL_KINDS.some((kind) => kind === tool);

export const isLandTool = (tool: TownTool): tool is (typeof LAND_TOOLS)[number] =>
  LAND_TOOLS.some((each) => each === tool);

/** The act that opens a tool. The simulation has the last word. */
export function actOf(tool: TownTool): Act {
  if (isKind(tool)) return isOutpostKind(tool) ? outpostActOf(tool) : 1;
  return isLandTool(tool) ? 2 : tool === 'district' ? 3 : 1;
}

/** In coins. A claim's is the least that it can be. */
export function priceOfTool(tool: TownTool, realm: Realm): number | null {
  if (isKind(tool)) return BLUEPRINTS[tool].price * (isOutpostKind(tool) ? OUTPOST_SHARE : 1);
  if (tool === 'stake') return LAND_PRICES.stake.coins;
  if (tool === 'district') return LAND_PRICES.districtBlock;
  const claimants = tool === 'grounds' ? [undefined] : tool === 'claim' ? realm.coveredSettlements : [];
  return claimants.length > 0 ? Math.min(...claimants.map((each) => claimPrice(realm, each).coins)) : null;
}

interface Guide {
  name: string;
  Icon: LucideIcon;
  /** Each borrows the key of one of the festival's tools. Those that share a key take turns. */
  key: KeyAction;
  use: string;
}

export const TOWN_GUIDE: Record<TownTool, Guide> = {
  inspect: { name: 'Look', Icon: MousePointer2, key: 'inspect', use: 'Find out about a resident or a building.' },
  cottage: {
    name: 'Cottage',
    Icon: House,
    key: 'path',
    use: 'Five beds. A young couple moves in at the first new year after it is finished.',
  },
  house: { name: 'House', Icon: HousePlus, key: 'path', use: 'Ten beds, for a family that has outgrown a cottage.' },
  shop: {
    name: 'Shop',
    Icon: Store,
    key: 'fence',
    use: 'Three jobs. Keeps the spending of about 30 residents in town.',
  },
  inn: { name: 'Inn', Icon: Beer, key: 'gate', use: 'Three jobs. Catches more of what the festival’s visitors spend.' },
  works: {
    name: 'Works',
    Icon: Factory,
    key: 'barrier',
    use: 'Three well-paid jobs for the schooled. It sells to the outside world.',
  },
  school: {
    name: 'School',
    Icon: GraduationCap,
    key: 'stage',
    use: 'Two teachers school 28 students, for better jobs later.',
  },
  police: {
    name: 'Police',
    Icon: Shield,
    key: 'bathroom',
    use: 'Two officers look after 60 residents, and calm the festival’s pushing.',
  },
  hospital: {
    name: 'Hospital',
    Icon: Hospital,
    key: 'food',
    use: 'Two doctors look after 80 residents, and speed up first aid at the festival.',
  },
  fireStation: {
    name: 'Fire station',
    Icon: FireExtinguisher,
    key: 'medtent',
    use: 'Two firefighters look after 100 residents, and put most fires out.',
  },
  stake: {
    name: 'Stake',
    Icon: Flag,
    key: 'path',
    use: 'Begins an outpost on a free plot. Forest and rock near it will pay in Act 3.',
  },
  claim: { name: 'Claim', Icon: LandPlot, key: 'fence', use: 'Adds a plot to the settlement beside it.' },
  grounds: {
    name: 'Grounds',
    Icon: Tent,
    key: 'gate',
    use: 'Claims a plot beside the festival, and moves the fence out round it. The next festival must then be played.',
  },
  lodge: {
    name: 'Lodge',
    Icon: Castle,
    key: 'barrier',
    use: 'An outpost’s core building. Settlers camp beside it while it goes up.',
  },
  sawmill: {
    name: 'Sawmill',
    Icon: TreePine,
    key: 'stage',
    use: 'Two sawyers make 40 wood a year. It must stand near forest.',
  },
  quarry: {
    name: 'Quarry',
    Icon: Mountain,
    key: 'stage',
    use: 'Two quarriers make 36 stone a year. It must stand near rock.',
  },
  farm: { name: 'Farm', Icon: Wheat, key: 'bathroom', use: 'Two farmers grow 50 grain a year, for a kitchen.' },
  kitchen: {
    name: 'Kitchen',
    Icon: CookingPot,
    key: 'bathroom',
    use: 'Cooks a farm’s grain, for the poorest residents and the festival’s stalls.',
  },
  trainingHall: {
    name: 'Training',
    Icon: BookOpen,
    key: 'food',
    use: 'Two trainers give six adults a year more education.',
  },
  recoveryHouse: {
    name: 'Recovery',
    Icon: BedDouble,
    key: 'food',
    use: 'Two carers rest 24 exhausted residents a year, and cure six.',
  },
  workshop: {
    name: 'Workshop',
    Icon: Speaker,
    key: 'food',
    use: 'Two riggers turn 12 wood a year into stage gear: 8% more draw.',
  },
  district: {
    name: 'District',
    Icon: Paintbrush,
    key: 'medtent',
    use: 'Paints a block. Buildings of the district’s own kind do 25% better there.',
  },
  demolish: {
    name: 'Demolish',
    Icon: Shovel,
    key: 'demolish',
    use: 'Gives back the whole price in the year of building, and a quarter later.',
  },
  repair: { name: 'Repair', Icon: Hammer, key: 'move', use: 'Rebuilds what has burnt down, even in a deficit.' },
};
