import { t } from '#shared/text/translate';
import { type Shown, useHud, useShown } from '../../../link/store';

/** Whether the coming festival can end the act or the campaign, and so has to be played. */
export const isClosingNight = ({ campaign, hud }: Shown): boolean => {
  const open = hud.campaign?.saga.filter(({ isMet }) => !isMet) ?? [];
  const isAllElseDone = open.length === 1 && open[0].text.id === 'goal.closingNight';
  return isAllElseDone || Boolean(campaign?.isClosingNight || hud.campaign?.isFinaleNight);
};

/** The finale has a banner of its own, among the festival's. */
export function ClosingNight() {
  const [hud, isClosing] = [useHud('campaign'), useShown(isClosingNight)];
  if (!hud || !isClosing || hud.isFinaleNight) return null;
  return <p className="panel closing-night">{t('closingNight.banner', { act: hud.act })}</p>;
}
