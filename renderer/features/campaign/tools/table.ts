/** Which tools the town's desk and the realm's have, with the button, price and opening act of each. */

import {
  BedDouble,
  Beer,
  BookOpen,
  Bus,
  Castle,
  CookingPot,
  Eraser,
  Factory,
  FireExtinguisher,
  Flag,
  GraduationCap,
  Hammer,
  Hospital,
  House,
  HousePlus,
  LandPlot,
  Mountain,
  MousePointer2,
  Paintbrush,
  Route,
  Shield,
  Shovel,
  Speaker,
  Store,
  Tent,
  TentTree,
  TrainFront,
  TreePine,
  Wheat,
} from 'lucide-react';
import type { Act } from '#shared/campaign/acts';
import { claimPrice, LAND_PRICES } from '#shared/campaign/claims';
import { OUTPOST_SHARE, outpostActOf } from '#shared/campaign/lots';
import type { Realm } from '#shared/campaign/realm';
import { isStop, WAYS } from '#shared/campaign/ways';
import {
  ALL_KINDS,
  BLUEPRINTS,
  isOutpostKind,
  OUTPOST_KINDS,
  TOWN_KINDS,
  type TownKind,
} from '#shared/content/town-buildings';
import { COMMON_TOOL_KEYS, type KeyAction, toolKey } from '#shared/player/keys';
import type { Tool } from '../../../input/tool';

const LAND_TOOLS = ['stake', 'claim', 'grounds'] as const;
export type LandTool = (typeof LAND_TOOLS)[number];

const ROAD_TOOLS = ['road', 'takeUpRoad'] as const;

/** In the order of each tool bar. */
export const DESK_TOOLS = {
  town: ['inspect', ...TOWN_KINDS, ...ROAD_TOOLS, 'demolish', 'repair'],
  realm: [
    'inspect',
    ...LAND_TOOLS,
    ...OUTPOST_KINDS.filter((kind) => !isStop(kind)),
    'district',
    ...OUTPOST_KINDS.filter(isStop),
    ...ROAD_TOOLS,
    'demolish',
    'repair',
  ],
} as const;
export type TownTool = (typeof DESK_TOOLS)[keyof typeof DESK_TOOLS][number];

export const isKind = (tool: string): tool is TownKind => ALL_KINDS.some((kind) => kind === tool);

export const isLandTool = (tool: string): tool is LandTool => LAND_TOOLS.some((each) => each === tool);

export const isRoadTool = (tool: string): boolean => ROAD_TOOLS.some((each) => each === tool);

/** Whether the lanes are drawn while this tool is in hand. */
export const showsLanes = (tool: string): boolean => isRoadTool(tool) || isStop(tool);

/** The act that opens a tool. This is only for its badge: it is the simulation that refuses a tool used too early. */
export function actOf(tool: TownTool): Act {
  if (isKind(tool)) return isOutpostKind(tool) ? outpostActOf(tool) : 1;
  return isLandTool(tool) ? 2 : tool === 'district' ? 3 : 1;
}

/** In coins, or null if it has no set price. Claims cost more for some settlements than others, so theirs is the lowest. */
export function priceOfTool(tool: TownTool, realm: Realm): number | null {
  if (isKind(tool)) return BLUEPRINTS[tool].price * (isOutpostKind(tool) ? OUTPOST_SHARE : 1);
  if (tool === 'stake') return LAND_PRICES.stake.coins;
  if (tool === 'district') return LAND_PRICES.districtBlock;
  if (tool === 'road') return WAYS.coins.meadow;
  const claimants = tool === 'grounds' ? [undefined] : tool === 'claim' ? realm.coveredSettlements : [];
  return claimants.length > 0 ? Math.min(...claimants.map((each) => claimPrice(realm, each).coins)) : null;
}

type ToolButton = Pick<Tool, 'icon' | 'startsGroup'> & { key: KeyAction };

/** The name and tip of each are `townTool.ID.name` and `townTool.ID.tip` in the catalogue. */
export const TOOL_BUTTONS: Record<TownTool, ToolButton> = {
  inspect: { icon: MousePointer2, key: COMMON_TOOL_KEYS.look },
  cottage: { icon: House, key: toolKey(1), startsGroup: true },
  house: { icon: HousePlus, key: toolKey(1) },
  shop: { icon: Store, key: toolKey(2), startsGroup: true },
  inn: { icon: Beer, key: toolKey(3) },
  works: { icon: Factory, key: toolKey(4) },
  school: { icon: GraduationCap, key: toolKey(5), startsGroup: true },
  police: { icon: Shield, key: toolKey(6) },
  hospital: { icon: Hospital, key: toolKey(7) },
  fireStation: { icon: FireExtinguisher, key: toolKey(8) },
  stake: { icon: Flag, key: toolKey(1), startsGroup: true },
  claim: { icon: LandPlot, key: toolKey(2) },
  grounds: { icon: Tent, key: toolKey(3) },
  lodge: { icon: Castle, key: toolKey(4), startsGroup: true },
  sawmill: { icon: TreePine, key: toolKey(5) },
  quarry: { icon: Mountain, key: toolKey(5) },
  farm: { icon: Wheat, key: toolKey(6) },
  kitchen: { icon: CookingPot, key: toolKey(6) },
  trainingHall: { icon: BookOpen, key: toolKey(7) },
  recoveryHouse: { icon: BedDouble, key: toolKey(7) },
  workshop: { icon: Speaker, key: toolKey(7) },
  campground: { icon: TentTree, key: 'dressing', startsGroup: true },
  halt: { icon: TrainFront, key: 'dressing' },
  coachYard: { icon: Bus, key: 'dressing' },
  district: { icon: Paintbrush, key: toolKey(8) },
  road: { icon: Route, key: 'annex' },
  takeUpRoad: { icon: Eraser, key: 'annex' },
  demolish: { icon: Shovel, key: COMMON_TOOL_KEYS.remove, startsGroup: true },
  repair: { icon: Hammer, key: COMMON_TOOL_KEYS.alter },
};

/** Tools that share a key share a button too, which is named `townFamily.NAME` and looks like the first of them. */
export const FAMILIES = {
  homes: ['cottage', 'house'],
  materials: ['sawmill', 'quarry'],
  food: ['farm', 'kitchen'],
  services: ['trainingHall', 'recoveryHouse', 'workshop'],
  stops: ['campground', 'halt', 'coachYard'],
  roads: ROAD_TOOLS,
} as const satisfies Record<string, readonly TownTool[]>;
