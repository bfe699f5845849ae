import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Firings, SnakesTypes } from "../../../engine/snakes/types.ts";
import type { Arena } from "../../../platform/arena/arena.ts";
import { useAnswer } from "../../../platform/arena/use_answer.ts";
import type { SnakeDocument } from "./snake_document.ts";
import { SnakeEditor } from "./snake_editor.tsx";

interface Battle {
  arena: Arena<SnakesTypes>;
  /** Null while the editor is out of sight. */
  snake: number | null;
  /** The card that decides. */
  lit: number | null;
  compact?: boolean;
}

/**
 * The editor, with what each card has done in the battle so far. It is one element for good, so
 * that a new count redraws that count and not the editor.
 */
export function useLiveEditor(doc: SnakeDocument, { arena, snake, lit, compact }: Battle): VNode {
  const answer = useAnswer(arena, "firings", snake === null ? null : { snake });
  const firings = useSignal<Firings | null>(null);
  const deciding = useSignal(lit);
  useEffect(() => void (firings.value = answer ?? null), [answer]);
  useEffect(() => void (deciding.value = lit), [lit]);
  return useMemo(
    () => <SnakeEditor doc={doc} compact={compact} activity={{ firings, deciding }} />,
    [doc],
  );
}
