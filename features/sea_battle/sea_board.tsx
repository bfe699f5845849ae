import type { ComponentChildren, VNode } from "preact";
import { groupBy } from "../../engine/group_by.ts";
import { ALL_SQUARES } from "../../engine/mk61/sea_battle/protocol.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { useGridFocus } from "../mk61/use_grid_focus.ts";
import { seaBattleStrings } from "./strings.ts";

export type Mark = "ship" | "hit" | "miss" | "aim" | "found";

/** By square. */
export type Marks = Partial<Record<number, Mark>>;

export function marksOf(squares: readonly number[], mark: Mark): Marks {
  return Object.fromEntries(squares.map((square) => [square, mark]));
}

interface SeaBoardProps {
  owner: "own" | "enemy";
  title: string;
  /** Beside the title. */
  note?: ComponentChildren;
  marks: Marks;
  /** The last square fired at. */
  latest?: number;
  /** Without it the board is a picture. */
  onPick?(square: number): void;
  canPick?(square: number): boolean;
  hintOf?(square: number): string | undefined;
}

/** Ten by ten squares, each carrying the number by which the calculator knows it. */
export function SeaBoard(props: SeaBoardProps): VNode {
  const { owner, title, note, onPick } = props;
  return (
    <section class="sea-board" data-side={owner}>
      <div class="sea-board-head">
        <h2>{title}</h2>
        <span>{note}</span>
      </div>
      {onPick ? <Buttons {...props} /> : <Picture {...props} />}
    </section>
  );
}

function Buttons({ title, marks, latest, onPick, canPick }: SeaBoardProps): VNode {
  const t = useStrings(seaBattleStrings);
  const { focused, handlers } = useGridFocus();
  return (
    <div class="sea-squares" role="group" aria-label={title} {...handlers}>
      {ALL_SQUARES.map((square) => {
        const mark = marks[square];
        return (
          <button
            key={square}
            type="button"
            tabIndex={square === focused ? 0 : -1}
            aria-label={mark && `${square}, ${t.marks[mark]}`}
            aria-disabled={canPick && !canPick(square)}
            data-mark={mark}
            data-latest={square === latest}
            onClick={() => onPick!(square)}
          >
            {mark ? <MarkPicture key={mark} mark={mark} /> : square}
          </button>
        );
      })}
    </div>
  );
}

function Picture({ title, marks, latest, hintOf }: SeaBoardProps): VNode {
  const t = useStrings(seaBattleStrings);
  const lists = [...groupBy(ALL_SQUARES, (square) => marks[square] ?? "")]
    .flatMap(([mark, squares]) => mark ? [`${t.marks[mark as Mark]}: ${squares.join(", ")}`] : []);
  return (
    <div class="sea-squares" role="img" aria-label={[title, ...lists].join(". ")}>
      {ALL_SQUARES.map((square) => {
        const mark = marks[square];
        return (
          <span
            key={square}
            title={hintOf?.(square)}
            data-mark={mark}
            data-latest={square === latest}
          >
            {mark ? <MarkPicture key={mark} mark={mark} /> : square}
          </span>
        );
      })}
    </div>
  );
}

const SHIP =
  "M2 14h20l-3.2 5H4.5zM7 13V10h3V6.5h1.2V4h1v2.5H14V10h2v3zM16.5 11.2l4-1.4.3.9-4.3 1.6z";

function MarkPicture({ mark }: { mark: Mark }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {mark === "miss" && <circle class="sea-splash" cx="12" cy="12" r="2.4" />}
      {mark === "aim" && (
        <path
          class="sea-sight"
          d="M18 12a6 6 0 1 1-12 0 6 6 0 0 1 12 0M12 3v6M12 15v6M3 12h6M15 12h6"
        />
      )}
      {mark !== "miss" && mark !== "aim" && <path class="sea-ship" d={SHIP} />}
      {mark === "hit" && <path class="sea-cross" d="m6 6 12 12M18 6 6 18" />}
    </svg>
  );
}
