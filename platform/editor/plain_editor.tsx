import type { RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { EditorContent } from "./editor_props.ts";
import { Highlighted } from "./highlighted.tsx";
import type { Highlighter } from "./tokens.ts";

/** Only this much is coloured. The rest of a long text would take seconds on a phone. */
const COLOURED = { from: 0, to: 5000 };

interface PlainEditorProps {
  content: EditorContent;
  field: RefObject<HTMLTextAreaElement>;
  onFocus(): void;
}

/**
 * Stands in for CodeMirror at the same size: a clear text area over the coloured text. Being a
 * real field, it brings up a phone's keyboard on the first tap and keeps what is typed meanwhile.
 */
export function PlainEditor({ content, field, onFocus }: PlainEditorProps): VNode {
  const { text, label, highlight, lit, documentId, onChange } = content;
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  // The browser's undo history goes only with its text area, so each document gets a new one.
  const hadFocus = field.current?.matches(":focus");
  useLayoutEffect(() => {
    if (hadFocus) field.current!.focus({ preventScroll: true });
  }, [documentId]);
  const colour: Highlighter = (text) => highlight?.(text, COLOURED) ?? [];

  return (
    <div class="plain-editor">
      <div class="plain-editor-sheet">
        <pre aria-hidden="true"><Highlighted text={text} highlight={colour} lit={lit} /></pre>
        <textarea
          key={documentId}
          ref={field}
          aria-label={label}
          value={text}
          readOnly={!hydrated || !onChange}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          onFocus={onFocus}
          onInput={(event) => onChange?.(event.currentTarget.value)}
        />
      </div>
    </div>
  );
}
