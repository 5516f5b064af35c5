import { ClipboardCheck, type LucideIcon, Swords, Thermometer, Waves } from 'lucide-react';
import type { Pressure } from '#shared/campaign/acts';
import type { PressureView } from '#shared/protocol/campaign';
import { t } from '#shared/text/translate';

const ICONS: Record<Pressure, LucideIcon> = {
  inspector: ClipboardCheck,
  flood: Waves,
  epidemic: Thermometer,
  rival: Swords,
};

/** What the act has to contend with. What would help is a tooltip, unless it `explains`. */
export function ActPressure({
  pressure: { kind, isOn, what, help },
  explains,
}: {
  pressure: PressureView;
  explains: boolean;
}) {
  const Icon = ICONS[kind];
  return (
    <p className={isOn ? 'act-pressure bearing' : 'act-pressure'} title={explains ? undefined : t(help)}>
      <Icon aria-hidden />
      <span>
        {t(what)}
        {explains && <small>{t(help)}</small>}
      </span>
    </p>
  );
}
