import { Play } from 'lucide-react';
import { useState } from 'react';
import type { Location } from '#shared/content/locations';
import { CROWD_STEPS } from '#shared/hud/crowd-steps';
import { SANDBOX_CROWD } from '#shared/player/set-up';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { startGame } from '../../link/saving';
import { Button, Dialog } from '../../ui/controls';
import { numberFrom } from '../../ui/typed-numbers';
import { Choices, NumberField, SiteChoice } from './choices';
import { freshSeed } from './seed';

const USUAL_CROWD = 5000;

export function NewSandboxScreen() {
  const [seed] = useState(freshSeed);
  const [location, setLocation] = useState<Location>('meadow');
  const [crowdText, setCrowdText] = useState(String(USUAL_CROWD));
  const crowd = numberFrom(crowdText, SANDBOX_CROWD.most);
  const begin = (): void => void (crowd !== null && startGame(seed, { mode: 'sandbox', location, crowd }));
  return (
    <Dialog title={t('sandboxMode.title')} className="new-game new-sandbox" onClose={closeMenu}>
      <p>{t('sandboxMode.about')}</p>
      <SiteChoice seed={seed} chosen={location} choose={setLocation} />
      <Choices
        legend={t('sandboxMode.crowd')}
        className="crowds"
        options={CROWD_STEPS.map(String)}
        nameOf={(each) => formatCount(Number(each))}
        isChosen={(each) => Number(each) === crowd}
        choose={setCrowdText}
      />
      <NumberField
        label={t('sandboxMode.otherCrowd')}
        text={crowdText}
        change={setCrowdText}
        begin={begin}
        note={t('sandboxMode.crowdNote')}
        complaint={crowd === null && t('sandboxMode.badCrowd', SANDBOX_CROWD)}
      />
      <nav className="row">
        <Button className="last" onClick={closeMenu}>
          {t('screen.back')}
        </Button>
        <Button look="primary" icon={Play} data-focus disabled={crowd === null} onClick={begin}>
          {t('sandboxMode.start')}
        </Button>
      </nav>
    </Dialog>
  );
}
