/** A parser with each kind of fault, to show that the sandbox catches them. Its input is the fault's name. */

const kept = [];

const FAULTS = {
  none() {},
  slip: () => kept[0].name,
  hang() {
    for (;;);
  },
  heap() {
    for (;;) kept.push(Array(1e6).fill(0.5));
  },
  buffer: () => kept.push(Buffer.alloc(200 * 2 ** 20, 1)),
};

export const load = (bytes) => FAULTS[bytes.toString()]();
export function exercise() {}
