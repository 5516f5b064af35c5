/** The story of the run, told over its last concert. */

import { Flower, type LucideIcon, ScrollText, ShieldCheck, Tent } from 'lucide-react';
import { useEffect } from 'react';
import { sumOf } from '#shared/maths';
import type { CampaignView } from '#shared/protocol/campaign';
import type { MessageId } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { useShown } from '../../../link/store';
import { Button, Dialog, Figure } from '../../../ui/controls';
import { showConcert } from '../../festival';
import { FaceButton, findResident } from '../people/character';
import { useTown } from '../store';

/** For the lines that are about nobody in particular. */
const ICONS: Partial<Record<MessageId, LucideIcon>> = {
  'ending.deaths': Flower,
  'ending.noDeaths': ShieldCheck,
  'ending.petitions': ScrollText,
};

const SECONDS_PER_LINE = 1.2;

/** The whole campaign in figures. */
function Reckoning({ campaign: { town, realm, actState } }: { campaign: CampaignView }) {
  const fans = useShown(({ pastDays }) => sumOf(pastDays, ({ sawTheirAct }) => sawTheirAct));
  return (
    <dl className="figures">
      <Figure label={t('ceremony.years')} entry="number.clock">
        {actState.days.at(-1)}
      </Figure>
      <Figure label={t('ceremony.residents')} entry="number.population">
        {formatCount(town.residents.length)}
      </Figure>
      <Figure label={t('ceremony.settlements')} entry="townTool.stake">
        {realm.coveredSettlements.length}
      </Figure>
      <Figure label={t('ceremony.fans')} entry="number.sawTheirAct">
        {formatCount(fans)}
      </Figure>
    </dl>
  );
}

export function Ending({ campaign }: { campaign: CampaignView }) {
  const { town, ending } = campaign;
  const concert = useTown(({ lastConcert }) => lastConcert);
  useEffect(() => showConcert(concert), [concert]);
  return (
    <Dialog title={t('ceremony.finaleTitle')} className="ending" onClose={closeMenu}>
      <p>{t('ceremony.finaleStory')}</p>
      <ol className="scrolling" aria-label={t('ceremony.story')}>
        {ending.map(({ residentId, text }, line) => {
          const [resident, Icon] = [findResident(town, residentId), ICONS[text.id] ?? Tent];
          return (
            <li key={text.id} style={{ animationDelay: `${line * SECONDS_PER_LINE}s` }}>
              {resident ? <FaceButton town={town} resident={resident} /> : <Icon aria-hidden />}
              {t(text)}
            </li>
          );
        })}
      </ol>
      <Reckoning campaign={campaign} />
      <nav className="row">
        <Button look="primary" data-focus onClick={closeMenu}>
          {t('ceremony.playOn')}
        </Button>
      </nav>
    </Dialog>
  );
}
