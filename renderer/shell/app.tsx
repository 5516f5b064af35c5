/** The whole interface: the title or a workspace's HUD, then any menu, and then any trouble on top. */

import { ExportingScreen } from '../engine/sharing/exporting';
import type { MenuScreens } from '../features/feature';
import { gather, useWorkspace } from '../features/registry';
import { useWayBackToEditor } from '../features/scenario-editor';
import { WayBackToEditor } from '../features/tour';
import { isAtHome } from '../input/workspace';
import { useStore } from '../link/store';
import { useLanguage } from './language';
import { BestRunsScreen } from './screens/best-runs';
import { CreditsScreen } from './screens/credits';
import { HelpScreen } from './screens/help';
import { LevelsScreen } from './screens/levels';
import { LoadScreen } from './screens/load';
import { NewCampaignScreen } from './screens/new-campaign';
import { NewEndlessScreen } from './screens/new-endless';
import { NewSandboxScreen } from './screens/new-sandbox';
import { PauseScreen } from './screens/pause';
import { SaveScreen } from './screens/save';
import { SettingsScreen } from './screens/settings';
import { TitleScreen } from './screens/title';
import { TodayScreen } from './screens/today';
import { TourScreen } from './screens/tour';
import { FaultScreen, ProblemScreen, StoppedScreen } from './screens/trouble';

const OWN_SCREENS: MenuScreens = {
  pause: PauseScreen,
  help: HelpScreen,
  settings: SettingsScreen,
  credits: CreditsScreen,
  levels: LevelsScreen,
  save: SaveScreen,
  load: LoadScreen,
  bestRuns: BestRunsScreen,
  exporting: ExportingScreen,
  newGame: NewEndlessScreen,
  newCampaign: NewCampaignScreen,
  newSandbox: NewSandboxScreen,
  today: TodayScreen,
  tour: TourScreen,
};

function TopMenu() {
  const [menu, workspace] = [useStore(({ menus }) => menus.at(-1)), useWorkspace()];
  if (!menu) return null;
  const screens: MenuScreens = Object.assign(
    {},
    OWN_SCREENS,
    ...gather((feature) => feature.screens),
    workspace.screens,
  );
  const Screen = screens[menu];
  return Screen && <Screen />;
}

function Troubles() {
  const stoppage = useStore(({ troubles }) => troubles.simulation);
  const fault = useStore(({ shown }) => shown?.fault);
  const problem = useStore((store) => store.problem);
  return (
    <>
      {stoppage && <StoppedScreen reason={stoppage} />}
      {fault && <FaultScreen fault={fault} />}
      {problem && <ProblemScreen problem={problem} />}
    </>
  );
}

export function App() {
  useLanguage();
  const { Layout } = useWorkspace();
  const isShowcase = useStore(({ shown }) => shown?.isShowcase);
  // A new key mounts the curtain afresh, which plays its fade again.
  const scene = useStore(({ shown, cuts }) => `${shown?.worldId} ${cuts}`);
  const toEditor = useWayBackToEditor();
  if (isShowcase === undefined) return null;
  return (
    <WayBackToEditor value={toEditor}>
      <div key={scene} className="curtain" />
      {isShowcase && isAtHome() ? <TitleScreen /> : <Layout />}
      <TopMenu />
      <Troubles />
    </WayBackToEditor>
  );
}
