import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { Stock } from '../../../input/tool-bar';
import { useShown } from '../../../link/store';
import { actOf, priceOfTool, type TownTool } from './table';

/** A tool's price, or the act that opens it if that is still to come. */
export function PriceBadge({ tool }: { tool: TownTool }) {
  const price = useShown(({ campaign }) => campaign && priceOfTool(tool, campaign.realm));
  const isLocked = useShown(({ hud }) => (hud.campaign?.act ?? 1) < actOf(tool));
  const canAfford = useShown(({ hud }) => (price ?? 0) <= (hud.campaign?.treasury ?? 0));
  if (isLocked) return <span className="stock locked">{t('townTool.opensIn', { act: actOf(tool) })}</span>;
  return price !== null && <Stock isSpare={canAfford}>{formatCount(price)}</Stock>;
}
