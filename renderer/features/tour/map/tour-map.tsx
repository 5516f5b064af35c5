import { GraduationCap } from 'lucide-react';
import type { ListedScenario } from '#shared/protocol/tour';
import { nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { StarRow } from '../star-row';
import { Country, MAP } from './country';
import { PICTURE, STOPS } from './stops';

interface TourMapProps {
  festivals: readonly ListedScenario[];
  chosenId: string | undefined;
  /** `isByMouse` is false for Enter and the gamepad's A. */
  choose: (id: string, isByMouse: boolean) => void;
}

const percent = (share: number): string => `${100 * share}%`;

export function TourMap({ festivals, chosenId, choose }: TourMapProps) {
  return (
    <div className="tour-sea">
      <fieldset className="tour-map" aria-label={t('tour.map')}>
        <Country />
        {festivals.map(({ id, plan, best }) => {
          const { x, y, picture } = STOPS[Number(id) - 1];
          const name = t('tour.stop', { number: Number(id), name: nameOfScenario(id, plan.name) });
          return (
            <button
              key={id}
              type="button"
              className="stop"
              style={{ left: percent(x / MAP.width), top: percent((y - PICTURE.height) / MAP.height) }}
              title={name}
              aria-pressed={id === chosenId}
              onClick={({ detail }) => choose(id, detail > 0)}
            >
              <svg viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden>
                {picture}
              </svg>
              <span className="signboard">
                <strong>{name}</strong>
                <span className="row">
                  <StarRow stars={best?.stars ?? []} />
                  {plan.lessons.length > 0 && (
                    <small>
                      <GraduationCap aria-hidden />
                      {t('tour.learn')}
                    </small>
                  )}
                </span>
              </span>
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
