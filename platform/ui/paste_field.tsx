import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface PasteFieldProps {
  label: string;
  /** The button's words. */
  action: string;
  initial?: string;
  onSubmit(text: string): void;
}

export function PasteField({ label, action, initial = "", onSubmit }: PasteFieldProps): VNode {
  const [text, setText] = useState(initial);
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <textarea
          class="paste-field"
          rows={4}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button
        type="button"
        class="button primary"
        disabled={text.trim() === ""}
        onClick={() => onSubmit(text)}
      >
        {action}
      </button>
    </>
  );
}
