/** A tool for each kind of thing that a scenario can start with. */

import { Construction, DoorOpen, MicVocal, TreeDeciduous, Utensils } from 'lucide-react';
import {
  FACILITY_KINDS,
  hasRole,
  isDressing,
  isGiven,
  isStage,
  PARADE_KIND,
  standsInFence,
} from '#shared/content/facilities';
import { COLOURS, DRESSING_STYLES } from '#shared/content/facility';
import { areaBetween, turned } from '#shared/grid';
import { firstRefusal } from '#shared/grounds/building/plan';
import { toolKey } from '#shared/player/keys';
import type { Thing } from '#shared/scenario/plan';
import { t } from '#shared/text/translate';
import type { Preview, Stroke, Tool, ToolFace } from '../../../input/tool';
import { Check } from '../../../ui/controls';
import { FACILITY_LOOKS, tipOfFacility } from '../../festival';
import { type Attempt, placing } from '../changes/things';
import { Choice } from '../forms/fields';
import { planNow, useDesk } from '../store';
import { editUnless, family, previewOver } from './parts';

const { getState, setState } = useDesk;

function FixedOption() {
  const isOn = useDesk(({ isFixed }) => isFixed);
  return <Check label={t('scenarioEditor.thing.fixed')} isOn={isOn} onChange={(isFixed) => setState({ isFixed })} />;
}

function DressingOptions() {
  const { colour, style } = useDesk();
  return (
    <>
      <Choice
        label={t('festivalTool.dressing.colour')}
        value={colour}
        among={COLOURS}
        nameOf={(each) => t(`colour.${each}`)}
        onChange={(each) => setState({ colour: each })}
      />
      <Choice
        label={t('style.label')}
        value={style}
        among={[undefined, ...DRESSING_STYLES]}
        nameOf={(each) => t(`style.${each ?? 'plain'}`)}
        onChange={(each) => setState({ style: each })}
      />
      <FixedOption />
    </>
  );
}

export function previewOfAttempt({ marks, refusal }: Attempt, { from, to }: Stroke, note: string | null): Preview {
  if (marks.length === 0) return previewOver([areaBetween(from, to)], note, refusal);
  const skipped = firstRefusal(marks);
  const hint = skipped ? t('preview.leavesOut', { why: skipped.message }) : note;
  return { marks, hint: refusal ? t(refusal.message) : hint, isRefused: refusal !== null };
}

function thingTool(kind: Thing['kind'], group: ToolFace): Tool {
  function attempt({ from, to }: Stroke): Attempt {
    const { facing, isFixed: fixed, colour, style } = getState();
    // A stage is never one of a row.
    const start = isStage(kind) ? to : from;
    return placing(planNow(), { kind, facing, fixed, ...(isDressing(kind) && { colour, style }) }, start, to);
  }
  const turn = { label: () => t('festivalTool.turn'), run: () => setState({ facing: turned(getState().facing) }) };
  return {
    id: kind,
    key: group.key,
    family: group,
    icon: FACILITY_LOOKS[kind].icon,
    name: () => t(`facility.${kind}.title`),
    tip: () => tipOfFacility(kind),
    entry: `facility.${kind}`,
    gesture: hasRole('brace', 'lane')(kind) ? 'span' : isStage(kind) ? 'drop' : 'drag',
    Options: isDressing(kind) ? DressingOptions : isGiven(kind) ? undefined : FixedOption,
    // Whatever stands in the fence takes its facing from it.
    turn: standsInFence(kind) ? undefined : turn,
    preview(stroke) {
      const tried = attempt(stroke);
      const note = tried.added > 1 ? t(`facility.${kind}.count`, { count: tried.added }) : null;
      return previewOfAttempt(tried, stroke, note);
    },
    use(stroke) {
      const { refusal, things } = attempt(stroke);
      return editUnless(refusal, () => ({ things }));
    },
  };
}

/** Every role is in one of these. */
const FAMILIES = [
  [{ ...family('gates', DoorOpen, toolKey(4)), startsGroup: true }, standsInFence],
  [family('stages', MicVocal, toolKey(5)), hasRole('performance', 'screen', 'speakers')],
  [family('services', Utensils, toolKey(6)), hasRole('service', 'camp', 'stop')],
  [family('fittings', Construction, toolKey(7)), hasRole('brace', 'lane')],
  [family('extras', TreeDeciduous, toolKey(8)), hasRole('dressing', 'fixture')],
] as const;

const KINDS = FACILITY_KINDS.filter((kind) => kind !== PARADE_KIND);

export const THING_TOOLS = FAMILIES.flatMap(([group, belongs]) =>
  KINDS.filter((kind): boolean => belongs(kind)).map((kind) => thingTool(kind, group)),
);
