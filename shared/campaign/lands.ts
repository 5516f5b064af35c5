import type { WorldSize } from '../grounds/valley';
import { type Refusal, refuse } from '../text/refusals';
import type { TownRecords } from '../town/town';
import { type Act, actName, type ActState, type Config } from './acts';
import type { Realm } from './realm';

/**
 * Everything that the rules of building and claiming may read. The simulation fills it from its state, and a preview
 * from a snapshot.
 */
export interface Lands {
  size: WorldSize;
  config: Config;
  actState: ActState;
  town: TownRecords;
  realm: Realm;
  terrain: Uint8Array;
}

export const checkAct = ({ actState }: Lands, act: Act): Refusal | null =>
  actState.currentAct >= act ? null : refuse('locked', { act, name: actName(act) });
