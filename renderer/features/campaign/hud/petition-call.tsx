import { ChevronRight } from 'lucide-react';
import { openPetitionIn } from '#shared/campaign/petitions';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { isHolding } from '../../../input/workspace';
import type { Shown } from '../../../link/store';
import { openTownHall } from '../actions';
import { characterOf, findResident } from '../people/character';
import { Face } from '../people/face';
import { useCampaign } from '../store';

/** In the HUD a petitioner keeps out of the way of an alert, and of the land that a tool is aimed at. */
export const isPetitionerShown = ({ hud }: Shown): boolean => hud.alerts.length === 0 && isHolding('inspect');

/** Whoever is waiting for an answer, as a button that leads to their petition. */
export function PetitionCall() {
  const campaign = useCampaign();
  const petition = campaign && openPetitionIn(campaign.petitions);
  if (!petition) return null;
  const asker = findResident(campaign.town, petition.residentId);
  return (
    <button
      type="button"
      className="petition-call"
      data-control="petition"
      data-call
      title={asker && characterOf(asker)}
      onClick={() => openTownHall('petitions')}
    >
      {asker && <Face resident={asker} />}
      <span>
        <strong>
          {t('petitions.call', { name: petition.name, subject: message(`petition.${petition.kind}.subject`) })}
        </strong>
        <small>{t('petitions.callBy')}</small>
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}
