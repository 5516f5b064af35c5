/** The tools for the grounds, the parade's route and the picture to trace. */

import { Image, LandPlot, Trash2, Truck, Undo2 } from 'lucide-react';
import { areaOfPlot, WORLD_PLOTS, WORLD_TILES } from '#shared/grid';
import { clamp } from '#shared/maths';
import { toolKey } from '#shared/player/keys';
import type { Plan, Tracing } from '#shared/scenario/plan';
import { type Refusal, refuse } from '#shared/text/refusals';
import { t } from '#shared/text/translate';
import type { Preview, Stroke, Tool } from '../../../input/tool';
import { Button } from '../../../ui/controls';
import { redrawn, withGatesRefitted } from '../changes/plots';
import { legTo } from '../changes/route';
import { edit } from '../editing';
import { TimeChoice } from '../forms/fields';
import { planNow, useScenario } from '../store';
import { editUnless, named, previewOver } from './parts';

const checkGrounds = (grounds: Plan['grounds']): Refusal | null => (grounds.length > 0 ? null : refuse('lastPlot'));

export const groundsTool: Tool = {
  ...named('grounds', LandPlot, toolKey(3)),
  gesture: 'drag',
  preview({ from, to }) {
    const { changed, grounds, isAdding } = redrawn(planNow(), from, to);
    return previewOver(
      changed.map(([column, row]) => areaOfPlot(row * WORLD_PLOTS + column)),
      t('scenarioEditor.grounds.would', { count: changed.length, isAdding }),
      checkGrounds(grounds),
    );
  },
  use({ from, to }) {
    const { grounds } = redrawn(planNow(), from, to);
    return editUnless(checkGrounds(grounds), () => ({ grounds, things: withGatesRefitted(planNow(), grounds) }));
  },
};

function takeBackTurn(): void {
  const { parade } = planNow();
  edit({ parade: parade && parade.route.length > 1 ? { ...parade, route: parade.route.slice(0, -1) } : undefined });
}

function ParadeOptions() {
  const parade = useScenario(({ draft }) => draft?.present.parade);
  if (!parade) return null;
  return (
    <>
      <TimeChoice
        label={t('scenarioEditor.parade.from')}
        value={parade.from}
        onChange={(from) => edit({ parade: { ...parade, from } })}
      />
      <TimeChoice
        label={t('scenarioEditor.parade.until')}
        value={parade.until}
        onChange={(until) => edit({ parade: { ...parade, until } })}
      />
      <Button icon={Undo2} onClick={takeBackTurn}>
        {t('scenarioEditor.parade.shorten')}
      </Button>
      <Button icon={Trash2} onClick={() => edit({ parade: undefined })}>
        {t('scenarioEditor.parade.remove')}
      </Button>
    </>
  );
}

export const paradeTool: Tool = {
  ...named('parade', Truck, 'board'),
  gesture: 'click',
  Options: ParadeOptions,
  turn: { label: () => t('scenarioEditor.parade.takeBack'), run: takeBackTurn },
  preview({ to }) {
    const { areas, refusal } = legTo(planNow(), to);
    return previewOver(
      areas,
      t(planNow().parade ? 'scenarioEditor.parade.onTo' : 'scenarioEditor.parade.start'),
      refusal,
    );
  },
  use({ to }) {
    const { refusal, change } = legTo(planNow(), to);
    return editUnless(refusal, change);
  },
};

/** While the picture is being dragged, where it would lie. */
export interface TracingPreview extends Preview {
  tracing?: Tracing;
}

function dragged({ from, to }: Stroke): Tracing | undefined {
  const { tracing } = planNow();
  const within = (tiles: number): number => clamp(tiles, 0, WORLD_TILES - 1);
  if (!tracing) return undefined;
  return { ...tracing, centre: [within(tracing.centre[0] + to.x - from.x), within(tracing.centre[1] + to.z - from.z)] };
}

export const pictureTool: Tool = {
  ...named('picture', Image),
  isOffBar: true,
  gesture: 'span',
  preview: (stroke): TracingPreview => ({ ...previewOver([], null), tracing: dragged(stroke) }),
  use: (stroke) => edit({ tracing: dragged(stroke) }),
};
