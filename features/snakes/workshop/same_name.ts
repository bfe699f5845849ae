import { effect, untracked } from "@preact/signals";
import type { Draft } from "../../library/draft.ts";
import type { SnakeDocument } from "../editor/snake_document.ts";
import { isStillLocked } from "../locks.ts";

/**
 * A snake has a name in the library and one in its passport. Changing either changes the other,
 * until the returned function is called. Opening a snake changes neither.
 */
export function keepSameName(draft: Draft, doc: SnakeDocument): () => void {
  const read = () => ({
    opening: doc.openings.value,
    passport: doc.snake.value.name.trim(),
    name: draft.name.value,
    id: draft.saved.value?.id,
  });
  let before = untracked(read);
  return effect(() => {
    const [was, now] = [before, before = read()];
    const text = doc.text.peek();
    const isSameSnake = was.opening === now.opening && text === draft.text.peek() &&
      (was.id ?? now.id) === now.id;
    if (!isSameSnake || !now.passport || now.passport === now.name) return;
    // A name that changed together with the text would be taken for another snake.
    if (now.passport !== was.passport) queueMicrotask(() => draft.rename(now.passport));
    else if (now.name !== was.name && doc.parsed.peek().ok && !isStillLocked(text)) {
      doc.editPassport({ name: now.name });
    }
  });
}
