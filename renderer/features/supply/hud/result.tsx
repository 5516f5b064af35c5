import { ArrowRight, Eye, Star, Wrench } from 'lucide-react';
import { useState } from 'react';
import { type Demand, MEASURES } from '#shared/supply/level';
import type { Shortfall } from '#shared/supply/run';
import { capitalised } from '#shared/text/words';
import { isMotionReduced, useStore } from '../../../link/store';
import { Button, Dialog, Meter } from '../../../ui/controls';
import { useEachFrame } from '../../../ui/each-frame';
import { CARGO_LOOKS } from '../cargo';
import { stop } from '../playing';
import { changePlay, type Play, useSupply } from '../store';
import { goBack, playLevel, wayBack } from '../visits';
import { CargoIcon } from './parts';

const LAST_LEVEL = 8;
const COUNT = { ms: 900, staggerMs: 300 };

/** Counts up to a figure, the later ones in a row after the earlier. */
function useCountUp(figure: number, place: number): number {
  const [startMs] = useState(() => performance.now() + Math.min(place, 4) * COUNT.staggerMs);
  const [share, setShare] = useState(0);
  useEachFrame(() => setShare(Math.min(1, Math.max(0, (performance.now() - startMs) / COUNT.ms))));
  return useStore(isMotionReduced) ? figure : Math.floor(figure * share);
}

function Measure({ play: { view, entry, bestBefore }, place }: { play: Play; place: number }) {
  const measure = MEASURES[place];
  const [figure, par, best] = [view.score[measure], entry.par?.[measure], bestBefore?.[measure]];
  const counted = useCountUp(figure, place);
  const isPar = counted === figure && par !== undefined && figure <= par;
  return (
    <div className="figure measure">
      <dt>{capitalised(measure)}</dt>
      <dd>
        {counted}
        {isPar && <Star aria-label="At par or better" className="star" />}
        {par !== undefined && <Meter label={`${capitalised(measure)} against par`} share={counted / (2 * par)} />}
        <small>
          {par !== undefined && `Par ${par}. `}
          {best === undefined ? 'First win' : figure < best ? 'Your new best' : `Your best is ${best}`}
        </small>
      </dd>
    </div>
  );
}

function reasonFor({ cause, at }: Shortfall, { cargo }: Demand): string {
  const cell = `the marked cell [${at.join(', ')}]`;
  return {
    noPickUp: `No piece that takes ${cargo} stands beside the ${CARGO_LOOKS[cargo].production.toLowerCase()} at ${cell}.`,
    collision: `The chain broke at ${cell}, where pieces end on the same cell and collide.`,
    wrongFilter: `The chain broke at ${cell}: that piece is filtered to the other cargo.`,
    gap: `The chain broke at ${cell}: the ${cargo} gets no further than that.`,
    jam: `The chain is jammed at ${cell}, by a crate of the other cargo. Relay points would give it a filter.`,
    tooSlow:
      'The chain is whole, but too slow. Pieces side by side pass crates twice as fast as a relay, and a second chain doubles the flow.',
  }[cause];
}

function Delivery({ play: { entry, view }, index }: { play: Play; index: number }) {
  const demand = entry.level.demands[index];
  const counted = useCountUp(view.delivered[index], index);
  const shortfall = view.shortfalls.find((each) => each.demand === index);
  return (
    <li className="figure">
      <h2 className={shortfall ? 'grave' : ''}>
        <CargoIcon cargo={demand.cargo} />
        Camp {index + 1}: {counted} of {demand.amount} {demand.cargo}
        {shortfall && ` by turn ${demand.deadline}`}
      </h2>
      <Meter label={`Camp ${index + 1}`} share={counted / demand.amount} />
      {shortfall && <p>{reasonFor(shortfall, demand)}</p>}
    </li>
  );
}

const putAside = (): void => changePlay({ isResultOpen: false });

export function ResultScreen({ play }: { play: Play }) {
  const { entry, view } = play;
  const back = useSupply(wayBack);
  const haulage = useStore(
    ({ shown }) => shown?.campaign?.settlements.find(({ id }) => id === entry.settlementId)?.run,
  );
  const isWon = view.outcome === 'victory';
  const hasNext = isWon && !entry.isOwn && Number(entry.id) < LAST_LEVEL;
  return (
    <Dialog
      title={isWon ? 'All delivered!' : 'Deadline missed'}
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
      {isWon && haulage && (
        <p>
          {entry.level.name} will now get up to {haulage.crates} crates a year, for {haulage.coins} coins.
        </p>
      )}
      <nav className="row">
        {hasNext && (
          <Button look="primary" icon={ArrowRight} onClick={() => void playLevel(String(Number(entry.id) + 1))}>
            Next level
          </Button>
        )}
        <Button look={hasNext || (isWon && haulage) ? 'plain' : 'primary'} icon={Wrench} onClick={() => void stop()}>
          {isWon ? 'Improve it' : 'Try again'}
        </Button>
        {!isWon && (
          <Button icon={Eye} onClick={putAside}>
            See the board
          </Button>
        )}
        <Button look={isWon && haulage ? 'primary' : 'plain'} className="last" onClick={goBack}>
          {back}
        </Button>
      </nav>
    </Dialog>
  );
}
