import type { Ref, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EditorContent } from "./editor_props.ts";
import { Highlighted } from "./highlighted.tsx";

interface PlainEditorProps {
  content: EditorContent;
  field: Ref<HTMLTextAreaElement>;
  onFocus(): void;
}

/**
 * Stands in for CodeMirror at the same size: a clear text area over the coloured text. Being a
 * real field, it brings up a phone's keyboard on the first tap and keeps what is typed meanwhile.
 */
export function PlainEditor({ content, field, onFocus }: PlainEditorProps): VNode {
  const { text, label, highlight, lit, onChange } = content;
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);

  return (
    <div class="plain-editor">
      <div class="plain-editor-sheet">
        <pre aria-hidden="true"><Highlighted text={text} highlight={highlight} lit={lit} /></pre>
        <textarea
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
