import { Flame } from 'lucide-react';
import { t } from '#shared/text/translate';
import { feed, occupancyNow } from '../../../link/feed';
import type { Overlay } from '../../feature';
import { densityLegend } from './density-bands';
import { densityMap, densityUniforms } from './density-map';

export const densityOverlay: Overlay = {
  id: 'density',
  button: { icon: Flame, name: () => t('overlay.density.name'), about: () => t('overlay.density.about') },
  legend: () => densityLegend(),
  layer: densityMap,
  inputs: ({ grounds }) => [feed.crowd, grounds],
  draw({ grounds }) {
    densityUniforms.uShowDensity.value = true;
    densityMap.show(occupancyNow(), grounds);
  },
  clear() {
    densityUniforms.uShowDensity.value = false;
  },
};
