/** The parts of a level's card in the list of levels. */

import { Star } from 'lucide-react';
import { type Level, MEASURES, type Spot } from '#shared/supply/level';
import type { LevelEntry } from '#shared/supply/run';
import { t } from '#shared/text/translate';
import { CARGO_LOOKS } from '../cargo';

/** The board from above, turned and foreshortened as the camera will show it. */
export function LevelPlan({ level: { width, height, walls, productions, demands } }: { level: Level }) {
  const side = width + height;
  const cells = (spots: readonly Spot[]): string => spots.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('');
  return (
    <svg className="plan" viewBox={`0 0 ${side} ${side * 0.56}`} aria-hidden>
      <g transform={`matrix(1 -0.56 1 0.56 0 ${width * 0.56})`}>
        <rect width={width} height={height} fill="#f0e2c0" />
        <path d={cells(walls)} fill="#3f9a62" />
        {productions.map(({ at, cargo }) => (
          <path key={at.join()} d={cells([at])} fill={CARGO_LOOKS[cargo].colour} />
        ))}
        {demands.map(({ at: [x, y], cargo }) => (
          <circle key={`${x} ${y}`} cx={x + 0.5} cy={y + 0.5} r={0.5} fill={CARGO_LOOKS[cargo].colour} />
        ))}
      </g>
    </svg>
  );
}

/** The player's best on a level, or how far they have got with it. */
export function LevelRecord({ entry: { best, par, piecesPlaced } }: { entry: LevelEntry }) {
  if (!best) return <small>{t('supply.levels.notWon', { piecesPlaced })}</small>;
  return (
    <small className="record">
      {MEASURES.map((measure) => (
        <span key={measure} title={par ? t('supply.levels.par', { par: par[measure] }) : undefined}>
          {par && best[measure] <= par[measure] && <Star aria-label={t('supply.levels.atPar')} className="star" />}
          {t(`supply.count.${measure}`, { count: best[measure] })}
        </span>
      ))}
    </small>
  );
}
