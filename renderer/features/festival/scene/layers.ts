import type { Object3D } from 'three';
import type { Point } from '#shared/grid';
import type { Frame } from '../../../engine/painter';
import type { Shown } from '../../../link/store';
import type { Earthworks } from '../valley/valley-plan';

/** Something that another feature draws in the same scene as the grounds. */
export interface GroundsLayer extends Object3D {
  /** Called on every frame, before the two fields below are read. */
  update(shown: Shown, frame: Frame): void;
  /** The tiles beyond the grounds that it wants mown and paved. Replace the object to have the land painted again. */
  readonly streets: { lawn: ReadonlySet<number>; paved: ReadonlySet<number> };
  /** Only one layer may have these. Replace the object to have the land painted and planted again. */
  readonly earthworks?: Earthworks;
  /** Where its lamps stand. Replace the array to have their light painted again. */
  readonly lights: readonly Point[];
}

export const groundsLayers: GroundsLayer[] = [];

/** Call it from a feature's `start`. */
export const addGroundsLayer = (layer: GroundsLayer): void => void groundsLayers.push(layer);
