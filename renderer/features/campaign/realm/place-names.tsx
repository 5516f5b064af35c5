import { areaOfBlock } from '#shared/campaign/districts';
import { areaOfPlot, centreOf } from '#shared/grid';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { SceneLabel } from '../../../engine/scene-label';
import { useHand } from '../../../input/workspace';
import { useCampaign } from '../store';
import { colourOfSettlement, DISTRICT_COLOURS } from './colours';

const NAME_HEIGHT_METRES = 16;

/** Names each settlement over the scene, or each district while the district tool is in hand. */
export function PlaceNames() {
  const settlements = useCampaign()?.realm.coveredSettlements ?? [];
  const isPainting = useHand(({ toolId }) => toolId === 'district');
  return settlements.flatMap((settlement) =>
    isPainting ? (
      settlement.districts.map(({ name, kind, blocks }) => (
        <SceneLabel
          key={`${settlement.id} ${kind}`}
          at={centreOf(areaOfBlock(blocks[0]))}
          heightMetres={NAME_HEIGHT_METRES / 2}
          colour={DISTRICT_COLOURS[kind]}
        >
          {t('districtLabel.overScene', { name, kind: message(`districtLabel.${kind}`) })}
        </SceneLabel>
      ))
    ) : (
      <SceneLabel
        key={settlement.id}
        at={centreOf(areaOfPlot(settlement.claimedTerritories[0]))}
        heightMetres={NAME_HEIGHT_METRES}
        colour={colourOfSettlement(settlement)}
      >
        {settlement.name}
      </SceneLabel>
    ),
  );
}
