import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { SnakesTypes } from "../../../engine/snakes/types.ts";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { laidCard, visibleCards } from "../why/laid_card.ts";
import { explainedField } from "../why/paint_laying.ts";
import { CompactEditor } from "./compact_editor.tsx";
import { LiveCards } from "./live_cards.tsx";
import { MoveLine } from "./move_line.tsx";
import { useTellingMove } from "./use_telling_move.ts";

/** An example's cards, to read or to edit, with the deciding one lit and laid on the field. */
export function ExampleSource(props: ExampleSourceProps<SnakesTypes>): VNode {
  const { arena, board, names, team, text, editing, onChange, onShow } = props;
  // An example may follow a snake other than its first, until the reader picks a side.
  const snake = team === 0 ? arena.selected.value ?? 0 : team;
  useLayoutEffect(() => () => {
    arena.selected.value = null;
    board.value = {};
  }, []);

  const move = useTellingMove(arena, snake);
  const frame = arena.frame.value;
  const program = frame?.scenario.programs[snake] ?? "";
  const cards = useMemo(() => visibleCards(program), [program]);
  const [picked, setPicked] = useState<number | null>(null);
  useEffect(() => setPicked(null), [move]);

  const isAhead = move?.tense === "next" && !arena.playing.value;
  const why = isAhead ? move.why : null;
  useEffect(() => {
    const laid = laidCard(why, cards, picked === null ? null : { index: picked });
    board.value = {
      ...why && explainedField(why, laid, frame!.picture),
      selected: snake,
      onPick(_, tapped): void {
        if (tapped === null) return;
        arena.selected.value = null;
        onShow(tapped);
      },
    };
  }, [why, picked, snake]);

  const lit = snake === team ? move?.why?.card ?? null : null;
  const line = <MoveLine {...{ move, snake, picked }} name={names[snake]} program={program} />;
  return editing && onChange
    ? <CompactEditor {...{ arena, team, text, onChange, lit }}>{line}</CompactEditor>
    : (
      <LiveCards {...{ text, lit, picked }} onPick={snake === team ? setPicked : undefined}>
        {line}
      </LiveCards>
    );
}
