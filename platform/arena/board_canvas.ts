// The page's side of a board. A worker paints the canvas, so that a battle leaves the page free.
import { watchTheme } from "../ui/theme.ts";
import { prefersReducedMotion } from "../visibility.ts";
import type { BoardRequest, Drawing } from "./board_worker.ts";
import { currentPalette } from "./palette.ts";

/** The part of a drawing that does not depend on the screen. */
type Content = Omit<Drawing<unknown>, "wholeCell" | "pixelRatio" | "palette">;

/** One for each game, shared by all its boards on the page. */
const workers = new Map<() => Worker, Worker>();

function sharedWorker(start: () => Worker): Worker {
  if (!workers.has(start)) {
    const worker = start();
    workers.set(start, worker);
    whenLost(worker, () => workers.delete(start));
  }
  return workers.get(start)!;
}

/** A script that cannot be loaded gives a plain event, and one that throws an `ErrorEvent`. */
function whenLost(worker: Worker, tell: () => void, signal?: AbortSignal): void {
  worker.addEventListener("error", (event) => event instanceof ErrorEvent || tell(), { signal });
}

/** Keeps a canvas crisp inside its parent, and tells the worker what has changed. */
export class BoardCanvas {
  readonly #parent: HTMLElement;
  readonly #port: MessagePort;
  readonly #resizes: ResizeObserver;
  readonly #unwatchTheme: () => void;
  readonly #listening = new AbortController();
  #content: Content | undefined;
  #sent: Drawing<unknown> | undefined;
  /** Read at once, while the first picture is still on its way. */
  #palette = currentPalette();
  #room = 0;
  #isPainted = false;

  /** `onLost` is told if the worker's script cannot be loaded. The canvas is of no use after that. */
  constructor(canvas: HTMLCanvasElement, startWorker: () => Worker, onLost: () => void) {
    const worker = sharedWorker(startWorker);
    whenLost(worker, onLost, this.#listening.signal);

    const { port1, port2 } = new MessageChannel();
    const offscreen = canvas.transferControlToOffscreen();
    worker.postMessage(offscreen, [offscreen, port2]);
    this.#port = port1;
    this.#port.onmessage = () => {
      this.#isPainted = true;
      this.#fit();
    };

    this.#parent = canvas.parentElement!;
    this.#unwatchTheme = watchTheme(() => {
      this.#palette = currentPalette();
      this.#send();
    });
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect.width;
      this.#send();
    });
    this.#resizes.observe(this.#parent);
  }

  show(content: Content): void {
    this.#content = prefersReducedMotion() ? { ...content, glide: 0 } : content;
    this.#send();
  }

  close(): void {
    this.#port.postMessage("close" satisfies BoardRequest<unknown>);
    this.#port.onmessage = null;
    this.#listening.abort();
    this.#resizes.disconnect();
    this.#unwatchTheme();
  }

  #send(): void {
    if (!this.#content || this.#room === 0) return;
    const pixelRatio = devicePixelRatio;
    const wholeCell = Math.max(1, Math.floor(this.#room * pixelRatio / this.#content.side));
    const drawing = { ...this.#content, wholeCell, pixelRatio, palette: this.#palette };
    const changes = Object.entries(drawing)
      .filter(([key, value]) => value !== this.#sent?.[key as keyof typeof drawing]);
    if (changes.length === 0) return;
    this.#sent = drawing;
    this.#port.postMessage(Object.fromEntries(changes) satisfies BoardRequest<unknown>);
    this.#fit();
  }

  /** Gives the canvas its size on the page, which also reveals it. */
  #fit(): void {
    if (!this.#isPainted) return;
    const { wholeCell, side, pixelRatio } = this.#sent!;
    this.#parent.style.setProperty("--field", `${wholeCell * side / pixelRatio}px`);
  }
}
