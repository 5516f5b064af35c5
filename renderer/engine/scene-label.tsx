import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { shallow } from 'zustand/shallow';
import type { Point } from '#shared/grid';
import { clamp } from '#shared/maths';
import { type Box, spreadOut } from '../ui/boxes';
import { useEachFrame } from '../ui/each-frame';
import { view } from './camera';

interface Anchor {
  at: Point;
  heightMetres: number;
}

interface SceneLabelProps extends Anchor {
  /** Of the stripe down its side. */
  colour?: string;
  className?: string;
  children: ReactNode;
}

const anchors = new WeakMap<Element, Anchor>();
const labels = document.getElementsByClassName('scene-label') as HTMLCollectionOf<HTMLElement>;

function isInView(at: Point, heightMetres = 0): boolean {
  const { x, y } = view.screenAt(at, heightMetres);
  return x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight;
}

/** Over its anchor, but wholly in the window. */
function boxOf({ offsetWidth: width, offsetHeight: height }: HTMLElement, { at, heightMetres }: Anchor): Box {
  const { x, y } = view.screenAt(at, heightMetres);
  return { x: Math.round(clamp(x - width / 2, 0, innerWidth - width)), y: Math.round(y - height), width, height };
}

/** Call it every frame. Where labels crowd, the first in the page stay, and the rest come back as the view closes in. */
export function placeSceneLabels(): void {
  const inView = [...labels].flatMap((label) => {
    const anchor = anchors.get(label);
    return anchor && isInView(anchor.at, anchor.heightMetres) ? [{ label, box: boxOf(label, anchor) }] : [];
  });
  const places = new Map(spreadOut(inView.map(({ box }) => box)).map((box, index) => [inView[index].label, box]));
  for (const label of labels) {
    const place = places.get(label);
    label.style.visibility = place ? 'inherit' : '';
    if (place) label.style.translate = `${place.x}px ${place.y}px`;
  }
}

/** For things too many to label at once: the first few that are in view. The others take their turn as the view moves. */
export function useFirstInView<Item>(items: readonly Item[], most: number, pointOf: (item: Item) => Point): Item[] {
  const [chosen, choose] = useState<number[]>([]);
  useEachFrame(() => {
    const now = [...items.keys()].filter((index) => isInView(pointOf(items[index]))).slice(0, most);
    if (!shallow(now, chosen)) choose(now);
  });
  return items.length <= most ? [...items] : chosen.flatMap((index) => items[index] ?? []);
}

/** Text that hangs over a point in the scene, and follows it as the view moves. */
export function SceneLabel({ at, heightMetres, colour, className = '', children }: SceneLabelProps) {
  const label = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (label.current) anchors.set(label.current, { at, heightMetres });
  }, [at, heightMetres]);
  return (
    <span ref={label} className={`scene-label ${className}`} style={{ borderColor: colour }}>
      {children}
    </span>
  );
}
