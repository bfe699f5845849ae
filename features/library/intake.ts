// Sorts out whatever is picked, dropped or pasted. It holds every parser, so load it lazily.
import { isProgram } from "../../engine/contest/entrant.ts";
import {
  decodeHillLink,
  hillInFile,
  looksLikeHillFile,
} from "../../engine/contest/tournament/files.ts";
import type { Hill } from "../../engine/contest/tournament/tournament.ts";
import { GAME_IDS, type GameId } from "../../engine/descriptors.ts";
import { accept, error, type Parsed, refuse } from "../../engine/diagnostic.ts";
import type { Job } from "../../engine/job.ts";
import { decodeLevelLink, looksLikeLevelFile, parseLevelFile } from "../../engine/levels/format.ts";
import type { Level } from "../../engine/levels/level.ts";
import {
  findLinksInSlices,
  fragmentsIn,
  hasLink,
  type LinkPayload,
  programsOf,
} from "../../engine/links/mod.ts";
import type { NamedText, Program } from "../../engine/program.ts";
import { gameOfFile, ownName } from "../../engine/program_names.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import { oversizeError, oversizeFileError } from "../../engine/text/size.ts";
import { inSlices, pauseIfDue } from "../../platform/slices.ts";
import { isHillLink, isLevelLink } from "../links/links.ts";
import { type Backup, looksLikeBackup, parseBackup } from "./backup/format.ts";

interface LevelArrival {
  kind: "level";
  level: Level;
}

interface HillArrival {
  kind: "hill";
  hill: Hill;
}

type Linked = Parsed<LinkPayload | LevelArrival | HillArrival>;

export type Arrival =
  | { kind: "program"; program: Program }
  | { kind: "links"; links: Linked[] }
  | LevelArrival
  | HillArrival
  | { kind: "backup"; backup: Backup }
  /** Text that no one game's parser accepts. It may be a program with a mistake in it. */
  | { kind: "unsorted"; program: NamedText };

export async function sortFile(file: File): Promise<Parsed<Arrival>> {
  const tooLarge = oversizeFileError(file.size);
  if (tooLarge) return refuse(tooLarge);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse(error("file.unreadable"));
  const bytes = new Uint8Array(buffer);
  if (!gameOfFile(file.name)) {
    return inSlices(sortText(file.name.replace(/(?<=.)\.\w+$/, ""), await decodeFile(bytes)));
  }
  const { readProgramFile } = await import("../../engine/program_file.ts");
  await pauseIfDue();
  const read = readProgramFile(file.name, bytes);
  return read.ok ? accept({ kind: "program", program: read.value }) : read;
}

/** What a file in another encoding has when it is read as UTF-8. */
// deno-lint-ignore no-control-regex
const MISREAD = /[\0-\x08\uFFFD]/;

/** Backups and hills are saved as UTF-8, and the detector would freeze a phone for a second on one. */
export async function decodeFile(bytes: Uint8Array): Promise<string> {
  const text = new TextDecoder().decode(bytes);
  if (!MISREAD.test(text)) return text;
  return (await import("../../engine/text/decode.ts")).decodeText(bytes);
}

/** `name` serves if the text brings none of its own. */
export function* sortText(name: string, given: string): Job<Parsed<Arrival>> {
  const text = unfenced(given);
  if (text.trim() === "") return refuse(error("file.empty"));
  if (text.includes("\0")) return refuse(error("file.not-text"));
  if (looksLikeBackup(text)) {
    const read = yield* parseBackup(text);
    return read.ok ? accept({ kind: "backup", backup: read.value }, read.diagnostics) : read;
  }
  if (looksLikeLevelFile(text)) return asArrival(parseLevelFile(text));
  if (looksLikeHillFile(text)) return asHillArrival(yield* hillInFile(text));
  const games = gamesOf(text);
  if (games.length === 1) {
    const [game] = games;
    return accept({ kind: "program", program: { game, name: ownName(game, text) || name, text } });
  }
  if (hasLink(text)) return accept({ kind: "links", links: yield* linksIn(text) });
  if (/^\s*\{\s*"/.test(text)) {
    return refuse(error("backup.not-a-backup"));
  }
  const tooLong = oversizeError(text);
  return tooLong ? refuse(tooLong) : accept({ kind: "unsorted", program: { name, text } });
}

function asArrival(read: Parsed<Level>): Parsed<LevelArrival> {
  return read.ok ? accept({ kind: "level", level: read.value }) : read;
}

function asHillArrival(read: Parsed<Hill>): Parsed<HillArrival> {
  return read.ok ? accept({ kind: "hill", hill: read.value }) : read;
}

function* linksIn(text: string): Job<Linked[]> {
  const fragments = fragmentsIn(text);
  return (yield* findLinksInSlices(text)).map((link, index) => {
    if (isHillLink(link)) return asHillArrival(decodeHillLink(fragments[index]));
    return isLevelLink(link) ? asArrival(decodeLevelLink(fragments[index])) : link;
  });
}

/** The programs that links hold. A level's opponents and a hill's entrants are not among them. */
export function linkedPrograms(links: Linked[]): Program[] {
  return links.flatMap((link) =>
    link.ok && link.value.kind !== "level" && link.value.kind !== "hill"
      ? programsOf(link.value)
      : []
  );
}

/** Chats and forums put code between lines of three backticks. */
export function unfenced(text: string): string {
  const trimmed = text.trim();
  const isFenced = /^```\w*\r?\n/.test(trimmed) && trimmed.endsWith("```");
  return isFenced ? trimmed.slice(trimmed.indexOf("\n") + 1, -3) : text;
}

/** A comment may mention a link, but a numbered list of links is no calculator listing. */
function gamesOf(text: string): GameId[] {
  const games = GAME_IDS.filter((game) => isProgram(SYNTAXES[game], text));
  if (games.length === 0 || !hasLink(text)) return games;
  const otherLines = text.split(/[\r\n]/).filter((line) => !hasLink(line)).join("\n");
  return games.filter((game) => isProgram(SYNTAXES[game], otherLines));
}
