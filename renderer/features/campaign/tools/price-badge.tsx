import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { Stock } from '../../../input/tool-bar';
import { useShown } from '../../../link/store';
import { actOf, priceOfTool, type TownTool } from './table';

/** The lowest price among some tools, or the act that opens the first of them if that is still to come. */
export function PriceBadge({ tools }: { tools: readonly TownTool[] }) {
  const price = useShown(({ campaign }) =>
    Math.min(...tools.map((tool) => (campaign && priceOfTool(tool, campaign.realm)) ?? Infinity)),
  );
  const act = Math.min(...tools.map(actOf));
  const isLocked = useShown(({ hud }) => (hud.campaign?.act ?? 1) < act);
  const canAfford = useShown(({ hud }) => price <= (hud.campaign?.treasury ?? 0));
  if (isLocked) return <span className="stock locked">{t('townTool.opensIn', { act })}</span>;
  return price < Infinity && <Stock isSpare={canAfford}>{formatCount(price)}</Stock>;
}
