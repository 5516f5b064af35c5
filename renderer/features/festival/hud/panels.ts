import type { Panel } from '../../feature';
import { Board } from '../board/board';
import { FlowLabels } from '../board/flow-lines';
import { Alerts } from './alerts';
import { Banners } from './banners';
import { CrewLabels } from './crew';
import { Emergency } from './emergency';
import { Incidents } from './incidents';
import { Inspector } from './inspector';
import { Labels } from './labels';
import { Heading } from './layout';
import { Minimap } from './minimap';
import { Rehearse } from './rehearse';
import { SandboxPanel } from './sandbox';
import { Side } from './side';
import { Attendance, Deaths, Score } from './stats';
import { FestivalToolBar, ToolPrompts } from './tools';

/** At the festival's own desk, and at every desk on the grounds. */
const HERE = ['festival'];
const ANYWHERE = ['grounds'];
const AT_THE_BOARD = ['lineup'];

export const PANELS: readonly Panel[] = [
  { region: 'scene', order: 10, where: HERE, Component: Heading },
  { region: 'scene', order: 20, where: [...HERE, ...AT_THE_BOARD], Component: Labels },
  { region: 'scene', order: 30, where: HERE, Component: CrewLabels },
  { region: 'scene', order: 30, where: AT_THE_BOARD, Component: FlowLabels },
  { region: 'stats', order: 10, where: ANYWHERE, Component: Attendance },
  { region: 'stats', order: 20, where: ANYWHERE, Component: Score },
  { region: 'stats', order: 40, where: ANYWHERE, Component: Deaths },
  { region: 'left', order: 20, where: HERE, Component: SandboxPanel },
  { region: 'left', order: 30, where: ANYWHERE, Component: Alerts },
  { region: 'left', order: 40, where: HERE, Component: Inspector },
  { region: 'left', order: 60, where: [...HERE, ...AT_THE_BOARD], Component: Rehearse },
  { region: 'left', order: 70, where: ANYWHERE, Component: Emergency },
  { region: 'middle', order: 5, where: ANYWHERE, Component: Incidents },
  { region: 'middle', order: 20, where: ANYWHERE, Component: Banners },
  { region: 'prompts', order: 10, where: HERE, Component: ToolPrompts },
  { region: 'right', order: 10, where: HERE, Component: Side },
  { region: 'right', order: 20, where: HERE, Component: Minimap },
  { region: 'bottom', order: 10, where: HERE, Component: FestivalToolBar },
  { region: 'bottom', order: 10, where: AT_THE_BOARD, Component: Board },
];
