/** How each kind of facility and each need looks. Nothing else in the window tells one kind from another by name. */

import {
  BriefcaseMedical,
  Construction,
  DoorOpen,
  Droplets,
  Columns3,
  type LucideIcon,
  MicVocal,
  Toilet,
  Utensils,
} from 'lucide-react';
import type { BufferGeometry } from 'three';
import { type FacilityKind, kindsServing } from '#shared/content/facilities';
import type { NeedKind } from '#shared/content/needs';
import { bathroomModel, foodModel, gateModel, lanesModel, medtentModel, waterModel } from './facilities';
import { barrierModel } from './fences';
import { stageModel } from './stage';

interface FacilityLook {
  /** It is modelled around the middle of its footprint, with its front towards +z. */
  model(): BufferGeometry;
  icon: LucideIcon;
  /** On the minimap and on site plans. */
  mapColour: string;
  /** For picking it by its roof, and for whatever hovers over it. */
  heightMetres: number;
  /** How far its lamps light the ground at night. */
  lamplightMetres: number;
  /** How far the grass around it is worn. */
  wornMetres: number;
}

export const FACILITY_LOOKS: Record<FacilityKind, FacilityLook> = {
  gate: { model: gateModel, icon: DoorOpen, mapColour: '#ff7d6e', heightMetres: 5, lamplightMetres: 11, wornMetres: 6 },
  barrier: {
    model: barrierModel,
    icon: Construction,
    mapColour: '#2458e0',
    heightMetres: 1.2,
    lamplightMetres: 0,
    wornMetres: 6,
  },
  stage: {
    model: stageModel,
    icon: MicVocal,
    mapColour: '#b08bff',
    heightMetres: 8,
    lamplightMetres: 9,
    wornMetres: 15,
  },
  bathroom: {
    model: bathroomModel,
    icon: Toilet,
    mapColour: '#4fb0ff',
    heightMetres: 2.6,
    lamplightMetres: 7,
    wornMetres: 6,
  },
  food: {
    model: foodModel,
    icon: Utensils,
    mapColour: '#f58fc0',
    heightMetres: 3.4,
    lamplightMetres: 9,
    wornMetres: 6,
  },
  medtent: {
    model: medtentModel,
    icon: BriefcaseMedical,
    mapColour: '#5cf0a8',
    heightMetres: 3.4,
    lamplightMetres: 8,
    wornMetres: 6,
  },
  water: {
    model: waterModel,
    icon: Droplets,
    mapColour: '#b8f1ff',
    heightMetres: 2.4,
    lamplightMetres: 6,
    wornMetres: 5,
  },
  lanes: {
    model: lanesModel,
    icon: Columns3,
    mapColour: '#ffb36e',
    heightMetres: 5,
    lamplightMetres: 11,
    wornMetres: 6,
  },
};

/** A need wears the icon of the facility that meets it best. */
export const iconOfNeed = (need: NeedKind): LucideIcon => FACILITY_LOOKS[kindsServing(need)[0]].icon;
