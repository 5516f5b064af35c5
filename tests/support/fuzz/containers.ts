/** Inputs for saves and replays. Most are sealed again after the change, or the checksum would be all that they met. */

import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { sealContainer } from '#main/storage/container';
import { decodeDocument, encodeDocument } from '#main/storage/document';
import { filled, withBytesChanged } from './bytes';
import { spelledOut, withValuesChanged } from './trees';

const jsonEndOf = (document) => 4 + document.readUInt32LE(0);

/** A document with its JSON rewritten as text, and its arrays as they were. */
function rewritten(document, rewrite) {
  const json = Buffer.from(rewrite(document.toString('utf8', 4, jsonEndOf(document))));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(json.length);
  return Buffer.concat([length, json, document.subarray(jsonEndOf(document))]);
}

const changedDocument = (document, dice, story) =>
  rewritten(encodeDocument(withValuesChanged(decodeDocument(document), dice, story)), spelledOut);

/** `contents` are the document before it is compressed. */
const packed = (kind, { contents, ...parts }) =>
  sealContainer(kind, { thumbnail: new Uint8Array(), compressed: gzipSync(contents, { level: 1 }), ...parts });

function resealed(file) {
  const body = file.subarray(0, -32);
  return Buffer.concat([body, createHash('sha256').update(body).digest()]);
}

export function changedContainer(kind, sample, dice, story) {
  const { header, contents } = sample;
  const layers = {
    file: () => resealed(withBytesChanged(packed(kind, sample), dice, story, dice.pick([24, 300, Infinity]))),
    header: () => packed(kind, { ...sample, header: withValuesChanged(header, dice, story) }),
    version: () => packed(kind, { ...sample, formatVersion: dice.below(6) }),
    bytes: () =>
      packed(kind, {
        ...sample,
        contents: withBytesChanged(contents, dice, story, dice.pick([jsonEndOf(contents), Infinity])),
      }),
    values: () => packed(kind, { ...sample, contents: changedDocument(contents, dice, story) }),
  };
  const layer = dice.oneIn(4) ? dice.pick(Object.keys(layers)) : 'values';
  story.push(`its ${layer}`);
  return layers[layer]();
}

const MEBIBYTE = 2 ** 20;

/** Small files that unpack to as much as is allowed, or far more. `list` names a field that holds a list with entries. */
export function bombs(kind, list) {
  const stuffed = (unit, megabytes) => (sample) => {
    const stuff = (json) => json.replace(`"${list}":[`, (start) => filled(megabytes * MEBIBYTE, start, unit));
    return packed(kind, { ...sample, contents: rewritten(sample.contents, stuff) });
  };
  // Gzip allows one stream after another, which saves compressing it all.
  const zeroes = (megabytes) => (sample) =>
    packed(kind, { ...sample, compressed: Buffer.concat(Array(megabytes).fill(gzipSync(Buffer.alloc(MEBIBYTE)))) });
  return {
    '4 GB of zeroes': zeroes(4096),
    '64 MB of zeroes': zeroes(64),
    '23 MB of numbers': stuffed('0,', 23),
    '23 MB of empty objects': stuffed('{},', 23),
    '23 MB of open brackets': stuffed('[', 23),
    '23 MB of empty arrays': stuffed('{"$array":"Uint8Array","bytes":0},', 23),
    '2 MB of empty objects': stuffed('{},', 2),
    'a million and a half keys': (sample) => {
      const keys = Array.from({ length: 1.5e6 }, (_, index) => `"k${index}":0,`).join('');
      return packed(kind, { ...sample, contents: rewritten(sample.contents, (json) => `{${keys}${json.slice(1)}`) });
    },
  };
}
