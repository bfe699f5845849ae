// The worker's side of a clip. The page sends it pictures, so it carries no engine.
import { expose } from "comlink";
// @ts-types="./gifenc.d.ts"
import { type Colour, GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Context, Painter } from "../../../platform/arena/board_view.ts";
import { CLIP_SIZE, type ClipStyle, drawShot, type Shot } from "./drawing.ts";

/** Few colours compress well. */
const COLOUR_BITS = 6;
/** The index that leaves a pixel as it was in the frame before. */
const UNCHANGED = 2 ** COLOUR_BITS - 1;
const KEEP_PREVIOUS_FRAME = 1;
/** Leaves room under 2 MB for the last two frames. */
const BYTE_BUDGET = 1_800_000;

const { width, height } = CLIP_SIZE;

export class ClipEncoder<Picture = unknown> {
  readonly #gif = GIFEncoder();
  readonly #canvases = { frame: newContext(), field: newContext() };
  /** The palette's index for each colour at six bits a channel, or −1 if not yet looked up. */
  readonly #nearest = new Int8Array(2 ** 18).fill(-1);
  #style!: ClipStyle;
  #colours: Colour[] = [];
  /** What the frames that are written add up to. */
  #written: Uint8Array | undefined;
  /** A frame waits for the next, since one that is left out adds to its time. */
  #waiting: { indices: Uint8Array; delay: number } | undefined;

  constructor(private readonly paint: Painter<Picture>) {}

  /** The theme's own colours stay exact. The rest of the palette comes from the samples. */
  begin(style: ClipStyle, samples: Shot<Picture>[]): void {
    this.#style = style;
    const { board, boardLine, text, teams } = style.palette;
    const exact = [board, boardLine, text, ...teams.slice(0, style.names.length)]
      .map((colour) => colour.match(/\d+/g)!.slice(0, 3).map(Number));
    const pixels = new Uint8ClampedArray(samples.length * width * height * 4);
    samples.forEach((shot, index) => pixels.set(this.#draw(shot), index * width * height * 4));
    this.#colours = [...exact, ...quantize(pixels, UNCHANGED - exact.length)];
    exact.forEach((colour, index) => this.#nearest[keyOf(colour, 0)] = index);
  }

  /** `part` is how much of the clip is over. A crowded battle loses frames, to stay small. */
  add(shot: Shot<Picture>, delay: number, part: number): void {
    if (this.#waiting && part < 1 && this.#gif.bytesView().length > BYTE_BUDGET * part) {
      this.#waiting.delay += delay;
      return;
    }
    this.#writeWaiting();
    this.#waiting = { indices: this.#indicesOf(this.#draw(shot)), delay };
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#writeWaiting();
    this.#gif.finish();
    return this.#gif.bytes();
  }

  #draw(shot: Shot<Picture>): Uint8ClampedArray {
    drawShot(this.#canvases, this.paint, this.#style, shot);
    return this.#canvases.frame.getImageData(0, 0, width, height).data;
  }

  #indicesOf(pixels: Uint8ClampedArray): Uint8Array {
    const indices = new Uint8Array(width * height);
    for (let pixel = 0; pixel < indices.length; pixel++) {
      const at = 4 * pixel;
      const key = keyOf(pixels, at);
      if (this.#nearest[key] < 0) {
        this.#nearest[key] = nearestColorIndex(this.#colours, [...pixels.subarray(at, at + 3)]);
      }
      indices[pixel] = this.#nearest[key];
    }
    return indices;
  }

  #writeWaiting(): void {
    if (!this.#waiting) return;
    const { indices, delay } = this.#waiting;
    const before = this.#written;
    const changes = before && indices.map((index, at) => index === before[at] ? UNCHANGED : index);
    const palette = Array.from(
      { length: UNCHANGED + 1 },
      (_, at) => this.#colours[at] ?? [0, 0, 0],
    );
    this.#gif.writeFrame(changes ?? indices, width, height, {
      ...!before && { palette },
      delay,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
      colorDepth: COLOUR_BITS,
    });
    this.#written = indices;
  }
}

/** The whole of a game's clip worker. */
export function serveClips<Picture>(paint: Painter<Picture>): void {
  expose(new ClipEncoder(paint));
}

function keyOf(channels: ArrayLike<number>, at: number): number {
  return (channels[at] >> 2) << 12 | (channels[at + 1] >> 2) << 6 | channels[at + 2] >> 2;
}

function newContext(): Context {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
}
