import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Firings } from "../../../engine/snakes/types.ts";
import type { Inquiry } from "../../../services/snakes/inquiry.ts";
import { TABS } from "../../../services/snakes/tabs.ts";
import { useAnswer } from "../../arena/use_answer.ts";
import { SnakeEditor } from "../editor/snake_editor.tsx";
import { usePageUndo } from "../undo_keys.ts";

/** The editor, with what each card has done in the battle so far. */
export function CardsPanel({ inquiry }: { inquiry: Inquiry }): JSX.Element {
  const { arena, tab } = inquiry.workshop;
  const isOpen = tab.value === "" || tab.value === TABS.cards;
  usePageUndo(isOpen ? inquiry.doc : null);
  const answer = useAnswer(arena, "firings", isOpen ? { snake: 0 } : null);
  const firings = useSignal<Firings | null>(null);
  useEffect(() => void (firings.value = answer ?? null), [answer]);
  const deciding = useComputed(() =>
    arena.frame.value?.picture.moves.findLast(({ actor }) => actor === 0)?.card ?? null
  );
  // One element for good, so that a new count redraws that count and not the editor.
  const editor = useMemo(
    () => <SnakeEditor doc={inquiry.doc} activity={{ firings, deciding }} />,
    [],
  );

  const panel = useRef<HTMLDivElement>(null);
  const handovers = inquiry.handovers.value;
  useEffect(() => {
    if (handovers === 0) return;
    panel.current!.scrollIntoView({ block: "nearest" });
    panel.current!.querySelector<HTMLElement>(".card-strip [aria-pressed=true]")?.focus();
  }, [handovers]);
  return <div ref={panel}>{editor}</div>;
}
