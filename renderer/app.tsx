import { Hud } from './hud/hud';
import { HelpScreen } from './screens/help';
import { PauseScreen } from './screens/pause';
import { ShutDownScreen } from './screens/shut-down';
import { TitleScreen } from './screens/title';
import { useStore } from './state/store';

export function App() {
  const isShowcase = useStore(({ shown }) => shown?.isShowcase);
  const report = useStore(({ shown }) => shown?.report);
  const menu = useStore((store) => store.menu);
  if (isShowcase === undefined) return null;
  return (
    <>
      {isShowcase ? <TitleScreen /> : <Hud />}
      {report && <ShutDownScreen report={report} />}
      {menu === 'pause' && <PauseScreen />}
      {menu === 'help' && <HelpScreen />}
    </>
  );
}
