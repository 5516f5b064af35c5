import { HintCard } from '../hints/hint-card';
import { dueLesson } from '../hints/progress';
import { useStore } from '../state/store';
import { Alerts } from './alerts';
import { Banners } from './banners';
import { Emergency } from './emergency';
import { Headliner } from './headliner';
import { Inspector } from './inspector';
import { Labels } from './labels';
import { Minimap } from './minimap';
import { ToolHint } from './pointer-hint';
import { Rehearse } from './rehearse';
import { Timeline } from './timeline';
import { ToolBar } from './tool-bar';
import { TopBar } from './top-bar';

export function Hud() {
  const teaching = useStore((store) => dueLesson(store)?.control);
  // Trouble brings the panels back.
  const isHidden = useStore(({ arePanelsHidden, shown }) => arePanelsHidden && shown?.hud.alerts.length === 0);
  return (
    <main className="hud" data-teaching={teaching} hidden={isHidden}>
      <h1 className="unseen">The festival</h1>
      <Labels />
      <TopBar />
      <div className="hud-left">
        <Alerts />
        <Inspector />
        <Rehearse />
        <Emergency />
      </div>
      <div className="hud-middle">
        <HintCard />
        <Banners />
      </div>
      <div className="hud-right">
        <section className="panel lineup" aria-label="Line-up">
          <Headliner />
          <Timeline />
        </section>
        <Minimap />
      </div>
      <ToolBar />
      <ToolHint />
    </main>
  );
}
