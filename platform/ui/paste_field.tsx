import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface PasteAreaProps {
  label: string;
  text: string;
  onInput(text: string): void;
}

/** A box for links and programs, which the browser must not correct. */
export function PasteArea({ label, text, onInput }: PasteAreaProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <textarea
        class="paste-field"
        rows={4}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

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
      <PasteArea label={label} text={text} onInput={setText} />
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
