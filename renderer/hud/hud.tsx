import { HintCard } from '../hints/hint-card';
import { dueLesson } from '../hints/progress';
import { useShown, useStore } from '../state/store';
import { TownBuildingCard } from '../town/hud/building-card';
import { Desks } from '../town/hud/desks';
import { TownPanel } from '../town/hud/town-panel';
import { TownToolBar, TownToolUse } from '../town/hud/town-tools';
import { useCampaign, useTown } from '../town/store';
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
import { ToolBar, ToolUse } from './tool-bar';
import { TopBar } from './top-bar';

export function Hud() {
  const teaching = useStore((store) => dueLesson(store)?.control);
  // Trouble brings the panels back.
  const isHidden = useStore(({ arePanelsHidden, shown }) => arePanelsHidden && shown?.hud.alerts.length === 0);
  const campaign = useCampaign();
  const inTown = useTown(({ desk }) => desk !== 'festival') ? campaign : null;
  const hasAlerts = useShown(({ hud }) => hud.alerts.length > 0);
  return (
    <main className="hud" data-teaching={teaching} hidden={isHidden}>
      <h1 className="unseen">{inTown ? 'The town' : 'The festival'}</h1>
      <Labels />
      <TopBar />
      <div className="hud-left">
        <Desks />
        <Alerts />
        {inTown ? <TownBuildingCard town={inTown.town} /> : <Inspector />}
        {!inTown && <Rehearse />}
        {(!inTown || hasAlerts) && <Emergency />}
      </div>
      <div className="hud-middle">
        <HintCard />
        <Banners>{inTown ? <TownToolUse /> : <ToolUse />}</Banners>
      </div>
      <div className="hud-right">
        {inTown ? (
          <TownPanel campaign={inTown} />
        ) : (
          <>
            <section className="panel lineup" aria-label="Line-up">
              <Headliner />
              <Timeline />
            </section>
            <Minimap />
          </>
        )}
      </div>
      {inTown ? <TownToolBar /> : <ToolBar />}
      <ToolHint />
    </main>
  );
}
