import { FESTIVE, noise, oneOf } from '../../../engine/palette';

const FLAKES_PER_SECOND = 30;

/** It is made of page elements, because the scene's own confetti would be dimmed behind the dialog. */
export const Confetti = ({ seconds }: { seconds: number }) => (
  <div className="confetti" aria-hidden>
    {Array.from({ length: seconds * FLAKES_PER_SECOND }, (_, flake) => (
      <i
        key={flake}
        style={{
          left: `${98 * noise(flake, 1)}%`,
          background: oneOf(FESTIVE, noise(flake, 2)),
          animationDelay: `${0.2 + flake / FLAKES_PER_SECOND}s`,
          animationDuration: `${2.5 + 2 * noise(flake, 3)}s`,
        }}
      />
    ))}
  </div>
);
