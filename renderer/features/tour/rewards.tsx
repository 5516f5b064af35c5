import { Check, Gift, Package, Palette } from 'lucide-react';
import { STARS } from '#shared/content/goals';
import { type Reward, REWARDS, rewardsBetween } from '#shared/hud/rewards';
import { sumOf } from '#shared/maths';
import type { TourHud } from '#shared/protocol/tour';
import { message, type Message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { starsIn, useStars, useTour } from './progress';
import { StarMark } from './star-row';

const ICONS = { style: Palette, kit: Package };

const wordsOf = ({ kind, name }: Reward): Message => message(`reward.${kind}`, { name });

/** The stars so far, and a track of all that stars bring. */
export function Rewards() {
  const stars = useStars();
  const most = useTour(({ festivals }) => festivals.length * STARS.length);
  const [brought, next] = [rewardsBetween(0, stars), REWARDS.find((reward) => reward.stars > stars)];
  return (
    <section className="rewards" aria-label={t('reward.title')}>
      <strong>
        <StarMark isEarned />
        {t('tour.stars', { stars, most })}
      </strong>
      <ol>
        {REWARDS.map((reward) => {
          const isEarned = reward.stars <= stars;
          const [Icon, said] = [
            ICONS[reward.kind],
            t('reward.at', { reward: wordsOf(reward), stars: reward.stars, isEarned }),
          ];
          return (
            <li key={reward.stars} className={isEarned ? 'earned' : ''} title={said}>
              <Icon aria-label={said} />
              {isEarned ? <Check aria-hidden /> : formatCount(reward.stars)}
            </li>
          );
        })}
      </ol>
      <small>
        {brought.length > 0 && t('reward.brought', { rewards: brought.map(({ name }) => name) })}{' '}
        {next && t('reward.next', { reward: wordsOf(next), stars: next.stars })}
      </small>
    </section>
  );
}

/** What the festival that has just ended has brought, if anything. */
export function Unlocked({ tour }: { tour: TourHud }) {
  const festivals = useTour(({ before }) => before);
  const rewards = rewardsBetween(
    sumOf(festivals, starsIn),
    sumOf(festivals, (each) => Math.max(starsIn(each), each.id === tour.id ? tour.stars.length : 0)),
  );
  return (
    rewards.length > 0 && (
      <p className="unlocked">
        <Gift aria-hidden />
        {t('reward.unlocked', { rewards: rewards.map(wordsOf) })}
      </p>
    )
  );
}
