/** The fields that the editor's forms are made of. Each is one row with its label, and all but text can be set by gamepad. */

import { ChevronDown, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { formatTime, TICKS_PER_HOUR, timeOfReading } from '#shared/clock';
import { leastBy } from '#shared/maths';
import { formatCount } from '#shared/text/numbers';
import { Button, IconButton } from '../../../ui/controls';
import { Stepper } from '../../../ui/stepper';
import { useDesk } from '../store';

interface FieldProps<Value> {
  label: string;
  /** Where it is in the plan, with dots between the steps, if a problem can lead to it. */
  path?: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  among: readonly Value[];
  nameOf: (value: Value) => string;
}

/** A value from a file that is not among the choices is shown as one more. */
export function Choice<Value>({ label, path, value, among, nameOf, onChange }: ChoiceProps<Value>) {
  const [id, choices] = [useId(), among.includes(value) ? among : [value, ...among]];
  return (
    <div className="entry" data-path={path}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={choices.indexOf(value)} onChange={({ target }) => onChange(choices[target.selectedIndex])}>
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </div>
  );
}

const HALF_HOURS = Array.from({ length: 48 }, (_, half) => formatTime((half * TICKS_PER_HOUR) / 2));

/** In the order of a festival's day, which begins at 10:00. */
export function TimeChoice(props: FieldProps<string>) {
  const among = [...new Set([...HALF_HOURS, props.value])].toSorted(
    (a, b) => timeOfReading(1, a) - timeOfReading(1, b),
  );
  return <Choice {...props} among={among} nameOf={String} />;
}

interface SliderProps extends FieldProps<number> {
  steps: readonly number[];
  reading: (value: number) => string;
}

function Track({ label, steps, value, reading, onChange }: SliderProps) {
  return (
    <input
      type="range"
      data-one-step
      max={steps.length - 1}
      aria-label={label}
      aria-valuetext={reading(value)}
      value={leastBy(steps.keys(), (step) => Math.abs(steps[step] - value))}
      onChange={({ target }) => onChange(steps[target.valueAsNumber])}
      // A control that has the focus keeps the arrow keys, which whoever has a mouse in hand wants for the map.
      onPointerUp={({ currentTarget }) => currentTarget.blur()}
    />
  );
}

/** Its children follow the label. */
export function Slider({ children, ...props }: SliderProps & { children?: ReactNode }) {
  return (
    <div className="entry slider">
      <span>
        {props.label} {children}
      </span>
      <Track {...props} />
      <span aria-hidden>{props.reading(props.value)}</span>
    </div>
  );
}

/** Every number up to 10, and then a dozen or so for each power of ten. */
const ROUND_NUMBERS = [
  ...Array(10).keys(),
  ...[1, 10, 100, 1000, 10_000].flatMap((unit) =>
    [10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90].map((figure) => figure * unit),
  ),
];
/** Any wider a range would be tiresome to step through. */
const STEPPABLE = 20;

interface AmountProps extends FieldProps<number> {
  least: number;
  most: number;
  /** Its slider goes in steps of this much. Left out, it goes by round numbers. */
  every?: number;
}

/** A whole number, to be typed, stepped, or slid to. */
export function Amount({ path, every, ...props }: AmountProps) {
  const { label, least, most } = props;
  const between = every
    ? Array.from({ length: Math.floor((most - least) / every) }, (_, step) => least + step * every)
    : ROUND_NUMBERS;
  const steps = [least, ...between.filter((step) => step > least && step < most), most];
  return (
    <div className="entry" data-path={path}>
      <span>{label}</span>
      <Stepper {...props} />
      {most - least > STEPPABLE && <Track {...props} steps={steps} reading={formatCount} />}
    </div>
  );
}

/** Its children follow the field. */
export function Line({ label, path, value, most, onChange, children }: FieldProps<string> & TextProps) {
  const id = useId();
  return (
    <div className="entry" data-path={path}>
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input
          id={id}
          type="text"
          data-one-step
          maxLength={most}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
        {children}
      </div>
    </div>
  );
}

interface TextProps {
  most: number;
  children?: ReactNode;
}

/** Keeps what is typed from working the tools. Escape, and an arrow at either end of the text, still lead out. */
function keepKeys(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const leadsOut = { Escape: true, ArrowUp: selectionEnd === 0, ArrowDown: selectionStart === value.length };
  if (!(leadsOut as Record<string, boolean | undefined>)[event.code]) event.stopPropagation();
}

export function Paragraph({ label, value, most, onChange }: FieldProps<string> & TextProps) {
  const id = useId();
  return (
    <div className="entry">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        tabIndex={0}
        rows={5}
        data-one-step
        maxLength={most}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={keepKeys}
      />
    </div>
  );
}

/** Puts the focus on a field once it is on screen, as when the button that has it is about to go. */
export const seek = (path: string): void => useDesk.setState({ sought: path.split('.') });

interface PartProps {
  title: ReactNode;
  path: string;
  addLabel: string;
  /** Null when the list is full. */
  onAdd: (() => void) | null;
  children: ReactNode;
}

/** A titled list that can be added to. */
export function Part({ title, path, addLabel, onAdd, children }: PartProps) {
  return (
    <section className="folds">
      <h2 data-path={path}>
        <span>{title}</span>
        <Button look="quiet" icon={Plus} disabled={!onAdd} onClick={onAdd ?? undefined}>
          {addLabel}
        </Button>
      </h2>
      {children}
    </section>
  );
}

interface FoldProps {
  /** Its place in its list. Only one of a page's folds is open at a time. */
  index: number;
  path: string;
  summary: ReactNode;
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}

/** One of a list, as a line that unfolds into its fields. */
export function Fold({ index, path, summary, removeLabel, onRemove, children }: FoldProps) {
  const isOpen = useDesk(({ unfolded }) => unfolded === index);
  function remove(): void {
    useDesk.setState({ unfolded: null });
    onRemove();
  }
  return (
    <div className="fold" data-path={path}>
      <div className="row">
        <Button
          look="quiet"
          className="summary"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onClick={() => useDesk.setState({ unfolded: isOpen ? null : index })}
        >
          {summary}
        </Button>
        <IconButton icon={Trash2} label={removeLabel} onClick={remove} />
      </div>
      {isOpen && <div className="entries">{children}</div>}
    </div>
  );
}

/** A list with something added to its end, or taken out. */
export const toggled = <Item,>(items: readonly Item[], item: Item, isOn: boolean): Item[] =>
  isOn ? [...items, item] : items.filter((each) => each !== item);
