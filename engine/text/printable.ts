// Users' text where nothing renders it for us: a terminal, or a file that may be shown in one.
// It must not move the cursor, recolour the screen or reverse what follows it.

const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;

/** The controls that separate words in a program. DOS ends a file with Ctrl-Z. */
const BLANKS = "\t\n\v\f\r\x1A";

function replacementFor(control: string): string {
  return BLANKS.includes(control) ? " " : "\uFFFD";
}

export function printableLine(text: string): string {
  return text.replace(CONTROLS, replacementFor);
}

/** Keeps lines and tabs, so that a program means the same. */
export function printableText(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n")
    .replace(CONTROLS, (control) => "\t\r\n".includes(control) ? control : replacementFor(control));
}

/** The same JSON, or JSON Lines, with the controls escaped that `JSON.stringify` leaves raw. */
export function printableJson(json: string): string {
  return json.replace(
    CONTROLS,
    (control) =>
      control < " " ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
