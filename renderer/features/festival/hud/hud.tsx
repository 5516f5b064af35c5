import { ToolHint } from '../../../input/pointer-hint';
import { ToolBar, ToolUse } from '../../../input/tool-bar';
import { useShown, useStore } from '../../../link/store';
import { AsBefore } from '../../campaign/hud/as-before';
import { TownBuildingCard } from '../../campaign/hud/building-card';
import { Desks } from '../../campaign/hud/desks';
import { TownPanel } from '../../campaign/hud/town-panel';
import { PlaceNames } from '../../campaign/realm/place-names';
import { RealmPanel } from '../../campaign/realm/realm-panel';
import { SagaPanel } from '../../campaign/realm/saga';
import { useCampaign, useTown } from '../../campaign/store';
import { TownToolBar, TownToolUse } from '../../campaign/tools/tool-parts';
import { HintCard } from '../../hints/hint-card';
import { dueLesson } from '../../hints/progress';
import { Alerts } from './alerts';
import { Banners } from './banners';
import { Emergency } from './emergency';
import { Headliner } from './headliner';
import { Inspector } from './inspector';
import { Labels } from './labels';
import { Minimap } from './minimap';
import { Rehearse } from './rehearse';
import { Timeline } from './timeline';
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
