import { ImagePlus, Move, Trash2 } from 'lucide-react';
import { useRef } from 'react';
import { WORLD_TILES } from '#shared/grid';
import { type Plan, SCENARIO_LIMITS, type Tracing } from '#shared/scenario/plan';
import { formatPercent } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { chooseTool } from '../../../input/workspace';
import { Button } from '../../../ui/controls';
import { edit } from '../editing';
import { useDesk } from '../store';
import { pictureTool } from '../tools/site';
import { layPicture } from '../tracing';
import { Amount, seek, Slider } from './fields';

const OPACITIES = Array.from({ length: 11 }, (_, tenths) => 10 * tenths);
const ON_THE_MAP = { least: 0, most: WORLD_TILES - 1, every: 2 };

function TracingFields({ tracing }: { tracing: Tracing }) {
  const set = (part: Partial<Tracing>): void => edit({ tracing: { ...tracing, ...part } });
  const [x, z] = tracing.centre;
  return (
    <>
      <Slider
        label={t('scenarioEditor.picture.opacity')}
        steps={OPACITIES}
        value={useDesk((desk) => desk.opacityPercent)}
        reading={(percent) => formatPercent(percent / 100)}
        onChange={(opacityPercent) => useDesk.setState({ opacityPercent })}
      />
      <Amount
        label={t('scenarioEditor.picture.width')}
        value={tracing.metresWide}
        {...SCENARIO_LIMITS.pictureMetres}
        onChange={(metresWide) => set({ metresWide })}
      />
      <Amount
        label={t('scenarioEditor.picture.turn')}
        value={tracing.degrees < 0 ? tracing.degrees + 360 : tracing.degrees}
        least={0}
        most={359}
        every={5}
        onChange={(degrees) => set({ degrees })}
      />
      <Amount
        label={t('scenarioEditor.picture.east')}
        value={x}
        {...ON_THE_MAP}
        onChange={(to) => set({ centre: [to, z] })}
      />
      <Amount
        label={t('scenarioEditor.picture.south')}
        value={z}
        {...ON_THE_MAP}
        onChange={(to) => set({ centre: [x, to] })}
      />
      <Button icon={Move} className="leads-to-scene" onClick={() => chooseTool(pictureTool.id)}>
        {pictureTool.name()}
      </Button>
      <Button icon={Trash2} onClick={() => (edit({ tracing: undefined }), seek('tracing'))}>
        {t('scenarioEditor.picture.remove')}
      </Button>
    </>
  );
}

export function PictureForm({ plan: { tracing } }: { plan: Plan }) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <small>{t('scenarioEditor.picture.note')}</small>
      <input
        ref={chooser}
        type="file"
        accept="image/png, image/jpeg, image/webp, image/gif, image/bmp, image/avif"
        hidden
        onChange={({ target }) => {
          const file = target.files?.item(0);
          if (file) void layPicture(file);
          // Otherwise choosing the same file again would count as no change.
          target.value = '';
        }}
      />
      <Button icon={ImagePlus} data-path="tracing" onClick={() => chooser.current?.click()}>
        {t(tracing ? 'scenarioEditor.picture.replace' : 'scenarioEditor.picture.choose')}
      </Button>
      {tracing && <TracingFields tracing={tracing} />}
    </>
  );
}
