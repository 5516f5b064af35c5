import { basename, dirname } from 'node:path';
import { checkSize } from '#main/storage/files';

const failure = (code) => Object.assign(new Error(code), { code });

/** A disk that knows which writes and which names have been flushed, and can fail or lose power at any step. */
export class FakeFiles {
  /** Path to `{ bytes, flushedBytes, version }`, as programs see it and as it would survive a power cut. */
  names = new Map();
  flushedNames = new Map();
  steps = [];
  /** From this step on, nothing works. */
  powerCutAt = Infinity;
  /** Given a step's name, returns an error code to fail it with. */
  fault = () => undefined;
  versions = 0;

  step(name) {
    if (this.steps.length >= this.powerCutAt) throw failure('EIO');
    this.steps.push(name);
    const code = this.fault(name);
    if (code) throw failure(code);
  }

  put(path, bytes) {
    const file = { bytes, flushedBytes: bytes, version: ++this.versions };
    this.names.set(path, file);
    this.flushedNames.set(path, file);
  }

  file(path) {
    if (!this.names.has(path)) throw failure('ENOENT');
    return this.names.get(path);
  }

  /** The disk as it is found after a power cut. Unflushed data is kept, dropped or garbled, and names kept or not. */
  afterPowerCut(data, keepsNames) {
    const disk = new FakeFiles();
    for (const [path, { bytes, flushedBytes }] of keepsNames ? this.names : this.flushedNames) {
      const unflushed = {
        keep: bytes,
        drop: flushedBytes,
        garble: bytes.map((byte, index) => (index % 512 < 256 ? byte : 0)),
      };
      disk.put(path, bytes === flushedBytes ? bytes : unflushed[data]);
    }
    return disk;
  }

  async makeFolder() {
    this.step('makeFolder');
  }

  async list(folder) {
    return [...this.names.keys()].filter((path) => dirname(path) === folder).map((path) => basename(path));
  }

  async stampOf(path) {
    return { signature: String(this.file(path).version), changedAtMs: Date.now() };
  }

  async read(path, maxBytes) {
    checkSize(this.file(path).bytes.length, maxBytes);
    return this.file(path).bytes;
  }

  async create(path) {
    this.step('create');
    const empty = new Uint8Array();
    const file = { bytes: empty, flushedBytes: empty, version: ++this.versions };
    this.names.set(path, file);
    return {
      write: async (bytes) => {
        file.bytes = bytes.subarray(0, bytes.length >> 1);
        this.step('write');
        file.bytes = bytes;
      },
      flush: async () => {
        this.step('flush');
        file.flushedBytes = file.bytes;
      },
      close: async () => this.step('close'),
    };
  }

  async rename(from, to) {
    this.step('rename');
    this.names.set(to, this.file(from));
    this.names.delete(from);
  }

  /** The worst case: a removal reaches the disk at once, ahead of any unflushed name. */
  async remove(path) {
    this.step('remove');
    this.names.delete(path);
    this.flushedNames.delete(path);
  }

  async flushFolder() {
    this.step('flushFolder');
    this.flushedNames = new Map(this.names);
  }
}
