// A bot as a new file of a hill's folder, and GitHub's page that proposes the file.
import type { Syntax } from "../../engine/contest/game.ts";
import { DESCRIPTORS } from "../../engine/descriptors.ts";
import { unwrap } from "../../engine/diagnostic.ts";
import type { Ladder } from "./ladder.ts";

/** The build's `REPOSITORY`. Undefined if it is not set. */
export function readRepository(value: string | undefined): string | undefined {
  if (!value) return undefined;
  if (/^[\w-]+\/[\w.-]+$/.test(value)) return value;
  throw new Error(`REPOSITORY is "${value}", but must be like owner/name`);
}

export interface Entry {
  name: string;
  author: string;
  about: string;
  /** It must have no mistakes. */
  text: string;
}

const HEADER_KEYS = ["name", "author", "about"] as const;

/** The file's text, with the header that `site/hill_folders.ts` reads in place of any that it had. */
export function entryText(entry: Entry, syntax: Syntax<unknown>): string {
  const program = unwrap(syntax.parse(entry.text));
  // A program with a passport has these lines as its own. In any other they are comments.
  const hasPassport = "author" in Object(program);
  const header = HEADER_KEYS.map((key) =>
    `${hasPassport ? "" : "* "}${key}: ${entry[key].replace(/[\s\p{Cc}]+/gu, " ").trim()}`
  );
  const body = hasPassport ? syntax.print(program) : entry.text;
  const oldHeader = hasPassport ? /^(name|author|about):/ : /^\* *(name|author|about):/;
  const lines = body.trimEnd().split(/\r\n?|\n/).filter((line) => !oldHeader.test(line));
  return `${[...header, ...lines].join("\n")}\n`;
}

/** The file's path in the repository. Its stem becomes the bot's id, which must be new to the game. */
export function entryPath(
  { id, conditions: { game } }: Ladder,
  name: string,
  takenIds: readonly string[],
): string {
  const stem = name.normalize().toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "bot";
  let free = stem;
  for (let copy = 2; takenIds.includes(free); copy++) free = `${stem}-${copy}`;
  return `content/hills/${id}/${free}${DESCRIPTORS[game].fileEndings[0]}`;
}

/** Servers commonly refuse an address of 8 KB, and signing in encodes this one a second time. */
const LONGEST_URL = 4500;

/** Where the text does not fit, the page opens with an empty file, and the text has to be pasted. */
export function newFileUrl(
  repository: string,
  filename: string,
  value: string,
): { url: string; hasText: boolean } {
  const withQuery = (query: Record<string, string>): string =>
    `https://github.com/${repository}/new/main?${new URLSearchParams(query)}`;
  const whole = withQuery({ filename, value });
  const hasText = whole.length <= LONGEST_URL;
  return { url: hasText ? whole : withQuery({ filename }), hasText };
}
