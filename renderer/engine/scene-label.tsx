import { type ReactNode, useRef } from 'react';
import type { Point } from '#shared/grid';
import { useEachFrame } from '../ui/each-frame';
import { view } from './camera';

interface SceneLabelProps {
  at: Point;
  heightMetres: number;
  /** Of the stripe down its side. */
  colour?: string;
  className?: string;
  children: ReactNode;
}

/** Text that hangs over a point in the scene, and follows it as the view moves. */
export function SceneLabel({ at, heightMetres, colour, className = '', children }: SceneLabelProps) {
  const label = useRef<HTMLSpanElement>(null);
  useEachFrame(() => {
    const { x, y } = view.screenAt(at, heightMetres);
    label.current?.style.setProperty('translate', `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 100%)`);
  });
  return (
    <span ref={label} className={`scene-label ${className}`} style={{ borderColor: colour }}>
      {children}
    </span>
  );
}
