import { Star as StarIcon } from 'lucide-react';
import { type Star, STARS } from '#shared/content/goals';
import { t } from '#shared/text/translate';

/** One that has been earned is solid, and any other is an outline. */
export const StarMark = ({ isEarned }: { isEarned: boolean }) => (
  <StarIcon className={isEarned ? 'tour-star earned' : 'tour-star'} aria-hidden />
);

export function StarRow({ stars }: { stars: readonly Star[] }) {
  return (
    <span className="star-row">
      <span className="unseen">{t('tour.stars', { stars: stars.length, most: STARS.length })}</span>
      {STARS.map((star) => (
        <StarMark key={star} isEarned={stars.includes(star)} />
      ))}
    </span>
  );
}
