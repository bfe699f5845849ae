/** What stands after one `#pg<version>.` in a text, up to the next. */
export interface Candidate {
  version: number;
  rest: string;
}

const MARKER = /#\s*p\s*g\s*(\d{1,6})\s*\./;

/** Every place in a text where a link's fragment starts. A lone fragment needs no `#`. */
export function scan(text: string): Candidate[] {
  const [, ...parts] = `#${tidy(text)}`.split(MARKER);
  const candidates: Candidate[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    candidates.push({ version: Number(parts[index]), rest: parts[index + 1] });
  }
  return candidates;
}

/** Undoes what mail, chats and redirects do to a link: escapes, quoting and invisible marks. */
function tidy(text: string): string {
  return percentDecode(percentDecode(text))
    .replace(/[\p{Cf}\\]/gu, "")
    .replace(/^[> \t]+/gm, "");
}

function percentDecode(text: string): string {
  const decoder = new TextDecoder();
  return text.replace(/(?:%[0-9a-f]{2}){1,4096}/gi, (run) => {
    const bytes = Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return decoder.decode(bytes);
  });
}
