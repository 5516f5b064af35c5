import type { Panel } from '../../feature';
import { Alerts } from './alerts';
import { Banners } from './banners';
import { Emergency } from './emergency';
import { Inspector } from './inspector';
import { Labels } from './labels';
import { Heading } from './layout';
import { LineUp } from './line-up';
import { Minimap } from './minimap';
import { Rehearse } from './rehearse';
import { Attendance, Deaths, Score } from './stats';
import { FestivalToolBar, ToolPrompts } from './tools';

/** At the festival's own desk, and at every desk on the grounds. */
const HERE = ['festival'];
const ANYWHERE = ['grounds'];

export const PANELS: readonly Panel[] = [
  { region: 'scene', order: 10, where: HERE, Component: Heading },
  { region: 'scene', order: 20, where: HERE, Component: Labels },
  { region: 'stats', order: 10, where: ANYWHERE, Component: Attendance },
  { region: 'stats', order: 20, where: ANYWHERE, Component: Score },
  { region: 'stats', order: 40, where: ANYWHERE, Component: Deaths },
  { region: 'left', order: 30, where: ANYWHERE, Component: Alerts },
  { region: 'left', order: 40, where: HERE, Component: Inspector },
  { region: 'left', order: 60, where: HERE, Component: Rehearse },
  { region: 'left', order: 70, where: ANYWHERE, Component: Emergency },
  { region: 'middle', order: 20, where: ANYWHERE, Component: Banners },
  { region: 'prompts', order: 10, where: HERE, Component: ToolPrompts },
  { region: 'right', order: 10, where: HERE, Component: LineUp },
  { region: 'right', order: 20, where: HERE, Component: Minimap },
  { region: 'bottom', order: 10, where: HERE, Component: FestivalToolBar },
];
