import { BufferGeometry } from 'three';
import { noise } from '../palette';
import { TINT, type Triple } from './kit';
import { type Pair, Site } from './site';

/** A lump of 18 triangles, whose shape depends on its seed. */
export function boulder(site: Site, colour: string, [radius, height]: Pair, seed: number, shade = 1): void {
  const SIDES = 6;
  const corner = (ring: number, step: number): Triple => {
    const angle = ((step + ring / 2) / SIDES) * 2 * Math.PI + seed;
    const reach = radius * (1 - 0.28 * ring) * (0.82 + 0.18 * noise(seed, ring, step % SIDES));
    return [
      Math.sin(angle) * reach,
      ring * height * (0.62 + 0.28 * noise(seed, step % SIDES)),
      Math.cos(angle) * reach,
    ];
  };
  for (let step = 0; step < SIDES; step++) {
    site.face(colour, [corner(0, step), corner(0, step + 1), corner(1, step)], { shade: 0.9 * shade });
    site.face(colour, [corner(1, step), corner(0, step + 1), corner(1, step + 1)], { shade: 0.96 * shade });
    site.face(colour, [corner(1, step), corner(1, step + 1), [0, height, 0]], { shade: 1.05 * shade });
  }
}

export function rockModel(): BufferGeometry {
  const site = new Site();
  boulder(site.at([-0.5, 0, -0.3]), TINT, [1.65, 2.2], 1);
  boulder(site.at([1.15, 0, 0.3]), TINT, [1.05, 1.25], 6, 0.93);
  boulder(site.at([-0.2, 0, 1.35]), TINT, [0.7, 0.7], 9, 1.04);
  return site.build();
}
