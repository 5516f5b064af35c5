/**
 * The page's heap in two parts, from a snapshot of it. V8 goes on compiling and recompiling functions for as long as new
 * paths are taken through them, so only the data would show a leak plainly.
 */
export async function heapPartsMb(devTools) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const bytes = { code: 0, data: 0, native: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[typeAt][nodes[node + typeAt]];
    // What is native, such as a typed array's bytes, lies outside the heap.
    bytes[type in bytes ? type : 'data'] += nodes[node + sizeAt];
  }
  const inMb = (count) => Math.round((10 * count) / 2 ** 20) / 10;
  return { codeMb: inMb(bytes.code), dataMb: inMb(bytes.data), buffersMb: inMb(bytes.native) };
}
