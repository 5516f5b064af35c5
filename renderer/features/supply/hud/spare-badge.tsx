import type { ComponentType } from 'react';
import { spareOf } from '#shared/supply/board';
import type { Kind } from '#shared/supply/level';
import { t } from '#shared/text/translate';
import { Stock } from '../../../input/tool-bar';
import { useSupply } from '../store';

/** Makes the badge for a piece's tool, which says how many of that kind are still to be placed. */
export const spareBadgeOf = (kind: Kind): ComponentType =>
  function SpareBadge() {
    const spare = useSupply(({ play }) => (play ? spareOf(play.entry.level, play.view.pieces, kind) : 0));
    return <Stock isSpare={spare > 0}>{t('supply.tools.spare', { spare })}</Stock>;
  };
