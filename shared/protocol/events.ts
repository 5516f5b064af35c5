import type { Transition } from '../campaign/acts';
import type { AlertLevel } from '../content/danger';
import type { KitKind } from '../content/facilities';
import type { IncidentId } from '../content/incidents';
import type { Milestone } from '../content/milestones';
import type { RecipeId } from '../content/recipes';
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
  | { type: 'setBegan'; artist: string; stageId: number }
  | { type: 'setPeaked'; artist: string; hasPit: boolean }
  | { type: 'incidentForeseen' | 'incidentStruck'; kind: IncidentId; tile: number }
  | { type: 'announced'; count: number }
  | { type: 'teamJoined' }
  | { type: 'firstRescue'; name: string; isFromPit: boolean; tile: number }
  | { type: 'kitMade'; recipe: RecipeId }
  | { type: 'tideTurned'; isRising: boolean }
  | { type: 'paradeSetOff' }
  | { type: 'challengeMet'; prize: KitKind }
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

/** Something new that is worth a look. Skipping ahead stops at the next of these. */
export function isMoment(event: GameEvent): boolean {
  if (event.type === 'alertRaised') return event.isNews;
  const moments: GameEvent['type'][] = [
    'setBegan',
    'setPeaked',
    'incidentForeseen',
    'incidentStruck',
    'weatherBegan',
    'tideTurned',
    'paradeSetOff',
    'scare',
    'personDied',
    'dayEnded',
  ];
  return moments.includes(event.type);
}
