import { HintCard } from '../hints/hint-card';
import { dueLesson } from '../hints/progress';
import { PlaceNames } from '../realm/place-names';
import { RealmPanel } from '../realm/realm-panel';
import { SagaPanel } from '../realm/saga';
import { useShown, useStore } from '../state/store';
import { AsBefore } from '../town/hud/as-before';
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
  const desk = useTown((store) => store.desk);
  const hasCard = useTown(({ buildingId }) => buildingId !== null);
  const inTown = desk === 'festival' ? null : campaign;
  const hasAlerts = useShown(({ hud }) => hud.alerts.length > 0);
  const Panel = desk === 'realm' ? RealmPanel : TownPanel;
  return (
    <main className="hud" data-teaching={teaching} hidden={isHidden}>
      <h1 className="unseen">The {desk}</h1>
      {inTown ? <PlaceNames realm={inTown.realm} /> : <Labels />}
      <TopBar />
      <div className="hud-left">
        <Desks />
        {inTown && !hasCard && !hasAlerts && <SagaPanel />}
        <Alerts />
        {inTown ? <TownBuildingCard campaign={inTown} /> : <Inspector />}
        <AsBefore />
        {!inTown && <Rehearse />}
        {(!inTown || hasAlerts) && <Emergency />}
      </div>
      <div className="hud-middle">
        <HintCard />
        <Banners>{inTown ? <TownToolUse /> : <ToolUse />}</Banners>
      </div>
      <div className="hud-right">
        {inTown ? (
          <Panel campaign={inTown} />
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
      {desk === 'festival' ? <ToolBar /> : <TownToolBar desk={desk} />}
      <ToolHint />
    </main>
  );
}
