import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSite, useStrings } from "../site_context.tsx";
import { IconButton } from "../ui/icon.tsx";
import { ZOOM_OUT } from "../ui/icons.ts";
import { useStroke } from "../ui/stroke.ts";
import { BoardCanvas } from "./board_canvas.ts";
import { actorNear, cellUnder, movedCursor } from "./board_input.ts";
import type { BoardView, Cell } from "./board_view.ts";
import { followZoomGestures, WHOLE_FIELD, zoomed } from "./board_zoom.ts";
import { arenaStrings } from "./strings.ts";

export interface BoardProps<Picture> {
  view: BoardView<Picture>;
  /** Null leaves an empty square, as in prerendering. */
  picture: Picture | null;
  names: readonly string[];
  /** How things stand, in words. */
  summary: string;
  glide?: number;
  selected?: number | null;
  /** Plain data for the game's painter. The board follows any signal that this reads. */
  overlay?(picture: Picture): unknown;
  /** Elements laid exactly over the field. Taps go through them. */
  layer?: ComponentChildren;
  /** A tap, or Enter at the keyboard's cursor, with the actor on that cell or close by. */
  onPick?(cell: Cell, actor: number | null): void;
  /** Each further cell that a stroke enters. With it, `onPick` comes as the stroke begins. */
  onDrag?(cell: Cell): void;
  /** Only where the page does not scroll, since it takes every swipe for itself. */
  zoomable?: boolean;
}

const FIRST_RETRY_MS = 2000;
const SLOWEST_RETRY_MS = 10_000;

/** A canvas belongs to one worker for good, so another game or another try needs a new one. */
export function Board<Picture>(props: BoardProps<Picture>): VNode {
  const [tries, setTries] = useState(0);
  const key = useMemo(() => ({}), [props.view.startBoardWorker, tries]);
  const delay = Math.min(FIRST_RETRY_MS * (tries + 1), SLOWEST_RETRY_MS);
  const retry = (): unknown => setTimeout(() => setTries(tries + 1), delay);
  return <PaintedBoard key={key} {...props} isRetry={tries > 0} onLost={retry} />;
}

function PaintedBoard<Picture>(
  props: BoardProps<Picture> & { isRetry: boolean; onLost(): void },
): VNode {
  const { view, picture, names, summary, glide = 0, selected = null } = props;
  const { layer, onPick, onDrag, isRetry, onLost, zoomable } = props;
  const t = useStrings(arenaStrings);
  const { lang } = useSite();
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<BoardCanvas>();
  const touched = useRef<Cell>({ x: 0, y: 0 });
  const [cursor, setCursor] = useState<Cell | null>(null);
  const [spoken, setSpoken] = useState("");
  const [zoom, setZoom] = useState(WHOLE_FIELD);
  const side = picture === null ? 0 : view.side(picture);
  const overlay = picture === null ? undefined : props.overlay?.(picture);

  useLayoutEffect(() => {
    const made = painter.current = new BoardCanvas(canvas.current!, view.startBoardWorker, onLost);
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    if (picture === null) return;
    const { marked } = view;
    painter.current!.show({ picture, side, glide, selected, marked, overlay, cursor, zoom });
  });
  useLayoutEffect(() => {
    if (!zoomable) return;
    setZoom(WHOLE_FIELD);
    return followZoomGestures(
      canvas.current!,
      (factor, from, to) => setZoom((zoom) => zoomed(zoom, side, factor, from, to)),
    );
  }, [side]);

  const point = (event: MouseEvent, dragging: boolean): void => {
    if (picture === null) return;
    const box = canvas.current!.getBoundingClientRect();
    const cell = cellUnder(event, box, side, zoom);
    const isNew = cell.x !== touched.current.x || cell.y !== touched.current.y;
    touched.current = cell;
    setCursor(null);
    if (!dragging) onPick?.(cell, actorNear(view, picture, cell, box.width * zoom.scale / side));
    else if (isNew) onDrag?.(cell);
  };

  useStroke(
    canvas,
    onDrag
      ? {
        begin: (at) => at.button === 0 && point(at, false),
        extend: (to) => to.buttons === 1 && point(to, true),
      }
      : null,
  );

  const onKeyDown = (event: KeyboardEvent): void => {
    if (picture === null) return;
    const here = { x: touched.current.x % side, y: touched.current.y % side };
    const moved = movedCursor(view, picture, here, event.key);
    if (!moved && event.key !== "Enter") return;
    event.preventDefault();
    const cell = touched.current = moved ?? here;
    setCursor(cell);
    setZoom(WHOLE_FIELD);
    setSpoken(`${cell.x}, ${cell.y}: ${view.describe(picture, cell, names, lang)}`);
    if (!moved) onPick?.(cell, view.actorAt(picture, cell));
    else if (event.shiftKey) onDrag?.(cell);
  };

  return (
    <div class="board" data-draggable={onDrag && ""} data-zoomable={zoomable}>
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={`${t.board}. ${summary} ${t.boardKeys}`}
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(null)}
        onClick={(event) => !onDrag && point(event, false)}
      />
      {layer && <div class="board-layer">{layer}</div>}
      {isRetry && <p class="board-caption board-missing">{t.notLoaded}</p>}
      {zoom.scale > 1 && (
        <IconButton
          class="board-whole"
          shape={ZOOM_OUT}
          label={t.wholeField}
          onClick={() => setZoom(WHOLE_FIELD)}
        />
      )}
      <p class={cursor ? "board-caption" : "visually-hidden"} aria-live="polite">{spoken}</p>
    </div>
  );
}
