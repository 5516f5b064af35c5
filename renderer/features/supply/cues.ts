import type { SupplyCommand } from '#shared/supply/run';
import { type Cue, cueChanges } from '../../audio/cues';
import type { Effect } from '../../audio/files';
import { type PhaseName, showing } from './playing';
import { useSupply } from './store';

const PHASE_EFFECTS: Record<PhaseName, Effect> = {
  moved: 'shuttle',
  destroyed: 'demolish',
  deliver: 'deliver',
  handOver: 'pass',
  pickUp: 'load',
  victory: 'victory',
  defeat: 'defeat',
};

const LAYOUT_EFFECTS: Partial<Record<SupplyCommand['type'], Effect>> = {
  place: 'build',
  remove: 'demolish',
  clear: 'demolish',
  undo: 'undo',
  redo: 'undo',
  reset: 'undo',
};

export const SUPPLY_CUES: Cue[] = [
  (sound) => showing.phaseListeners.add(({ name }) => sound(PHASE_EFFECTS[name])),
  (sound) => showing.layoutListeners.add(({ type }) => sound(LAYOUT_EFFECTS[type] ?? null)),
  cueChanges(useSupply, (now, before) => (now.play?.start && !before.play?.start ? 'tool' : null)),
];
