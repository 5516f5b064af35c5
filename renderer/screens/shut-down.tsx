import { Eye, FolderOpen, House, RotateCcw, Tent } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { SHUT_DOWN_HEADLINE } from '#shared/banners';
import { dayAt, formatTime } from '#shared/clock';
import { FLOP_LIMIT, PEOPLE_PER_TILE } from '#shared/danger';
import { centreOfTile } from '#shared/grid';
import { sumOf } from '#shared/maths';
import type { ShutDownReport } from '#shared/snapshot';
import { counted, formatCount } from '#shared/words';
import { Button, Dialog, Figure } from '../hud/controls';
import { placeName } from '../hud/look-at';
import { DensityLegend } from '../hud/minimap';
import { drawPlan, planContext, planImage, planTransform } from '../hud/site-plan';
import { view } from '../scene/camera';
import { leaveGame, perform, startGame } from '../state/saving';
import { type Shown, useHud, useShown, useStore } from '../state/store';

function PressureMap({ report }: { report: ShutDownReport }) {
  const grounds = useShown((shown) => shown.grounds);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current && planContext(canvas.current);
    if (!context) return;
    const pressure = new Map(report.pressure);
    const transform = planTransform(grounds, view.right, context.canvas);
    drawPlan(
      context,
      grounds,
      planImage(grounds, (tile) => pressure.get(tile) ?? 0),
      transform,
    );
    Object.assign(context, { fillStyle: '#14162e', strokeStyle: '#ffffff', lineWidth: 2.5 });
    for (const { tile } of report.deaths) {
      const { x, z } = centreOfTile(tile);
      const at = transform.transformPoint({ x, y: z });
      context.beginPath();
      context.arc(at.x, at.y, 5, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    }
  }, [grounds, report]);
  return (
    <figure className="pressure-map">
      <canvas ref={canvas} width={960} height={540} />
      <figcaption>
        The worst pressure on each tile. A ring marks a death.
        <DensityLegend from={PEOPLE_PER_TILE.warning} />
      </figcaption>
    </figure>
  );
}

function verdict(shown: Shown, { cause, deaths }: ShutDownReport): string {
  if (cause === 'flops') {
    return `For ${FLOP_LIMIT} days running, most ticket holders never saw their act. They need enough gates to get in, and a clear way to the stage.`;
  }
  const last = deaths.at(-1);
  if (!last) return 'The licence has been withdrawn.';
  const lost = counted(shown.hud.deaths, 'person', 'people');
  return `${lost} died, the last ${placeName(shown, last.tile)} at ${formatTime(last.time)}. Rows of barriers take the weight of a crowd; more gates ease the exodus.`;
}

export function ShutDownScreen({ report }: { report: ShutDownReport }) {
  const isAside = useStore((store) => store.isReportAside);
  const text = useShown((shown) => verdict(shown, report));
  const seed = useShown((shown) => shown.seed);
  const [score, peak, deaths, time] = [useHud('score'), useHud('maxAttendeesEver'), useHud('deaths'), useHud('time')];
  if (isAside) return null;
  const putAside = (): void => useStore.setState({ isReportAside: true });
  return (
    <Dialog title={SHUT_DOWN_HEADLINE} className="shut-down" onClose={putAside}>
      <p>{text}</p>
      <div className="columns">
        <dl className="figures">
          <Figure label="Score">{formatCount(score)}</Figure>
          <Figure label="Last day">{report.days.at(-1)?.day ?? dayAt(time)}</Figure>
          <Figure label="Peak attendance">{formatCount(peak)}</Figure>
          <Figure label="Saw their act">{formatCount(sumOf(report.days, (day) => day.sawTheirAct))}</Figure>
          <Figure label="Injured">{formatCount(sumOf(report.days, (day) => day.injuries))}</Figure>
          <Figure label="Died">{deaths}</Figure>
        </dl>
        <PressureMap report={report} />
      </div>
      <nav className="row">
        <Button
          look="primary"
          icon={RotateCcw}
          title="The same line-up and weather, from day 1"
          onClick={() => void startGame(seed)}
        >
          Try again
        </Button>
        <Button icon={Tent} onClick={() => void startGame(null)}>
          New festival
        </Button>
        <Button icon={FolderOpen} onClick={() => perform('load')}>
          Load…
        </Button>
        <Button icon={Eye} data-focus onClick={putAside}>
          Look around
        </Button>
        <Button icon={House} onClick={() => void leaveGame()}>
          Title screen
        </Button>
      </nav>
    </Dialog>
  );
}
