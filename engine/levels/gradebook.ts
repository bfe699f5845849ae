// A class's answers to one level: finding them in a chat, choosing which count, and the table of
// results. The teacher's page and the command line share it. It imports no engine.
import { authorIn, authorKey, behaviourOf, twinNumbers } from "../contest/entrant.ts";
import { MAX_ENTRANTS } from "../contest/tournament/plan.ts";
import { accept, type Diagnostic, error, isError, type Parsed, refuse } from "../diagnostic.ts";
import { groupBy } from "../group_by.ts";
import { finish, type Job } from "../job.ts";
import { scan } from "../links/codec.ts";
import {
  findLinksInSlices,
  fragmentsIn,
  hasLink,
  type LinkPayload,
  programsOf,
} from "../links/mod.ts";
import type { Program } from "../program.ts";
import { SYNTAXES } from "../syntaxes.ts";
import { printCsv, textCell } from "../text/csv.ts";
import { positionAt, splitLines } from "../text/lines.ts";
import { decodeLevelLink, levelChecksum, looksLikeLevelFile, parseLevelFile } from "./format.ts";
import { type Grade, isBattleLevel, isOverCap, type Level, neededTrials } from "./level.ts";

export interface Answer extends Program {
  /** The checksum of the level that it was handed in for. */
  level?: string;
  /** It came in a battle's link, and not as the first side. */
  isOpponent?: boolean;
}

/** A link or an answer that is left out. */
export interface Skipped {
  /** Its author or name. For a link that cannot be read, the words before it in the chat. */
  from: string;
  reason: Diagnostic;
}

export interface Chat {
  /** Oldest first. A link that is repeated is here once. */
  answers: Answer[];
  /** In the chat's order. They have passed `readLevel`, but not `checkLevel`. */
  levels: Level[];
  damaged: Skipped[];
}

const QUOTED_LINE = /^[ \t]*>.*$/gm;

export function readChat(text: string): Chat {
  return finish(readChatInSlices(text));
}

/** The same as a job. */
export function* readChatInSlices(text: string): Job<Chat> {
  const links = yield* findLinksInSlices(text);
  const [candidates, fragments] = [scan(text), fragmentsIn(text)];
  const levels = new Map<string, Level>();
  const damaged: Skipped[] = [];
  for (const [index, link] of links.entries()) {
    if (link.ok) continue;
    const isLevel = link.diagnostics[0].code === "link.level";
    const read = isLevel ? decodeLevelLink(fragments[index]) : link;
    if (read.ok) levels.set(levelChecksum(read.value), read.value);
    else {
      const before = candidates[index - 1]?.rest.replace(/^\S*/, "") ?? text.split(/#?pg\d+\./)[0];
      damaged.push({ from: wordsBeforeLink(before), reason: read.diagnostics[0] });
    }
  }

  // A link that is sent again becomes the latest. One that a reply only quotes does not.
  const payloads = new Map<string, LinkPayload>();
  for (const link of [...links, ...yield* findLinksInSlices(text.replace(QUOTED_LINE, ""))]) {
    if (!link.ok) continue;
    const key = JSON.stringify(link.value);
    payloads.delete(key);
    payloads.set(key, link.value);
  }
  return {
    answers: [...payloads.values()].flatMap(answersIn),
    levels: [...levels.values()],
    damaged,
  };
}

/** Of several levels, the one that the latest answer names. Failing that, the last. */
export function likeliestLevel(
  levels: readonly Level[],
  answers: readonly Answer[],
): Level | undefined {
  const named = answers.map(({ level }) => level);
  const byChecksum = new Map(levels.map((level) => [levelChecksum(level), level]));
  return byChecksum.get(named.findLast((sum) => sum && byChecksum.has(sum)) ?? "") ?? levels.at(-1);
}

/** The level in the text of its file, in its link, or in a chat. */
export function findLevelIn(text: string): Parsed<Level> {
  if (looksLikeLevelFile(text)) return parseLevelFile(text);
  const { levels, answers } = readChat(text);
  const level = likeliestLevel(levels, answers);
  if (level) return accept(level);
  return hasLink(text) ? decodeLevelLink(text) : refuse(error("level.not-a-level"));
}

const SHOWN_BEFORE_LINK = 80;

/** Chats put the sender's name on the link's line, or on the line above. */
function wordsBeforeLink(before: string): string {
  const line = before.slice(-1000).replace(/(https?:\/\/|\/)\S*$/, "").trim().split(/[\r\n]/).at(
    -1,
  )!;
  return [...line.trim()].slice(0, SHOWN_BEFORE_LINK).join("");
}

function answersIn(payload: LinkPayload): Answer[] {
  const level = payload.kind === "program" ? payload.level : undefined;
  return programsOf(payload).map((program, team) => ({ ...program, level, isOpponent: team > 0 }));
}

/** An answer that counts. */
export interface Entry {
  name: string;
  author: string | null;
  text: string;
  /** How many different texts its author sent. */
  versions: number;
  /** Identical programs share a number, from 1. */
  twins: number | null;
  /** It is the level's starting text, which makes it nobody's twin. */
  isUnchanged: boolean;
}

export interface EntryRules {
  /** The level's checksums: one for each of its languages. Null takes answers to any level. */
  checksums: readonly string[] | null;
  /** Texts that anyone may have begun from. An author named in one of them is no pupil. */
  samples: readonly string[];
}

/** Each author's latest answer to this level, and every answer that has no author. */
export function chooseEntries(
  level: Level,
  answers: readonly Answer[],
  { checksums, samples }: EntryRules,
): Parsed<{ entries: Entry[]; skipped: Skipped[] }> {
  const opponents = isBattleLevel(level) ? level.opponents.map(({ text }) => text) : [];
  const syntax = SYNTAXES[level.game];
  const borrowed = new Set(
    [level.start, ...opponents, ...samples].map((text) => authorKey(authorIn(text, syntax))),
  );
  const authorOf = ({ author = "", text }: Answer): string | null => {
    if (authorKey(author)) return author;
    const named = authorIn(text, syntax);
    return authorKey(named) && !borrowed.has(authorKey(named)) ? named : null;
  };

  const skipped: Skipped[] = [];
  const fitting: Pick<Entry, "name" | "author" | "text">[] = [];
  for (const answer of answers) {
    const { game, name, text } = answer;
    if (answer.isOpponent && opponents.includes(text)) continue;
    const isForOther = answer.level !== undefined && checksums?.includes(answer.level) === false;
    const code = game !== level.game ? "file.other-game" : isForOther && "homework.other-level";
    if (code) skipped.push({ from: answer.author || name, reason: error(code) });
    else fitting.push({ name, author: authorOf(answer), text });
  }

  const byAuthor = groupBy(fitting, (one) => one.author === null ? one : authorKey(one.author));
  if (byAuthor.size > MAX_ENTRANTS) {
    return refuse(error("homework.too-many", { count: byAuthor.size, limit: MAX_ENTRANTS }));
  }
  const latest = [...byAuthor.values()].map((sent) => ({
    ...sent.at(-1)!,
    versions: new Set(sent.map(({ text }) => text)).size,
  }));
  return accept({ entries: withTwins(level, latest), skipped });
}

function withTwins(level: Level, entries: Omit<Entry, "twins" | "isUnchanged">[]): Entry[] {
  const syntax = SYNTAXES[level.game];
  const start = behaviourOf(level.start, syntax);
  const twins = twinNumbers(entries.map(({ text }) => text), syntax, level.start);
  return entries.map((entry, index) => ({
    ...entry,
    twins: twins[index],
    isUnchanged: behaviourOf(entry.text, syntax) === start,
  }));
}

/** Why a program did not pass. */
export type Fault =
  | { kind: "mistake"; line: number; mistake: Diagnostic }
  | { kind: "size"; size: number; cap: number }
  /** The first trial that failed, from 0. */
  | { kind: "trial"; trial: number; missed: Diagnostic; passedTrials: number };

export interface Mark {
  passed: boolean;
  /** From 0 to 3. */
  stars: number;
  /** Null for a text with mistakes. */
  size: number | null;
  time: number | null;
  /** Empty if it passed. */
  faults: Fault[];
}

export type Row = Entry & Mark;

/** Sums up what `gradeProgram` gave for a text. */
export function markOf(level: Level, text: string, graded: Parsed<Grade>): Mark {
  if (!graded.ok) {
    const mistake = graded.diagnostics.find(isError)!;
    const { line } = positionAt(splitLines(text), mistake.span?.from ?? 0);
    const faults: Fault[] = [{ kind: "mistake", line, mistake }];
    return { passed: false, stars: 0, size: null, time: null, faults };
  }
  const { passed, stars, size, time, trials } = graded.value;
  const faults: Fault[] = [];
  const passedTrials = trials.filter(({ missed }) => !missed).length;
  if (passedTrials < neededTrials(level)) {
    const trial = trials.findIndex(({ missed }) => missed);
    faults.push({ kind: "trial", trial, missed: trials[trial].missed!, passedTrials });
  }
  if (isOverCap(level, size)) faults.push({ kind: "size", size, cap: level.cap! });
  return { passed, stars: stars.length, size, time, faults };
}

const COLUMNS = [
  ...["author", "name", "passed", "stars", "size", "time"],
  ...["versions", "twins", "unchanged", "reason"],
];

export function printGradebookCsv(rows: readonly Row[], reasonOf: (row: Row) => string): string {
  const text = (cell: string | null): string => cell ? textCell(cell) : "";
  return printCsv([
    COLUMNS,
    ...rows.map((row) => [
      text(row.author),
      text(row.name),
      Number(row.passed),
      row.stars,
      row.size ?? "",
      row.time ?? "",
      row.versions,
      row.twins ?? "",
      Number(row.isUnchanged),
      text(reasonOf(row)),
    ]),
  ]);
}
