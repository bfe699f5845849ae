import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { HILLS } from "../../content/hills/catalog.ts";
import { isProgram } from "../../engine/contest/entrant.ts";
import {
  BATTLE_GAME_IDS,
  type BattleGameId,
  GAME_IDS,
  type GameId,
  isBattleGame,
} from "../../engine/descriptors.ts";
import { decodeLink, findLinks, hasLink, programsOf } from "../../engine/links/mod.ts";
import type { Program } from "../../engine/program.ts";
import { readProgramFile } from "../../engine/program_file.ts";
import { gameOfFile } from "../../engine/program_names.ts";
import { SYNTAXES } from "../../engine/syntaxes.ts";
import { decodeText } from "../../engine/text/decode.ts";
import { BATTLE_VIEWS } from "../../features/games.ts";
import type { BuiltIn } from "../../platform/game_views.ts";
import type { Invocation } from "../command.ts";
import { Failure } from "../failure.ts";
import { shortName } from "../terminal.ts";
import { labelOf, readBytes } from "./bytes.ts";

export interface Loaded extends Program {
  /** What messages call it: its file, or its name in a link. */
  source: string;
}

/** An operand, with the bytes of its file if it names one. */
export interface Operand {
  text: string;
  bytes?: Uint8Array;
  /** The command goes on without it if it holds no program. */
  isOptional?: boolean;
}

const BUILT_IN = "builtin:";

export function isLink(operand: string): boolean {
  return (hasLink(operand) || /^https?:\/\//i.test(operand)) && !existsSync(operand);
}

export async function readOperand(text: string, { terminal }: Invocation): Promise<Operand> {
  const isFile = !text.startsWith(BUILT_IN) && !isLink(text);
  return { text, bytes: isFile ? await readBytes(text, terminal) : undefined };
}

/** With `leavesOutBadFiles`, the files that a folder stands for are optional. */
export async function readOperands(
  texts: string[],
  invocation: Invocation,
  { leavesOutBadFiles = false } = {},
): Promise<Operand[]> {
  const operands: Operand[] = [];
  for (const text of withoutFolders(texts)) {
    const isOptional = leavesOutBadFiles && !texts.includes(text);
    try {
      operands.push({ ...await readOperand(text, invocation), isOptional });
    } catch (failure) {
      leaveOut({ text, isOptional }, failure, invocation);
    }
  }
  return operands;
}

/** Reports why an optional operand is left out. Any other failure is thrown again. */
export function leaveOut(
  { isOptional }: Operand,
  failure: unknown,
  { terminal }: Invocation,
): void {
  if (!isOptional || !(failure instanceof Failure)) throw failure;
  terminal.say(`${failure.message} ${terminal.words.fileLeftOut}`);
}

/** A folder stands for the programs in it, since not every shell expands `*.aw`. */
export function withoutFolders(texts: string[]): string[] {
  return texts.flatMap((text) => {
    try {
      const files = readdirSync(text).filter(gameOfFile).sort();
      return files.length > 0 ? files.map((file) => join(text, file)) : text;
    } catch {
      return text;
    }
  });
}

/** The text of a file that starts as JSON does, which no program can. */
export function jsonIn({ bytes }: Operand): string | undefined {
  const text = bytes && decodeText(bytes);
  return text?.trimStart().startsWith("{") ? text : undefined;
}

/** The operand itself if it is a link, or the text of its file if that has links in it. */
export function linksIn({ text, bytes }: Operand): string | undefined {
  if (!bytes) return text.startsWith(BUILT_IN) ? undefined : text;
  const loose = gameOfFile(text) ? "" : decodeText(bytes);
  return hasLink(loose) ? loose : undefined;
}

/**
 * The programs that an operand stands for, mistakes and all. `likelyGame` is for one that does not
 * name its own.
 */
export function loadPrograms(
  { text, bytes }: Operand,
  invocation: Invocation,
  likelyGame?: GameId,
): Loaded[] {
  const { flags, terminal } = invocation;
  const source = labelOf(text);
  const named = flags.game ?? gameOfFile(text) ?? likelyGame;
  if (text.startsWith(BUILT_IN)) return [loadBuiltIn(text, named, invocation)];
  const links = linksIn({ text, bytes });
  if (!bytes || links) return linkedPrograms(links ?? text, source, invocation);
  const game = named ?? onlyGameOf(decodeText(bytes));
  const read = readProgramFile(source, bytes, game);
  if (!game) {
    const [problem] = read.diagnostics;
    throw new Failure(`${source}: ${terminal.word(problem)} ${terminal.words.useGameFlag}`);
  }
  return [{ ...terminal.expect(read, source), source }];
}

/** The game of a text whose file does not say, if it is a program in just one of them. */
function onlyGameOf(text: string): GameId | undefined {
  const games = GAME_IDS.filter((game) => isProgram(SYNTAXES[game], text));
  return games.length === 1 ? games[0] : undefined;
}

/** One bad link in a chat is reported, and does not stop the others. */
function linkedPrograms(text: string, source: string, { terminal }: Invocation): Loaded[] {
  const links = findLinks(text);
  if (!links.some(({ ok }) => ok)) terminal.expect(decodeLink(text), source);
  const seen = new Set<string>();
  return links.flatMap((link, index) => {
    if (link.ok) {
      // A reply in a chat quotes the link that it answers.
      const key = JSON.stringify(link.value);
      return !seen.has(key) && seen.add(key) ? programsOf(link.value) : [];
    }
    const { severities } = terminal.words;
    terminal.say(
      `${source} #${index + 1}: ${severities.warning}: ${terminal.word(link.diagnostics[0])}`,
    );
    return [];
  }).map((program) => {
    const name = program.name.trim() || program.game;
    return { ...program, name, source: shortName(name) };
  });
}

/** The main hill's, which the game's views have, and then those of its other hills. */
function builtInsOf(game: BattleGameId): BuiltIn[] {
  const [, ...others] = HILLS.filter(({ conditions }) => conditions.game === game);
  return [...BATTLE_VIEWS[game].builtIns, ...others.flatMap(({ bots }) => bots.toReversed())];
}

function loadBuiltIn(
  source: string,
  game: GameId | undefined,
  { terminal: { lang, words } }: Invocation,
): Loaded {
  const games = game && isBattleGame(game) ? [game] : BATTLE_GAME_IDS;
  const all = games.flatMap((game) => builtInsOf(game).map((builtIn) => ({ game, ...builtIn })));
  const [found, another] = all.filter(({ id }) => BUILT_IN + id === source.toLowerCase());
  if (another) throw new Failure(`${source}: ${words.ambiguousBuiltIn}`);
  if (!found) {
    throw new Failure(`${source}: ${words.noBuiltIn(all.map(({ id }) => id).join(", "))}`);
  }
  return { game: found.game, name: found.name[lang], text: found.text[lang], source };
}
