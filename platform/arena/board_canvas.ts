import { isDark, watchTheme } from "../ui/theme.ts";
import { prefersReducedMotion } from "../visibility.ts";
import type { BoardView, Cell, Painter, Palette } from "./board_view.ts";
import type { Zoom } from "./board_zoom.ts";

export interface Drawing<Picture> {
  view: BoardView<Picture>;
  picture: Picture;
  glide: number;
  selected: number | null;
  overlay: Painter<Picture> | undefined;
  cursor: Cell | null;
  zoom: Zoom;
}

/** Keeps a canvas crisp inside its parent, and redraws it at most once an animation frame. */
export class BoardCanvas<Picture> {
  readonly #canvas: HTMLCanvasElement;
  readonly #resizes: ResizeObserver;
  readonly #unwatchTheme: () => void;
  #drawing: Drawing<Picture> | undefined;
  /** Read at once, while the first picture is still on its way. */
  #palette: Palette = currentPalette();
  #glideStart = 0;
  #room = 0;
  #request = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#unwatchTheme = watchTheme(() => {
      this.#palette = currentPalette();
      this.#schedule();
    });
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect.width;
      this.#schedule();
    });
    this.#resizes.observe(canvas.parentElement!);
  }

  show(drawing: Drawing<Picture>): void {
    if (drawing.picture !== this.#drawing?.picture) this.#glideStart = performance.now();
    this.#drawing = prefersReducedMotion() ? { ...drawing, glide: 0 } : drawing;
    this.#schedule();
  }

  close(): void {
    cancelAnimationFrame(this.#request);
    this.#resizes.disconnect();
    this.#unwatchTheme();
  }

  #schedule(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (this.#drawing && this.#room > 0) this.#draw(this.#drawing);
    });
  }

  #draw({ view, picture, glide, selected, overlay, cursor, zoom }: Drawing<Picture>): void {
    const side = view.side(picture);
    const pixelRatio = devicePixelRatio;
    const wholeCell = Math.max(1, Math.floor(this.#room * pixelRatio / side));
    this.#resize(wholeCell * side, pixelRatio);
    const cell = Math.ceil(wholeCell * zoom.scale);

    const progress = glide > 0 ? Math.min(1, (performance.now() - this.#glideStart) / glide) : 1;
    const palette = this.#palette;
    const scene = { picture, progress, cell, pixelRatio, palette, selected };
    const context = this.#canvas.getContext("2d", { alpha: false })!;
    // This tells the browser that it need not keep a copy of the last frame.
    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    for (
      const paint of [fieldPainter(side), view.paint, overlay, cursor && cursorPainter(cursor)]
    ) {
      context.save();
      context.translate(-Math.floor(zoom.x * side * cell), -Math.floor(zoom.y * side * cell));
      paint?.(context, scene);
      context.restore();
    }
    if (progress < 1) this.#schedule();
  }

  #resize(pixels: number, pixelRatio: number): void {
    const canvas = this.#canvas;
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    canvas.parentElement!.style.setProperty("--field", `${pixels / pixelRatio}px`);
  }
}

export function fieldPainter(side: number): Painter<unknown> {
  return (context, { cell, pixelRatio, palette }) => {
    const size = side * cell;
    const line = Math.max(1, Math.floor(pixelRatio * 0.75));
    context.fillStyle = palette.board;
    context.fillRect(0, 0, size, size);
    context.fillStyle = palette.boardLine;
    for (let at = cell; at < size; at += cell) {
      context.fillRect(at, 0, line, size);
      context.fillRect(0, at, size, line);
    }
  };
}

function cursorPainter({ x, y }: Cell): Painter<unknown> {
  return (context, { cell, pixelRatio, palette }) => {
    context.strokeStyle = palette.text;
    context.lineWidth = 2 * pixelRatio;
    context.strokeRect(x * cell, y * cell, cell, cell);
  };
}

let palette: Palette | undefined;

/** The same object for as long as the theme lasts. */
export function currentPalette(): Palette {
  const dark = isDark();
  if (palette?.dark === dark) return palette;
  const [board, boardLine, text, muted, accent, good, warning, danger, ...teams] = themeColours([
    ...["--board", "--board-line", "--text", "--text-muted"],
    ...["--accent", "--good", "--warning", "--danger"],
    ...[0, 1, 2, 3].map((team) => `--team-${team}`),
  ]);
  return palette = { dark, board, boardLine, text, muted, accent, good, warning, danger, teams };
}

/** Tokens as `rgb(…)`. Only an element can resolve one, and each change of the page restyles it. */
function themeColours(tokens: string[]): string[] {
  const probes = tokens.map((token) => {
    const probe = document.head.appendChild(document.createElement("meta"));
    probe.style.color = `var(${token})`;
    return probe;
  });
  const colours = probes.map((probe) => getComputedStyle(probe).color);
  probes.forEach((probe) => probe.remove());
  return colours;
}
