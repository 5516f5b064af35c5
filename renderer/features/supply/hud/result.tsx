/** The dialog that ends a run: the score after a win, and what went wrong after a defeat. */

import { ArrowRight, Eye, Film, Lightbulb, Star, Wrench } from 'lucide-react';
import { useState } from 'react';
import { clamp } from '#shared/maths';
import { formatSpot } from '#shared/supply/board';
import { MEASURES } from '#shared/supply/level';
import { message, type Message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { isMotionReduced, useStore } from '../../../link/store';
import { Button, Dialog, IconButton, Meter } from '../../../ui/controls';
import { useEachFrame } from '../../../ui/each-frame';
import { CargoIcon } from '../board/parts';
import { exportGif } from '../gif';
import { hasHints, showHint } from '../hints';
import { nextLevelId } from '../levels/text';
import { stopRun } from '../playing';
import { changePlay, type Play } from '../store';
import { hasWonAsTaught } from '../tutorial';
import { leaveRun, playLevel } from '../visits';
import { Winnings } from './worth';

const COUNT = { ms: 900, staggerMs: 300 };

/** Counts up from 0 to a figure. One with a later `place` in its list starts later, so they land one after another. */
function useCountUp(figure: number, place: number): number {
  const [startMs] = useState(() => performance.now() + Math.min(place, 4) * COUNT.staggerMs);
  const [share, setShare] = useState(0);
  useEachFrame(() => setShare(clamp((performance.now() - startMs) / COUNT.ms, 0, 1)));
  return useStore(isMotionReduced) ? figure : Math.floor(figure * share);
}

function comparedWithBest(figure: number, best: number | undefined): Message {
  if (best === undefined) return message('supply.result.firstWin');
  return figure < best ? message('supply.result.newBest') : message('supply.result.best', { best });
}

function Measure({ play: { view, entry, bestBefore, stakesBefore }, place }: { play: Play; place: number }) {
  const measure = MEASURES[place];
  const [figure, par, best] = [view.score[measure], entry.par?.[measure], bestBefore?.[measure]];
  const counted = useCountUp(figure, place);
  const [name, comparison] = [message(`supply.measure.${measure}`), comparedWithBest(figure, best)];
  const isPar = counted === figure && par !== undefined && figure <= par;
  return (
    <div className="figure measure">
      <dt>{t(name)}</dt>
      <dd>
        {formatCount(counted)}
        {isPar && <Star aria-label={t('supply.result.atPar')} className="star" />}
        {par !== undefined && (
          <Meter label={t('supply.result.againstPar', { measure: name })} share={counted / (2 * par)} />
        )}
        <small>
          {par === undefined
            ? t(comparison)
            : stakesBefore
              ? t('supply.levels.par', { par })
              : t('supply.result.par', { par, comparison })}
        </small>
      </dd>
    </div>
  );
}

function Delivery({ play: { entry, view }, index }: { play: Play; index: number }) {
  const { cargo, amount, deadline } = entry.level.demands[index];
  const [camp, delivered] = [index + 1, useCountUp(view.delivered[index], index)];
  const shortfall = view.shortfalls.find((each) => each.demand === index);
  return (
    <li className="figure">
      <h2 className={shortfall ? 'grave' : ''}>
        <CargoIcon cargo={cargo} />
        {shortfall
          ? t('supply.result.missed', { camp, delivered, amount, cargo, deadline })
          : t('supply.result.met', { camp, delivered, amount, cargo })}
      </h2>
      <Meter label={t('supply.camp', { camp })} share={delivered / amount} />
      {shortfall && <p>{t(`supply.shortfall.${shortfall.cause}`, { cargo, cell: formatSpot(shortfall.at) })}</p>}
    </li>
  );
}

/** More than this would not leave the board in sight. A settlement's result also has its table to fit in. */
const MOST_CONTRASTS = { level: 2, settlement: 1 };

/** What par does differently. The hints are about speed, so they are offered only to a win that is slower than par. */
function Contrast({ play: { entry, view } }: { play: Play }) {
  if (view.contrasts.length === 0) return null;
  const isSlow = entry.par !== null && view.score.turns > entry.par.turns;
  return (
    <section className="figure contrast" aria-label={t('supply.contrast.title')}>
      <ul>
        {view.contrasts.slice(0, MOST_CONTRASTS[entry.stakes ? 'settlement' : 'level']).map((contrast) => (
          <li key={contrast.id}>{t(contrast)}</li>
        ))}
      </ul>
      {isSlow && hasHints(entry) && (
        <Button icon={Lightbulb} onClick={() => void stopRun().then(showHint)}>
          {t('supply.contrast.hint')}
        </Button>
      )}
    </section>
  );
}

const putAside = (): void => changePlay({ isResultOpen: false });

export function ResultScreen({ play }: { play: Play }) {
  const { entry, view, wayBack } = play;
  const isWon = view.outcome === 'victory';
  const isSupplying = isWon && entry.settlementId !== undefined;
  const nextId = isWon ? nextLevelId(entry) : null;
  return (
    <Dialog
      title={t(isWon ? 'supply.result.won' : 'supply.result.lost')}
      className={isWon ? 'result' : 'result grim'}
      onClose={putAside}
    >
      {isWon ? (
        <dl className="measures">
          {MEASURES.map((measure, place) => (
            <Measure key={measure} play={play} place={place} />
          ))}
        </dl>
      ) : (
        <ul className="deliveries scrolling">
          {entry.level.demands.map(({ at }, index) => (
            <Delivery key={at.join()} play={play} index={index} />
          ))}
        </ul>
      )}
      {hasWonAsTaught(play) && <p>{t('supply.tutorial.done')}</p>}
      {isWon && <Winnings play={play} />}
      <Contrast play={play} />
      <nav className="row">
        {nextId && (
          <Button look="primary" data-focus icon={ArrowRight} onClick={() => void playLevel(nextId, wayBack)}>
            {t('supply.result.next')}
          </Button>
        )}
        <Button look={nextId || isSupplying ? 'plain' : 'primary'} icon={Wrench} onClick={() => void stopRun()}>
          {t(isWon ? 'supply.result.improve' : 'supply.result.retry')}
        </Button>
        {isWon && <IconButton icon={Film} label={t('supply.gif.name')} onClick={() => exportGif(play)} />}
        {!isWon && (
          <Button icon={Eye} onClick={putAside}>
            {t('supply.result.seeBoard')}
          </Button>
        )}
        <Button
          data-focus={isSupplying || undefined}
          look={isSupplying ? 'primary' : 'plain'}
          className="last"
          onClick={leaveRun}
        >
          {t(wayBack.name)}
        </Button>
      </nav>
    </Dialog>
  );
}
