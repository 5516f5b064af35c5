import { columns, floor, Frame, scratch, SIZES } from './host';
import { clear, LANES, read, times, write } from './lanes';

/** Spreads each person bilinearly over the four nodes around them, which gives people per m². */
export function spreadDensity(from: i32, to: i32): void {
  const left = scratch.frame[Frame.left];
  const top = scratch.frame[Frame.top];
  const width = scratch.frame[Frame.width];
  const depth = scratch.frame[Frame.depth];
  const nodes = scratch.nodes;
  const across = SIZES.NODES_ACROSS;
  for (let row = top; row <= top + depth; row++) clear(nodes, row * across + left, width + 1);

  for (let me = from; me < to; me++) {
    const column = Mathf.floor(columns.x[me]);
    const row = Mathf.floor(columns.z[me]);
    const u = columns.x[me] - column;
    const v = columns.z[me] - row;
    const node = <i32>row * across + <i32>column;
    nodes[node] += (1 - u) * (1 - v);
    nodes[node + 1] += u * (1 - v);
    nodes[node + across] += (1 - u) * v;
    nodes[node + across + 1] += u * v;
  }

  for (let row = top; row <= top + depth; row++) {
    let node = row * across + left;
    const end = node + width + 1;
    for (; node + LANES <= end; node += LANES)
      write(nodes, node, times(read(nodes, node), read(floor.nodeScale, node)));
    for (; node < end; node++) nodes[node] *= floor.nodeScale[node];
  }
}
