import { useRef } from "preact/hooks";
import type { EditorContent } from "../../platform/editor/editor_props.ts";
import type { Draft } from "../library/draft.ts";

type DraftText = Pick<EditorContent, "text" | "onChange" | "documentId">;

/** The draft, for an editor. Another bot is another document, so Undo never mixes two of them. */
export function useDraftText(draft: Draft): DraftText {
  const name = draft.name.value;
  const text = draft.text.value;
  const { current: seen } = useRef({ name, text, opened: 0 });
  if (name !== seen.name && text !== seen.text) seen.opened++;
  Object.assign(seen, { name, text });
  return {
    text,
    documentId: `draft ${seen.opened}`,
    // A first edit saves a copy, perhaps under a new name, and is still the same document.
    onChange: (typed) => draft.edit(seen.text = typed),
  };
}
