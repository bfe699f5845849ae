import type { JSX, TargetedKeyboardEvent } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import {
  type Card,
  CARD_SIZE,
  cellAt,
  columnOf,
  rowOf,
  withCell,
} from "../../../engine/snakes/card.ts";
import type { Language } from "../../../platform/language.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { Icon } from "../../../platform/ui/icon.tsx";
import { useStroke } from "../../../platform/ui/stroke.ts";
import type { Gesture } from "../../../platform/undo.ts";
import { cardSentenceStrings } from "../card_sentence_strings.ts";
import { CardView } from "../card_view.tsx";
import { ARROWS } from "../icons.ts";
import { afterStroke, type Brush, cellsBetween } from "./card_edits.ts";
import { BrushTile } from "./palette.tsx";
import { cardEditorStrings } from "./strings.ts";

interface CardGridProps {
  card: Card;
  brush: Brush;
  onChange(card: Card, gesture?: Gesture): void;
}

/** A stroke is always replayed on the card that it began on, so a dragged head erases nothing. */
interface Stroke {
  card: Card;
  brush: Brush;
  cells: number[];
  gesture: symbol;
}

const LINES = Array.from({ length: CARD_SIZE }, (_, line) => line);
const RIGHT_BUTTON = 2;

const KEY_STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-CARD_SIZE, 0],
  End: [CARD_SIZE, 0],
};

export function CardGrid({ card, brush, onChange }: CardGridProps): JSX.Element {
  const t = useStrings(cardEditorStrings);
  const { lang } = useSite();
  const help = useId();
  const [cursor, setCursor] = useState(card.head);
  const [hovered, setHovered] = useState<number | null>(null);
  const stroke = useRef<Stroke | null>(null);

  function begin(cell: number, using: Brush = brush): void {
    stroke.current = { card, brush: using, cells: [], gesture: Symbol() };
    extend([cell]);
  }

  function extend(cells: number[]): void {
    const { card, brush, cells: drawn, gesture } = stroke.current!;
    drawn.push(...cells);
    onChange(afterStroke(card, brush, drawn), gesture);
  }

  const grid = useRef<HTMLDivElement>(null);
  useStroke(grid, {
    begin(at): void {
      setHovered(null);
      begin(
        cellUnder(at, grid.current!),
        at.button === RIGHT_BUTTON ? { ...brush, tool: "any" } : brush,
      );
    },
    extend(to): void {
      const [last, cell] = [stroke.current!.cells.at(-1)!, cellUnder(to, grid.current!)];
      if (last !== cell) extend(cellsBetween(last, cell));
    },
  });

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (event.code === "Delete" || event.code === "Backspace") {
      event.preventDefault();
      return onChange(withCell(card, cursor, null));
    }
    if (!(event.code in KEY_STEPS)) return;
    event.preventDefault();
    const [across, down] = KEY_STEPS[event.code];
    const next = nearestCell(columnOf(cursor) + across, rowOf(cursor) + down);
    if (event.shiftKey && next !== cursor) {
      onChange(afterStroke(card, brush, [cursor, ...cellsBetween(cursor, next)]));
    }
    setCursor(next);
    event.currentTarget.querySelectorAll("button")[next].focus();
  }

  return (
    <div class="card-grid">
      <CardView card={card} />
      <div
        ref={grid}
        class="card-grid-cells"
        role="grid"
        aria-label={t.grid}
        aria-describedby={help}
        onPointerMove={(event) =>
          event.buttons === 0 && setHovered(cellUnder(event, grid.current!))}
        onPointerLeave={() => setHovered(null)}
        onKeyDown={onKeyDown}
      >
        {LINES.map((row) => (
          <div key={row} role="row">
            {LINES.map((column) => cellAt(column, row)).map((cell) => (
              <button
                key={cell}
                type="button"
                role="gridcell"
                aria-label={cellLabel(card, cell, lang)}
                data-head={cell === card.head}
                tabIndex={cell === cursor ? 0 : -1}
                onFocus={() => setCursor(cell)}
                // A click that no pointer made comes from the keyboard or a screen reader.
                onClick={(event) => event.detail === 0 && begin(cell)}
              >
                {card.cells[cell] || cell === card.head
                  ? null
                  : cell === hovered
                  ? <BrushTile card={card} brush={brush} />
                  : cell === card.head - CARD_SIZE && <Icon shape={ARROWS[0]} />}
              </button>
            ))}
          </div>
        ))}
      </div>
      <p id={help} class="card-grid-help">{t.gridHelp}</p>
    </div>
  );
}

function cellUnder({ clientX, clientY }: PointerEvent, grid: HTMLElement): number {
  const { left, top, width } = grid.getBoundingClientRect();
  const side = width / CARD_SIZE;
  return nearestCell(Math.floor((clientX - left) / side), Math.floor((clientY - top) / side));
}

function nearestCell(column: number, row: number): number {
  const within = (line: number): number => Math.max(0, Math.min(CARD_SIZE - 1, line));
  return cellAt(within(column), within(row));
}

function cellLabel(card: Card, cell: number, lang: Language): string {
  const t = cardEditorStrings[lang];
  if (cell === card.head) return t.tools.head;
  const place = cardSentenceStrings[lang].cell({
    ahead: rowOf(card.head) - rowOf(cell),
    right: columnOf(cell) - columnOf(card.head),
  });
  const test = card.cells[cell];
  if (!test) return `${t.any}, ${place}`;
  const name = test.negated ? t.negated(t.tools[test.element]) : t.tools[test.element];
  return [name, place, ...test.group > 1 ? [t.groupNames[test.group]] : []].join(", ");
}
