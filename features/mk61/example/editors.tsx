import type { VNode } from "preact";
import type { Diagnostic, Span } from "../../../engine/diagnostic.ts";
import { type KeyName, LEGENDS } from "../../../engine/mk61/keys.ts";
import { CodeEditor } from "../../../platform/editor/code_editor.tsx";
import { wordProblems } from "../../../platform/editor/problems.ts";
import { useSite, useStrings } from "../../../platform/site_context.tsx";
import { mk61Wording } from "../diagnostics.ts";
import { Keypad } from "../keypad.tsx";
import { ListingEditor } from "../listing_editor.tsx";
import { mk61ExampleStrings } from "./strings.ts";

interface EditorProps {
  text: string;
  onChange(text: string): void;
}

type CheckedProps = EditorProps & { diagnostics: Diagnostic[] };

export function ProgramEditor(props: CheckedProps & { lit: Span | null }): VNode {
  return <ListingEditor {...props} label={useStrings(mk61ExampleStrings).listing} wake="touch" />;
}

export function KeysEditor({ text, onChange, diagnostics }: CheckedProps): VNode {
  const { lang } = useSite();
  return (
    <CodeEditor
      label={useStrings(mk61ExampleStrings).keys}
      text={text}
      onChange={onChange}
      problems={wordProblems(mk61Wording, diagnostics, lang)}
      wake="touch"
    />
  );
}

/** The real keys. Each one pressed joins the end of the text. */
export function TypingKeypad(
  { text, onChange, pending }: EditorProps & { pending: KeyName[] },
): VNode {
  const type = (key: KeyName): void => {
    const isDigit = /^[\d.]$/.test(key);
    const joinsNumber = isDigit && /(^|\s)[\d.]+$/.test(text);
    const gap = joinsNumber || /(^|\s)$/.test(text) ? "" : " ";
    onChange(text + gap + (isDigit ? key : LEGENDS[key].face));
  };
  return <Keypad onKey={type} pending={pending} />;
}
