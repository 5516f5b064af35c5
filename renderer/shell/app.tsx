import type { ReactNode } from 'react';
import { TownHallScreen } from '../features/campaign/hall/town-hall';
import { CeremonyScreen } from '../features/campaign/realm/ceremony';
import { SettlementScreen } from '../features/campaign/realm/settlement-screen';
import { EditorHud } from '../features/editor/editor-hud';
import { Hud } from '../features/festival/hud/hud';
import { DaySummaryScreen } from '../features/festival/reports/day-summary';
import { ForecastScreen } from '../features/festival/reports/forecast';
import { ShutDownScreen } from '../features/festival/reports/shut-down';
import { BoardMenuScreen, RulesScreen } from '../features/supply/hud/menus';
import { PlayHud } from '../features/supply/hud/play-hud';
import { ResultScreen } from '../features/supply/hud/result';
import { levelOnShow, useSupply } from '../features/supply/store';
import { type Menu, useStore } from '../link/store';
import { BestRunsScreen } from './screens/best-runs';
import { CreditsScreen } from './screens/credits';
import { HelpScreen } from './screens/help';
import { LevelsScreen } from './screens/levels';
import { LoadScreen } from './screens/load';
import { NewGameScreen } from './screens/new-game';
import { PauseScreen } from './screens/pause';
import { SaveScreen } from './screens/save';
import { SettingsScreen } from './screens/settings';
import { TitleScreen } from './screens/title';
import { FaultScreen, ProblemScreen, StoppedScreen } from './screens/trouble';

const MENUS: Record<Menu, ReactNode> = {
  pause: <PauseScreen />,
  help: <HelpScreen />,
  settings: <SettingsScreen />,
  credits: <CreditsScreen />,
  levels: <LevelsScreen />,
  boardMenu: <BoardMenuScreen />,
  save: <SaveScreen />,
  load: <LoadScreen />,
  bestRuns: <BestRunsScreen />,
  newGame: <NewGameScreen mode="endless" />,
  newCampaign: <NewGameScreen mode="campaign" />,
  townHall: <TownHallScreen />,
  settlement: <SettlementScreen />,
  ceremony: <CeremonyScreen />,
  daySummary: <DaySummaryScreen />,
  forecast: <ForecastScreen />,
};

function Board() {
  const [play, draft] = [useSupply((store) => store.play), useSupply((store) => store.draft)];
  if (!play) return draft && <EditorHud draft={draft} />;
  return (
    <>
      <PlayHud play={play} />
      {play.isResultOpen && <ResultScreen play={play} />}
    </>
  );
}

export function App() {
  const isShowcase = useStore(({ shown }) => shown?.isShowcase);
  const worldId = useStore(({ shown }) => shown?.worldId);
  const report = useStore(({ shown }) => shown?.report);
  const menu = useStore(({ menus }) => menus.at(-1));
  const problem = useStore((store) => store.problem);
  const stoppage = useStore(({ troubles }) => troubles.simulation);
  const fault = useStore(({ shown }) => shown?.fault);
  const visit = useSupply((store) => store.visit);
  const isOnBoard = useSupply((store) => levelOnShow(store) !== undefined);
  if (isShowcase === undefined) return null;
  return (
    <>
      <div key={`${worldId} ${visit}`} className="curtain" />
      {isOnBoard ? <Board /> : isShowcase ? <TitleScreen /> : <Hud />}
      {isOnBoard && menu === 'help' ? (
        <RulesScreen />
      ) : menu ? (
        MENUS[menu]
      ) : (
        report && <ShutDownScreen report={report} />
      )}
      {stoppage !== null && <StoppedScreen reason={stoppage} />}
      {fault && <FaultScreen fault={fault} />}
      {problem && <ProblemScreen problem={problem} />}
    </>
  );
}
