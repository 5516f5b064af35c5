import { lerp, scramble } from '../maths';

/** Smooth noise from 0 to 1, with hills about `size` tiles apart. */
export function hills(seed: number, x: number, z: number, size: number): number {
  const [column, row] = [Math.floor(x / size), Math.floor(z / size)];
  const [u, v] = [x / size - column, z / size - row].map((share) => share * share * (3 - 2 * share));
  const corner = (dx: number, dz: number): number =>
    scramble(scramble(scramble(seed) + column + dx) + row + dz) / 2 ** 32;
  return lerp(lerp(corner(0, 0), corner(1, 0), u), lerp(corner(0, 1), corner(1, 1), u), v);
}
