// What the teacher's page was given, and the level that it marks against.
import * as v from "valibot";
import { levelChecksum } from "../../engine/levels/format.ts";
import { type Chat, likeliestLevel } from "../../engine/levels/gradebook.ts";
import type { Level } from "../../engine/levels/level.ts";
import { type StoredWork, storedWork } from "../../platform/store/stored_work.ts";
import type { SetLevel } from "./campaign_levels.ts";
import { storedLevelSchema } from "./kept_levels.ts";

export interface Marking {
  /** Null leaves it to the chat. */
  chosen: SetLevel | null;
  chat: string;
  /** Whether answers to other levels of the game are marked too. */
  anyLevel: boolean;
}

export const NO_MARKING: Marking = { chosen: null, chat: "", anyLevel: false };

const markingSchema = v.object({
  chosen: v.nullable(v.object({ level: storedLevelSchema, checksums: v.array(v.string()) })),
  chat: v.string(),
  anyLevel: v.boolean(),
});

export function storedMarking(): StoredWork<Marking> {
  return storedWork("homework/marking", markingSchema, NO_MARKING, {
    isWork: ({ chosen, chat }) => chosen !== null || chat.trim() !== "",
  });
}

/** A text field is slow past this, and so is storing it at every change. */
const LONG_CHAT = 100_000;

/** A long chat keeps only its links, with the line above each, which may name the sender. */
export function shortened(chat: string): string {
  if (chat.length <= LONG_CHAT) return chat;
  const lines = chat.split(/\r\n?|\n/);
  const startsLink = (line: string = ""): boolean => /pg\d+\./.test(line);
  // Mail wraps a link over lines that have no spaces in them, except perhaps the last.
  let mayGoOn = false;
  return lines.filter((line, index) => {
    const isKept = mayGoOn || startsLink(line) || startsLink(lines[index + 1]);
    mayGoOn = startsLink(line) || (mayGoOn && /^[>\s]*[\w.-]+\s*$/.test(line));
    return isKept;
  }).join("\n");
}

/** Whether an edit takes a whole link out of a chat, as pasting over it does. */
export function losesLinks(before: string, after: string): boolean {
  const endings = (chat: string): string[] => chat.match(/\.[0-9a-f]{8}\b/g) ?? [];
  const kept = new Set(endings(after));
  return endings(before).some((ending) => !kept.has(ending));
}

export function setLevel(level: Level): SetLevel {
  return { level, checksums: [levelChecksum(level)] };
}

/** The levels that are in the chat, and those of `known` that an answer in it names. */
export function levelsOf({ levels, answers }: Chat, known: readonly Level[]): Level[] {
  const named = new Set(answers.map(({ level }) => level));
  const all = [...known.filter((level) => named.has(levelChecksum(level))), ...levels];
  return [...new Map(all.map((level) => [levelChecksum(level), level])).values()];
}

export function levelToMark(
  chosen: SetLevel | null,
  levels: readonly Level[],
  { answers }: Chat,
): SetLevel | null {
  const likeliest = likeliestLevel(levels, answers);
  return chosen ?? (likeliest ? setLevel(likeliest) : null);
}
