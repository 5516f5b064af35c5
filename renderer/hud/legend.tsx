import { PEOPLE_PER_TILE } from '#shared/content/danger';
import { DENSITY_BANDS } from '../density-bands';
import { QUEUE_BANDS } from '../queue-bands';
import { FLOW_COLOURS } from '../scene/flow-overlay';
import type { Overlay } from '../state/store';

const densities = DENSITY_BANDS.map((band) => ({
  ...band,
  name: band.from > 0 ? `${band.name} ${band.from}+` : band.name,
}));

const LEGENDS: Record<Overlay, readonly { name: string; colour: string }[]> = {
  density: densities,
  forecast: densities.filter(({ from }) => from >= PEOPLE_PER_TILE.warning),
  queues: QUEUE_BANDS,
  flow: [
    { name: 'One way', colour: FLOW_COLOURS.oneWay },
    { name: 'Streams cross', colour: FLOW_COLOURS.crossing },
  ],
};

export function Legend({ overlay }: { overlay: Overlay }) {
  return (
    <ul className="legend" aria-label="Legend">
      {LEGENDS[overlay].map(({ name, colour }) => (
        <li key={name}>
          <i className={name.split(' ')[0].toLowerCase()} style={{ backgroundColor: colour }} />
          {name}
        </li>
      ))}
    </ul>
  );
}
