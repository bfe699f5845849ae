import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Explanation, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { TeamMark } from "../../../platform/ui/team_mark.tsx";
import type { ExampleSourceProps } from "../../manual/example/kit.ts";
import { describeMove, describeVerdict } from "../debugger/move_description.ts";
import { explainedField, placedCard, visibleCards } from "../debugger/placed_card.ts";
import { snakesDebuggerStrings } from "../debugger/strings.ts";
import { useSnakeDocument } from "../editor/snake_document.ts";
import { useLiveEditor } from "../editor/snake_editor.tsx";
import { isStillLocked } from "../locks.ts";
import { CardList, cardListStrings } from "./card_list.tsx";

/** An example's cards, to read or to edit, with the deciding one lit and placed on the field. */
export function ExampleSource(props: ExampleSourceProps<SnakesTypes>): VNode {
  const { arena, board, names, team, text, editing, onChange, onShow } = props;
  // An example may follow a snake other than its first, until the reader picks a side.
  const snake = team === 0 ? arena.selected.value ?? 0 : team;
  useLayoutEffect(() => () => {
    arena.selected.value = null;
    board.value = {};
  }, []);

  const move = useExplainedMove(arena, snake);
  const frame = arena.frame.value;
  const program = frame?.scenario.programs[snake] ?? "";
  const cards = useMemo(() => visibleCards(program), [program]);
  const [picked, setPicked] = useState<number | null>(null);
  useEffect(() => setPicked(null), [move]);

  const isAhead = move?.tense === "next" && !arena.playing.value;
  const why = isAhead ? move.why : null;
  useEffect(() => {
    const placed = placedCard(why, cards, picked === null ? null : { index: picked });
    board.value = {
      ...why && explainedField(why, placed, frame!.picture),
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

interface ExplainedMove {
  tense: "last" | "next";
  /** Null if the snake has no such move. */
  why: Explanation | null;
}

/**
 * At a pause, the move to come, whose card fits the field as it is shown. While the battle plays
 * and once it is over, the move just made. The old answer stays until the new one comes.
 */
function useExplainedMove(arena: Arena<SnakesTypes>, snake: number): ExplainedMove | undefined {
  const tense = arena.playing.value || arena.frame.value?.ending ? "last" : "next";
  const why = useAnswer(arena, "why", { snake, move: tense });
  const latest = useRef<ExplainedMove>();
  if (why !== undefined && why !== latest.current?.why) latest.current = { tense, why };
  return latest.current;
}

interface MoveLineProps {
  move: ExplainedMove | undefined;
  snake: number;
  name: string;
  program: string;
  /** A card to describe in place of the move. */
  picked: number | null;
}

function MoveLine({ move, snake, name, program, picked }: MoveLineProps): VNode {
  const t = useStrings(snakesDebuggerStrings);
  const { stepHint } = useStrings(cardListStrings);
  const { lang } = useSite();
  if (!move) return <p class="move-line" data-hint={stepHint} />;
  const { why, tense } = move;
  const verdict = picked === null ? undefined : why?.verdicts[picked];
  const { headline, detail } = !why
    ? { headline: "", detail: tense === "next" ? t.noMove.next : t.noMoveToShow }
    : verdict
    ? { headline: `${t.card(picked! + 1)}.`, detail: describeVerdict(verdict, why.legal, lang) }
    : describeMove(why, tense, lang, isStillLocked(program));
  return (
    <p class="move-line" aria-live={tense === "next" ? "polite" : "off"}>
      <TeamMark team={snake} /> <span class="visually-hidden">{name}:</span> <b>{headline}</b>{" "}
      {detail}
    </p>
  );
}

interface LiveCardsProps {
  text: string;
  /** The card that decides. */
  lit: number | null;
  picked: number | null;
  /** Absent while another snake's move is explained. */
  onPick?(index: number | null): void;
  children: ComponentChildren;
}

/** The listing in its old place and size. Pressing a card shows its verdict. */
function LiveCards({ text, lit, picked, onPick, children }: LiveCardsProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Not `scrollIntoView`, which would move the page too.
    const card = box.current!.querySelector<HTMLElement>("[data-lit=true]");
    const line = box.current!.querySelector<HTMLElement>(".move-line")!;
    if (!card) return;
    const { scrollTop, clientHeight } = box.current!;
    const least = card.offsetTop + card.offsetHeight - clientHeight;
    box.current!.scrollTop = Math.min(
      Math.max(scrollTop, least),
      card.offsetTop - line.offsetHeight,
    );
  }, [lit]);

  const wrap = (entry: VNode, index: number): VNode => (
    <button
      type="button"
      data-lit={index === lit}
      aria-pressed={index === picked}
      disabled={!onPick}
      onClick={() => onPick!(index === picked ? null : index)}
    >
      {entry}
    </button>
  );
  return (
    <div ref={box} class="example-listing" tabIndex={0}>
      <div class="card-listing">
        {children}
        <CardList text={text} wrap={wrap} />
      </div>
    </div>
  );
}

interface CompactEditorProps {
  arena: Arena<SnakesTypes>;
  team: number;
  text: string;
  onChange(text: string): void;
  /** The card that decides. */
  lit: number | null;
  children: ComponentChildren;
}

function CompactEditor(props: CompactEditorProps): VNode {
  const { arena, team, text, onChange, lit, children } = props;
  const doc = useSnakeDocument(text, onChange);
  return (
    <div class="compact-editor">
      {children}
      {useLiveEditor(doc, { arena, snake: team, lit, compact: true })}
    </div>
  );
}
