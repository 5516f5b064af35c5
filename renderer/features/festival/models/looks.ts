/** How each kind of facility and each need looks. Nothing else in the window tells one kind from another by name. */

import {
  Armchair,
  ArrowBigUp,
  Baby,
  Beer,
  Bird,
  BriefcaseMedical,
  Bus,
  ChefHat,
  Columns3,
  Construction,
  Disc3,
  DoorOpen,
  Droplets,
  FerrisWheel,
  Flag,
  Lamp,
  Lightbulb,
  LogOut,
  type LucideIcon,
  MicVocal,
  MonitorPlay,
  Mountain,
  Rows3,
  SeparatorVertical,
  ShoppingBag,
  ShowerHead,
  Signpost,
  Speaker,
  Spline,
  Tent,
  Theater,
  Toilet,
  TreeDeciduous,
  TreePalm,
  Umbrella,
  Utensils,
} from 'lucide-react';
import type { BufferGeometry } from 'three';
import { type FacilityKind, kindsServing } from '#shared/content/facilities';
import type { NeedKind } from '#shared/content/needs';
import * as attractions from './attractions';
import * as dressing from './dressing';
import { BATHROOM_KINDS, bathroomModel, medtentModel, waterModel } from './facilities';
import { barrierModel, linkModel } from './fences';
import { GATE_BAYS, gateModel, lanesModel } from './gates';
import { floatModel, openingModel } from './parade';
import * as rigging from './rigging';
import { bandstandModel, bigTopModel, sunburstModel } from './stage';
import { STALL_KINDS, stallModel } from './stalls';

interface FacilityLook {
  /**
   * It is modelled around the middle of its footprint, with its front towards +z. `joins` says, for its −x side and then
   * its +x side, whether the row goes on.
   */
  model(variant: number, joins: boolean[]): BufferGeometry;
  /** How many variants it has, if more than one. Neighbours take them in turn. */
  variants?: number;
  /** Those with the same name here, side by side, make one structure. */
  row?: string;
  icon: LucideIcon;
  /** On the minimap and on site plans. */
  mapColour: string;
  /** For picking it by its roof, and for whatever hovers over it. */
  heightMetres: number;
  /** How high a click still finds it, for a pole that is too thin to count as tall. */
  poleMetres?: number;
  /** How far its lamps light the ground at night. */
  lamplightMetres: number;
  /** How far the grass around it is worn. */
  wornMetres: number;
}

const look = (
  model: FacilityLook['model'],
  icon: LucideIcon,
  mapColour: string,
  heightMetres: number,
  lamplightMetres = 0,
  wornMetres = 0,
): FacilityLook => ({
  model,
  icon,
  mapColour,
  heightMetres,
  lamplightMetres,
  wornMetres,
});

/** The figures are the height, the lamplight and the wear, in metres. */
export const FACILITY_LOOKS: Record<FacilityKind, FacilityLook> = {
  gate: { ...look(gateModel, DoorOpen, '#ff7d6e', 5, 11, 6), variants: GATE_BAYS, row: 'gates' },
  barrier: { ...look(barrierModel, Construction, '#2458e0', 1.2, 0, 6), row: 'barriers' },
  stage: look(bandstandModel, MicVocal, '#b08bff', 8, 9, 15),
  bathroom: { ...look(bathroomModel, Toilet, '#4fb0ff', 2.6, 7, 6), variants: BATHROOM_KINDS, row: 'bathrooms' },
  food: { ...look(stallModel, Utensils, '#f58fc0', 3.4, 9, 6), variants: STALL_KINDS },
  medtent: { ...look(medtentModel, BriefcaseMedical, '#5cf0a8', 3.4, 8, 6), variants: 2 },
  water: { ...look(waterModel, Droplets, '#b8f1ff', 2.4, 6, 5), variants: 2 },
  lanes: { ...look(lanesModel, Columns3, '#ffb36e', 5, 11, 6), variants: GATE_BAYS, row: 'gates' },

  emergencyExit: look(dressing.exitModel, LogOut, '#25a865', 3.8, 5),
  oneWay: look(dressing.oneWayModel, ArrowBigUp, '#7fa3e0', 0.1),
  barrierLink: look(linkModel, Spline, '#2458e0', 1.2, 0, 3),
  shadeTree: { ...look(dressing.treeModel, TreeDeciduous, '#3f8552', 4.5), variants: 3 },
  flagpole: { ...look(dressing.flagModel, Flag, '#8fb86a', 1), poleMetres: 6.3, variants: 3 },
  lantern: { ...look(dressing.lampModel, Lamp, '#b5b86a', 1, 12), poleMetres: 3.4, variants: 2 },
  bench: { ...look(dressing.benchModel, Armchair, '#7d9a5e', 0.9), variants: 2 },

  mediumStage: look(bigTopModel, MicVocal, '#b08bff', 10, 11, 19),
  largeStage: look(sunburstModel, Theater, '#b08bff', 12, 14, 22),
  videoScreen: look(rigging.screenModel, MonitorPlay, '#d0b8ff', 6.2, 7),
  delayTower: look(rigging.towerModel, Speaker, '#d0b8ff', 7),
  thrust: look(rigging.thrustModel, SeparatorVertical, '#2458e0', 1.2, 0, 6),
  trackway: look(rigging.trackwayModel, Rows3, '#c99a68', 0.1),
  shadeSail: look(rigging.sailModel, Umbrella, '#e9e2d0', 0.1),
  lightMast: look(rigging.mastModel, Lightbulb, '#ffe9a8', 10, 40),
  signpost: look(attractions.signpostModel, Signpost, '#ffe9a8', 4, 3),
  shuttleStop: look(attractions.shuttleModel, Bus, '#ff7d6e', 2.4, 7),
  campsite: look(attractions.campsiteModel, Tent, '#e0a35c', 1.5, 12, 12),
  silentDisco: look(attractions.discoModel, Disc3, '#e07fe0', 0.1, 14),
  viewingHill: look(rigging.hillModel, Mountain, '#8fcf7a', 0.5),
  mistArch: look(rigging.mistModel, ShowerHead, '#b8f1ff', 3.4, 4),
  sculpture: look(attractions.sculptureModel, Bird, '#ffc94d', 7.5, 13),
  playground: look(attractions.playgroundModel, Baby, '#f0dfae', 2.6, 6),
  hammocks: look(attractions.hammocksModel, TreePalm, '#3f8552', 3, 8),
  beerTent: look(attractions.barModel, Beer, '#ffb02e', 4.4, 11, 8),
  bigWheel: look(attractions.wheelModel, FerrisWheel, '#ffc94d', 13, 18, 9),
  craftStall: { ...look(attractions.craftsModel, ShoppingBag, '#ffc94d', 3.6, 7, 5), variants: 3 },
  foodCourt: look(attractions.foodCourtModel, ChefHat, '#f58fc0', 3.4, 14, 10),
  opening: { ...look(openingModel, DoorOpen, '#ff7d6e', 3.8, 6, 4), row: 'openings' },
  float: look(floatModel, MicVocal, '#b08bff', 7, 9),
};

/** A need wears the icon of the facility that meets it best. */
export const iconOfNeed = (need: NeedKind): LucideIcon => FACILITY_LOOKS[kindsServing(need)[0]].icon;
