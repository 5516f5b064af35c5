/** From frames to the bytes of a file. The libraries are loaded only when they are wanted. */

export type Sheet = OffscreenCanvasRenderingContext2D;
type Bytes = Uint8Array<ArrayBuffer>;

export function blankSheet(width: number, height: number): Sheet {
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Sheet;
}

export async function pngOf({ canvas }: Sheet): Promise<Bytes> {
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** Paints the frame of that number on the sheet. */
type PaintFrame = (frame: number) => Promise<void>;

export async function videoOf(sheet: Sheet, frames: number, perSecond: number, paint: PaintFrame): Promise<Bytes> {
  const { BufferTarget, CanvasSource, Output, Quality, WebMOutputFormat } = await import('mediabunny');
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(sheet.canvas, { codec: 'vp9', quality: new Quality('high') });
  output.addVideoTrack(source, { frameRate: perSecond });
  await output.start();
  try {
    for (let frame = 0; frame < frames; frame++) {
      await paint(frame);
      await source.add(frame / perSecond, 1 / perSecond);
    }
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer ?? new ArrayBuffer(0));
}

/** The last place in a GIF's palette marks a pixel that has not changed, and the disposal leaves it showing. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

/** It loops, with one palette taken from its middle frame. Only what changes is stored, which keeps it small. */
export async function gifOf(sheet: Sheet, frames: number, perSecond: number, paint: PaintFrame): Promise<Bytes> {
  const { applyPalette, GIFEncoder, quantize } = await import('gifenc');
  const { width, height } = sheet.canvas;
  const pixelsOf = async (frame: number) => (await paint(frame), sheet.getImageData(0, 0, width, height).data);
  const palette = quantize(await pixelsOf(frames >> 1), UNCHANGED);
  const fullPalette = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let last: Uint8Array = new Uint8Array();
  for (let frame = 0; frame < frames; frame++) {
    const indexes = applyPalette(await pixelsOf(frame), palette);
    gif.writeFrame(
      indexes.map((index, pixel) => (index === last[pixel] ? UNCHANGED : index)),
      width,
      height,
      {
        palette: frame === 0 ? fullPalette : undefined,
        delay: 1000 / perSecond,
        transparent: frame > 0,
        transparentIndex: UNCHANGED,
        dispose: LEAVE_IN_PLACE,
      },
    );
    last = indexes;
  }
  gif.finish();
  return gif.bytes();
}
