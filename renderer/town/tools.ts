import {
  Beer,
  Factory,
  FireExtinguisher,
  GraduationCap,
  Hammer,
  Hospital,
  House,
  HousePlus,
  type LucideIcon,
  MousePointer2,
  Shield,
  Shovel,
  Store,
} from 'lucide-react';
import type { KeyAction } from '#shared/keys';
import { TOWN_KINDS, type TownKind } from '#shared/town/buildings';

export const TOWN_TOOLS = ['inspect', ...TOWN_KINDS, 'demolish', 'repair'] as const;
export type TownTool = (typeof TOWN_TOOLS)[number];

export const isKind = (tool: TownTool): tool is TownKind => TOWN_KINDS.some((kind) => kind === tool);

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
    use: 'Five beds. A young couple moves in at the next new year.',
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
    name: 'Fire crew',
    Icon: FireExtinguisher,
    key: 'medtent',
    use: 'Two firefighters look after 100 residents, and put most fires out.',
  },
  demolish: {
    name: 'Demolish',
    Icon: Shovel,
    key: 'demolish',
    use: 'Gives back the whole price in the year of building, and a quarter later.',
  },
  repair: { name: 'Repair', Icon: Hammer, key: 'move', use: 'Rebuilds what has burnt down, even in a deficit.' },
};
