// Drawing with a pointer. A mouse or a pen draws at once. A finger taps, or rests for a moment and
// then draws, so that a swipe or a pinch leaves no mark.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface StrokeHandlers {
  /** A tap, or the start of a drag. */
  begin(at: PointerEvent): void;
  extend(to: PointerEvent): void;
}

const HOLD_MILLISECONDS = 300;

/** In CSS pixels: how far a finger may drift and still be tapping. */
const DRIFT = 10;

export function hasDrifted(from: PointerEvent, to: PointerEvent): boolean {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > DRIFT;
}

/** Null draws nothing. The element has `data-drawing` for as long as a stroke lasts. */
export function useStroke(target: RefObject<HTMLElement>, handlers: StrokeHandlers | null): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  const isOn = handlers !== null;
  useEffect(() => {
    if (isOn) return followStrokes(target.current!, () => latest.current);
  }, [isOn]);
}

function followStrokes(element: HTMLElement, handlers: () => StrokeHandlers | null): () => void {
  /** A finger that is down, and is not yet known to tap, draw or swipe. */
  let resting: PointerEvent | undefined;
  let drawing: number | undefined;
  let hold: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(hold);
    resting = drawing = undefined;
    delete element.dataset.drawing;
  }

  function draw(down: PointerEvent): void {
    stop();
    drawing = down.pointerId;
    element.dataset.drawing = "";
    handlers()?.begin(down);
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  addEventListener("pointerdown", stop, { ...options, capture: true });
  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    if (event.pointerType !== "touch") return draw(event);
    resting = event;
    hold = setTimeout(() => draw(event), HOLD_MILLISECONDS);
  }, options);
  // On the window, since a stroke may leave the element. Capturing would take its buttons' clicks.
  addEventListener("pointermove", (event) => {
    if (resting && hasDrifted(resting, event)) return stop();
    if (event.pointerId !== drawing) return;
    if (event.buttons === 0) return stop();
    handlers()?.extend(event);
  }, options);
  addEventListener("pointerup", () => {
    const tap = resting;
    stop();
    if (tap) handlers()?.begin(tap);
  }, options);
  addEventListener("pointercancel", stop, options);
  // Only this keeps the browser from scrolling once a finger has begun to draw.
  element.addEventListener("touchmove", (event) => {
    if (drawing !== undefined) event.preventDefault();
  }, options);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => {
    stop();
    listening.abort();
  };
}
