import type { Language } from "../language.ts";

/** The theme's colours, as a canvas takes them. A new object means that the theme has changed. */
export interface Palette {
  dark: boolean;
  board: string;
  boardLine: string;
  text: string;
  muted: string;
  accent: string;
  good: string;
  warning: string;
  danger: string;
  teams: string[];
}

export interface Cell {
  x: number;
  y: number;
}

/** Cells that a goal marks on any game's field. */
export interface MarkedCells {
  flags: Cell[];
  hazards: Cell[];
}

export type Context = OffscreenCanvasRenderingContext2D;

/** One drawing of a board. The context is in device pixels, with the field's corner at 0, 0. */
export interface Scene<Picture> {
  picture: Picture;
  /** From 0, where the picture's steps began, to 1, at rest. Always 1 under reduced motion. */
  progress: number;
  /** The side of a cell: a whole number of device pixels. */
  cell: number;
  /** Device pixels in a CSS pixel. */
  pixelRatio: number;
  palette: Palette;
  /** The chosen robot's birth number, or the chosen snake's number. */
  selected: number | null;
}

/** A game's drawing, which runs in a worker. `overlay` is what its debugger adds. */
export type Painter<Picture, Overlay = never> = (
  context: Context,
  scene: Scene<Picture>,
  overlay?: Overlay,
) => void;

/** What a game tells `Board`, which owns the canvas and all input. */
export interface BoardView<Picture> {
  /** Cells along a side. */
  side(picture: Picture): number;
  /** A worker that calls `serveBoards` with the game's painter. */
  startBoardWorker(): Worker;
  marked?: MarkedCells;
  actorAt(picture: Picture, cell: Cell): number | null;
  /** What stands on a cell, for those who cannot see it. `names` are the teams'. */
  describe(picture: Picture, cell: Cell, names: readonly string[], lang: Language): string;
}

/** What a game adds for the viewer. */
export interface ViewerBoard<Picture = unknown> extends BoardView<Picture> {
  /** The picture with each side in the colour and shape of `teams[side]`, and in no other. */
  recolour(picture: Picture, teams: readonly number[]): Picture;
  /** A worker that draws and encodes a clip with this board's painter. */
  startClipWorker(): Worker;
}
