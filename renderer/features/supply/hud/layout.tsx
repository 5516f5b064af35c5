import { PointerHint } from '../../../input/pointer-hint';
import { BoardMenu } from '../board/menus';
import { BoardBar } from '../board/parts';
import { briefOfLevel, nameOfLevel } from '../levels/text';
import { useSupply } from '../store';
import { leaveRun } from '../visits';
import { Pieces, Transport } from './bottom-bar';
import { HintPanel } from './hint-panel';
import { Demands, Inspector, Stats, TutorialHint } from './panels';
import { ResultScreen } from './result';
import { Tags } from './tags';
import { StakesPanel } from './worth';

export function PlayLayout() {
  const play = useSupply((store) => store.play);
  if (!play) return null;
  const brief = briefOfLevel(play.entry);
  return (
    <>
      <main className="hud board-hud">
        <Tags play={play} />
        <BoardBar title={nameOfLevel(play.entry)} wayBack={play.wayBack} onLeave={leaveRun}>
          <Stats play={play} />
        </BoardBar>
        <div className="hud-left">
          {brief && <p className="panel brief">{brief}</p>}
          <Demands play={play} />
          <Inspector play={play} />
          <StakesPanel play={play} />
        </div>
        <div className="hud-middle">
          <TutorialHint play={play} />
        </div>
        <div className="hud-right">
          <HintPanel play={play} />
        </div>
        <div className="hud-bottom">
          <Pieces play={play} />
          <Transport play={play} />
        </div>
        <PointerHint />
      </main>
      {play.isResultOpen && <ResultScreen play={play} />}
    </>
  );
}

export function PlayMenu() {
  const wayBack = useSupply(({ play }) => play?.wayBack);
  return wayBack && <BoardMenu wayBack={wayBack} onLeave={leaveRun} />;
}
