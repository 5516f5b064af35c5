import type { ReactNode } from 'react';
import { Hud } from './hud/hud';
import { CeremonyScreen } from './realm/ceremony';
import { SettlementScreen } from './realm/settlement-screen';
import { BestRunsScreen } from './screens/best-runs';
import { CreditsScreen } from './screens/credits';
import { DaySummaryScreen } from './screens/day-summary';
import { ForecastScreen } from './screens/forecast';
import { HelpScreen } from './screens/help';
import { LoadScreen } from './screens/load';
import { NewGameScreen } from './screens/new-game';
import { PauseScreen } from './screens/pause';
import { SaveScreen } from './screens/save';
import { SettingsScreen } from './screens/settings';
import { ShutDownScreen } from './screens/shut-down';
import { TitleScreen } from './screens/title';
import { FaultScreen, ProblemScreen, StoppedScreen } from './screens/trouble';
import { type Menu, useStore } from './state/store';
import { EditorHud } from './supply/hud/editor-hud';
import { LevelsScreen } from './supply/hud/levels';
import { BoardMenuScreen, RulesScreen } from './supply/hud/menus';
import { PlayHud } from './supply/hud/play-hud';
import { ResultScreen } from './supply/hud/result';
import { levelOnShow, useSupply } from './supply/store';
import { TownHallScreen } from './town/hall/town-hall';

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
