/** The choice of what the district tool paints. */

import { DISTRICT_KINDS, DISTRICTS } from '#shared/campaign/districts';
import { t } from '#shared/text/translate';
import { Button } from '../../../ui/controls';
import { nounOf } from '../describe';
import { useTown } from '../store';

const CHOICES = [...DISTRICT_KINDS, null];

export const chooseNextDistrict = (): void =>
  useTown.setState(({ district }) => ({ district: CHOICES[(CHOICES.indexOf(district) + 1) % CHOICES.length] }));

export function DistrictOptions() {
  const chosen = useTown(({ district }) => district);
  return (
    <>
      <div className="row tabs district-kinds">
        {CHOICES.map((district) => (
          <Button
            key={district}
            look="quiet"
            aria-pressed={district === chosen}
            onClick={() => useTown.setState({ district })}
          >
            {t('townTool.districtOption', { kind: district ?? 'clear' })}
          </Button>
        ))}
      </div>
      <small>
        {chosen
          ? t('townTool.districtFavours', { buildings: DISTRICTS[chosen].map(nounOf) })
          : t('townTool.districtClears')}
      </small>
    </>
  );
}
