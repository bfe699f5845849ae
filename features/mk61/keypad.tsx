import type { VNode } from "preact";
import { KEY_NAMES, type KeyName, LEGENDS } from "../../engine/mk61/keys.ts";
import { useStrings } from "../../platform/site_context.tsx";
import { caseStrings } from "./case_strings.ts";

interface KeypadProps {
  /** Without it the keys are read-only. */
  onKey?(key: KeyName): void;
  /** The unfinished sequence. The legends that could finish it stand out. */
  pending?: readonly KeyName[];
  /** Shown pressed, as when a keyboard or a game presses it. */
  lit?: KeyName | null;
}

type Legend = "f" | "k" | "letter";

/** Which of a key's legends the next press would use. */
function activeLegend(pending: readonly KeyName[]): Legend | undefined {
  const last = pending.at(-1);
  return last === "F" ? "f" : last === "K" ? "k" : last && "letter";
}

/** The 30 keys with their legends. */
export function Keypad({ onKey, pending = [], lit }: KeypadProps): VNode {
  const t = useStrings(caseStrings);
  const legend = activeLegend(pending);
  return (
    <div
      class="mk61-keypad"
      translate={false}
      role="group"
      aria-label={t.keys}
      data-legend={legend}
      inert={!onKey}
    >
      {KEY_NAMES.map((key) => {
        const { f, k, letter } = LEGENDS[key];
        const meaning = (legend && LEGENDS[key][legend]) ?? t.meanings[key];
        return (
          <button
            key={key}
            type="button"
            class="mk61-key"
            data-key={key}
            data-lit={key === lit}
            data-held={pending.includes(key)}
            title={t.meanings[key]}
            onMouseDown={releaseFocus}
            onClick={() => onKey?.(key)}
          >
            <span class="mk61-key-legends" aria-hidden="true">
              {f && <span data-legend="f">{legendOf(f)}</span>}
              {k && <span data-legend="k">{k}</span>}
            </span>
            <span class="mk61-key-cap">{faceOf(key)}</span>
            {letter && (
              <span class="mk61-key-letter" data-legend="letter" aria-hidden="true">{letter}</span>
            )}
            {meaning && <span class="visually-hidden">{meaning}</span>}
          </button>
        );
      })}
    </div>
  );
}

/** After a click, Enter and Space must reach the calculator, not the last button or the editor. */
function releaseFocus(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

function faceOf(key: KeyName): VNode | string {
  const { face } = LEGENDS[key];
  if (key !== "FWD" && key !== "BACK") return face;
  return (
    <span class="mk61-key-stacked">
      <span>{face.slice(2)}</span>
      {face.slice(0, 2)}
    </span>
  );
}

/** Few fonts have the raised letters. */
function legendOf(text: string): VNode | string {
  const raised = text.search(/[⁻ˣʸ]/);
  if (raised < 0) return text;
  return (
    <>
      {text.slice(0, raised)}
      <sup>{text.slice(raised).normalize("NFKC")}</sup>
    </>
  );
}
