/** The choice of what the district tool paints. */

import { DISTRICT_KINDS, type DistrictKind, DISTRICTS } from '#shared/campaign/districts';
import { message, type Message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { Button } from '../../../ui/controls';
import { nounOf } from '../describe';
import { useTown } from '../store';

const CHOICES = [...DISTRICT_KINDS, null];

export const chooseNextDistrict = (): void =>
  useTown.setState(({ district }) => ({ district: CHOICES[(CHOICES.indexOf(district) + 1) % CHOICES.length] }));

const favouredBy = (district: DistrictKind): Message =>
  DISTRICTS[district].map(nounOf).reduce((start, next) => message('list.comma', { start, next }));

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
        {chosen ? t('townTool.districtFavours', { buildings: favouredBy(chosen) }) : t('townTool.districtClears')}
      </small>
    </>
  );
}
