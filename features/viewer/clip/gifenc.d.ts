// The part of gifenc that we use. It comes without types.
export type Colour = number[];

export interface FrameOptions {
  /** For the first frame. The rest share it. */
  palette?: Colour[];
  /** In milliseconds. */
  delay: number;
  transparent: boolean;
  transparentIndex: number;
  dispose: number;
  colorDepth: number;
}

export interface Encoder {
  writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
  bytesView(): Uint8Array;
  bytes(): Uint8Array<ArrayBuffer>;
  finish(): void;
}

export function GIFEncoder(): Encoder;
export function quantize(rgba: Uint8ClampedArray, colours: number): Colour[];
export function nearestColorIndex(palette: Colour[], colour: Colour): number;
