/** A model on its own, drawn once as an illustration for a card. */

import { useEffect, useRef } from 'react';
import {
  type BufferGeometry,
  Color,
  DirectionalLight,
  Float32BufferAttribute,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';

const PIXELS = { width: 520, height: 340 };
const MARGIN = 1.12;

/** It has a small context of its own, so that it owes nothing to the hour or the preset. */
let renderer: WebGLRenderer | undefined;

function coloured(model: BufferGeometry, tint: Color): BufferGeometry {
  const { paint } = model.attributes;
  const colours = Array.from({ length: paint.count }, (_, vertex) => {
    const colour = new Color().fromBufferAttribute(paint, vertex);
    return (paint.getW(vertex) > 0 ? colour.multiply(tint) : colour).toArray();
  });
  return model.setAttribute('color', new Float32BufferAttribute(colours.flat(), 3));
}

/** The model is turned to the camera, so that its bounding box is its outline on the card. */
function portraitOf(model: BufferGeometry, tint: string): ImageBitmap {
  const canvas =
    (renderer?.domElement as OffscreenCanvas | undefined) ?? new OffscreenCanvas(PIXELS.width, PIXELS.height);
  renderer ??= new WebGLRenderer({ canvas, alpha: true, antialias: true });
  coloured(model, new Color(tint)).rotateY(0.55).rotateX(0.42).center().computeBoundingBox();
  const { x = 1, y = 1 } = model.boundingBox?.max ?? {};
  const top = MARGIN * Math.max(y, (x * PIXELS.height) / PIXELS.width);
  const side = (top * PIXELS.width) / PIXELS.height;
  const sun = new DirectionalLight('#fff0d8', 1.9);
  sun.position.set(-0.5, 1, 0.9);
  const mesh = new Mesh(model, new MeshLambertMaterial({ vertexColors: true }));
  renderer.render(
    new Scene().add(mesh, sun, new HemisphereLight('#dfe8ff', '#ffd8b8', 1.7)),
    new OrthographicCamera(-side, side, top, -top, -50, 50),
  );
  model.dispose();
  mesh.material.dispose();
  return canvas.transferToImageBitmap();
}

/** `model` must be the same function from one render to the next. */
export function Portrait({ model, tint }: { model: () => BufferGeometry; tint: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => canvas.current?.getContext('bitmaprenderer')?.transferFromImageBitmap(portraitOf(model(), tint)),
    [model, tint],
  );
  return <canvas ref={canvas} className="portrait" {...PIXELS} aria-hidden />;
}
