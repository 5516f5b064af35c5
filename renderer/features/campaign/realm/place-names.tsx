import { areaOfBlock } from '#shared/campaign/districts';
import type { Realm } from '#shared/campaign/realm';
import { areaOfPlot, centreOf } from '#shared/grid';
import { SceneLabel } from '../../../engine/scene-label';
import { useTown } from '../store';
import { colourOfSettlement, DISTRICT_COLOURS } from './colours';

const NAME_HEIGHT_METRES = 16;

/** Settlements' names over the scene; or, while they are being painted, their districts'. */
export function PlaceNames({ realm }: { realm: Realm }) {
  const isPainting = useTown(({ tool }) => tool === 'district');
  return realm.coveredSettlements.flatMap((settlement) =>
    isPainting ? (
      settlement.districts.map(({ name, kind, blocks }) => (
        <SceneLabel
          key={name}
          at={centreOf(areaOfBlock(blocks[0]))}
          heightMetres={NAME_HEIGHT_METRES / 2}
          colour={DISTRICT_COLOURS[kind]}
        >
          {name}: {kind}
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
