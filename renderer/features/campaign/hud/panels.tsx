/** Where the campaign's panels go in the HUD. Their orders fall between those of the festival's panels. */

import { t } from '#shared/text/translate';
import { IdlePrompts } from '../../../input/panel-prompts';
import { ToolBar, ToolTip } from '../../../input/tool-bar';
import { useHand } from '../../../input/workspace';
import { useShown } from '../../../link/store';
import type { Panel } from '../../feature';
import { PlaceNames } from '../realm/place-names';
import { RealmPanel } from '../realm/realm-panel';
import { SagaPanel } from '../realm/saga';
import { DESKS, OWN_DESKS } from '../store';
import { AsBefore } from './as-before';
import { TownBuildingCard } from './building-card';
import { ClosingNight } from './closing-night';
import { DeskTabs } from './desk-tabs';
import { isPetitionerShown, PetitionCall } from './petition-call';
import { TownPanel } from './town-panel';
import { TownStats } from './town-stats';

const TownHeading = () => <h1 className="unseen">{t('desk.heading.town')}</h1>;
const RealmHeading = () => <h1 className="unseen">{t('desk.heading.realm')}</h1>;

const TownToolBar = () => <ToolBar label={t('townTool.bar')} />;

const TownToolTip = () => (useHand(({ toolId }) => toolId === 'inspect') ? <IdlePrompts /> : <ToolTip />);

function Petitioner() {
  // This renders it again when the tool changes, which `isPetitionerShown` reads.
  useHand(({ toolId }) => toolId);
  return useShown(isPetitionerShown) && <PetitionCall />;
}

const EVERY_DESK = ['grounds'];

export const PANELS: readonly Panel[] = [
  { region: 'scene', order: 10, where: ['town'], Component: TownHeading },
  { region: 'scene', order: 10, where: ['realm'], Component: RealmHeading },
  { region: 'scene', order: 20, where: OWN_DESKS, Component: PlaceNames },
  { region: 'stats', order: 30, where: EVERY_DESK, Component: TownStats },
  { region: 'left', order: 10, where: EVERY_DESK, Component: DeskTabs },
  { region: 'left', order: 20, where: OWN_DESKS, Component: SagaPanel },
  { region: 'left', order: 40, where: OWN_DESKS, Component: TownBuildingCard },
  { region: 'left', order: 50, where: EVERY_DESK, Component: AsBefore },
  { region: 'prompts', order: 4, where: DESKS, Component: ClosingNight },
  { region: 'prompts', order: 6, where: DESKS, Component: Petitioner },
  { region: 'prompts', order: 10, where: OWN_DESKS, Component: TownToolTip },
  { region: 'right', order: 10, where: ['town'], Component: TownPanel },
  { region: 'right', order: 10, where: ['realm'], Component: RealmPanel },
  { region: 'bottom', order: 10, where: OWN_DESKS, Component: TownToolBar },
];
