import type { Transition } from '../campaign/acts';
import type { AlertLevel } from '../content/danger';
import type { Milestone } from '../content/milestones';
import type { DayRecord, ScareKind, ShutDownCause, WeatherKind } from '../festival/records';
import type { Building } from '../grounds/buildings';
import type { TownBuilding } from '../town/town';

/** Something that happened once. Snapshots may be skipped; events never are. */
export type GameEvent =
  | { type: 'slotsUnlocked'; slots: number }
  | { type: 'plotEarned' }
  | { type: 'built'; added: Building[]; removed: Building[] }
  | { type: 'alertRaised'; level: AlertLevel; tile: number; isNews: boolean }
  | { type: 'personDied'; tile: number }
  | { type: 'showStopped'; artist: string }
  | { type: 'weatherBegan'; kind: WeatherKind }
  | { type: 'scare'; kind: ScareKind; tile: number }
  | { type: 'dayEnded'; record: DayRecord; hasOwnReport: boolean }
  | { type: 'dutyHourBegan'; buildingId: number }
  | { type: 'yearPassed'; year: number }
  | { type: 'milestoneChanged'; from: Milestone; to: Milestone }
  | { type: 'townBuilt' | 'townDemolished'; building: TownBuilding }
  | { type: 'settlementFounded' | 'bannerRaised'; name: string; plot: number }
  | ({ type: 'actCompleted' | 'actStarted' } & Transition)
  | { type: 'campaignWon'; day: number }
  | { type: 'shutDown'; cause: ShutDownCause };
