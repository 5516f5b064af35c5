/** While the Stake tool is in hand, a sign over each free plot says what it is good for, and a key explains the signs. */

import { Bus, type LucideIcon, Mountain, TentTree, TrainFront, TreePine, Wheat } from 'lucide-react';
import { useMemo } from 'react';
import { freePlots } from '#shared/campaign/claims';
import { type Prospect, PROSPECTS, prospectsOf } from '#shared/campaign/prospects';
import { areaOfPlot, centreOf } from '#shared/grid';
import { t } from '#shared/text/translate';
import { SceneLabel } from '../../../engine/scene-label';
import { useHand } from '../../../input/workspace';
import { useShown } from '../../../link/store';

const ICONS: Record<Prospect, LucideIcon> = {
  timber: TreePine,
  stone: Mountain,
  farmland: Wheat,
  campsite: TentTree,
  station: TrainFront,
  wayIn: Bus,
};

export function ProspectKey() {
  return (
    <ul className="options map-key">
      {PROSPECTS.map((prospect) => {
        const Icon = ICONS[prospect];
        return (
          <li key={prospect}>
            <Icon aria-hidden />
            {t(`prospect.${prospect}.title`)}
          </li>
        );
      })}
    </ul>
  );
}

export function ProspectSigns() {
  const isStaking = useHand(({ toolId }) => toolId === 'stake');
  const campaign = useShown((shown) => (isStaking ? shown.campaign : null));
  const terrain = useShown(({ grounds }) => grounds.terrain);
  const signs = useMemo(() => {
    const lands = campaign && { ...campaign, terrain };
    return lands ? freePlots(lands).map((plot) => ({ plot, prospects: prospectsOf(lands, plot) })) : [];
  }, [campaign, terrain]);
  return signs
    .filter(({ prospects }) => prospects.length > 0)
    .map(({ plot, prospects }) => (
      <SceneLabel key={plot} at={centreOf(areaOfPlot(plot))} heightMetres={0} className="prospects">
        {prospects.map((prospect) => {
          const Icon = ICONS[prospect];
          return <Icon key={prospect} aria-label={t(`prospect.${prospect}.title`)} />;
        })}
      </SceneLabel>
    ));
}
