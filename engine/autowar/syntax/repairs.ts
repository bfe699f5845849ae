// Guesses at what was meant by a word that has an error or a misleading name.
import { type Diagnostic, error, type Fix, isError } from "../../diagnostic.ts";
import { nearestNames } from "../../text/spelling.ts";
import { COMMANDS, isLetter, type Letter, SENSORS } from "../commands.ts";
import {
  isLabelName,
  latinise,
  quoted,
  type SourceLine,
  spanOf,
  type Word,
  wordAt,
} from "./words.ts";

export interface RepairContext {
  line: SourceLine;
  /** The word's index in its line. */
  index: number;
  labels: ReadonlySet<string>;
  isValid(word: Word): boolean;
}

/** The one-letter names X, Y and Z are a slip away from any letter, so they are never guessed. */
const COMMAND_NAMES = Object.values(COMMANDS).map(({ name }) => name).filter((name) => name[1]);
const SENSOR_NAMES = SENSORS.map((letter) => COMMANDS[letter].name);

/** The commands that are written in long runs, by name or by letter. */
const ACTION = new RegExp(
  ([..."FLRBWAP"] as Letter[]).map((letter) => `${COMMANDS[letter].name}|${letter}`).join("|"),
  "g",
);

/** The diagnostic with a fix, and `values.suggestion` to show, if there is a likely one. */
export function suggestRepair(diagnostic: Diagnostic, context: RepairContext): Diagnostic {
  const word = context.line.words[context.index];
  const repaired = repairName(diagnostic, word, context);
  if (repaired) return repaired;
  if (diagnostic.fix) return diagnostic;
  const fix = joinWords(word, context) ?? fixCase(word, context) ?? fixPunctuation(word, context) ??
    fixLabelSpelling(diagnostic, word, context) ?? fixCase(word, context, 1) ??
    turnIntoLabel(diagnostic, word, context) ?? turnIntoComment(diagnostic, word, context);
  return fix ? withSuggestion(diagnostic, fix) : diagnostic;
}

function withSuggestion(diagnostic: Diagnostic, fix: Fix): Diagnostic {
  return { ...diagnostic, values: { ...diagnostic.values, suggestion: quoted(fix.insert) }, fix };
}

/** `KEFT` for `LEFT`, `FLF` for `F L F`, and `X=RNERGY` for `X=ENERGY`. */
function repairName(
  diagnostic: Diagnostic,
  word: Word,
  { isValid }: RepairContext,
): Diagnostic | undefined {
  const { code, span } = diagnostic;
  const marksName = code === "autowar.misleading-word" || code === "autowar.unknown-operand";
  if (!marksName && !isError(diagnostic)) return undefined;
  const start = marksName ? span!.from - word.from : 0;
  const typed = wordAt(/^\p{Lu}*/u.exec(word.text.slice(start))![0], word.from + start);
  const latin = latinise(typed.text);
  if (!latin || startsName(latin)) return undefined;

  const fits = (name: string): boolean =>
    isValid(wordAt(word.text.slice(0, start) + name + word.text.slice(start + latin.length), 0));
  const maxEdits = Math.max(1, Math.floor(latin.length / 3));
  const names = nearestNames(latin, start > 0 ? SENSOR_NAMES : COMMAND_NAMES, maxEdits)
    .sort((a, b) => Number(b[0] === latin[0]) - Number(a[0] === latin[0]));
  // Where the word is a command already, its own error says more than a name that does not fit.
  const needsFit = isError(diagnostic) && code !== "autowar.unknown-command";
  const insert = names.find(fits) ??
    (needsFit ? undefined : names[0] ?? (start > 0 ? undefined : spacedActions(latin)));
  if (!insert) return undefined;
  // `TIGHT` is a slip for RIGHT, and not a TRANSFER that lacks its number.
  const cause = marksName
    ? diagnostic
    : error("autowar.unknown-command", { word: quoted(typed.text) }, spanOf(typed));
  return withSuggestion(cause, { ...spanOf(typed), insert });
}

function spacedActions(text: string): string | undefined {
  const actions = text.match(ACTION);
  return actions?.join("") === text ? actions.join(" ") : undefined;
}

/** `Start:` for `start:`. */
export function suggestLabelName(word: Word): Fix | undefined {
  const insert = word.text.toLowerCase().replaceAll("-", "_");
  return isLabelName(insert) ? { ...spanOf(word), insert } : undefined;
}

/**
 * `forward.wall`, `Forward.wall` or `F.Wall` for `FORWARD.wall`, and `x=e` for `X=E`. `maxEdits`
 * allows slips after the first letter, as in `forwrd`.
 */
function fixCase(word: Word, { isValid }: RepairContext, maxEdits: number = 0): Fix | undefined {
  const [, head, label = ""] = /^(.*?)(\.[^.\d][^.]*)?$/s.exec(word.text.slice(0, 200))!;
  const capitals = head.toUpperCase() + label.toLowerCase();
  const typed = /^[A-Z]*/.exec(capitals)![0];
  const name = startsName(typed)
    ? typed
    : nearestNames(typed, COMMAND_NAMES, maxEdits).find((name) => name[0] === typed[0]);
  const insert = name && name + capitals.slice(typed.length);
  return insert && isValid(wordAt(insert, 0)) ? { ...spanOf(word), insert } : undefined;
}

function startsName(text: string): boolean {
  const letter = text.charAt(0);
  return isLetter(letter) && COMMANDS[letter].name.startsWith(text);
}

/** Habits from other languages, and what web pages and word processors do to a text. */
function fixPunctuation(word: Word, { isValid }: RepairContext): Fix | undefined {
  const insert = word.text.replace("&lt;", "<").replace("&gt;", ">").replace(/[—‑‒]/g, "-")
    .replace(/<=(-?\d+)/, (_, limit) => `<${Number(limit) + 1}`)
    .replace(/>=(-?\d+)/, (_, limit) => `>${Number(limit) - 1}`)
    .replace(/([-+])=/, "$1").replace("=+", "=").replace(/[,;]$/, "");
  return insert && isValid(wordAt(insert, 0)) ? { ...spanOf(word), insert } : undefined;
}

function fixLabelSpelling(
  diagnostic: Diagnostic,
  word: Word,
  { labels }: RepairContext,
): Fix | undefined {
  if (diagnostic.code !== "autowar.undefined-label") return undefined;
  const { from, to } = diagnostic.span!;
  const typed = word.text.slice(from - word.from, to - word.from);
  const [insert] = nearestNames(typed, labels, Math.min(3, Math.ceil(typed.length / 3)));
  return insert === undefined ? undefined : { from, to, insert };
}

/** `G start` for `G.start`, `X = 5`, `start :`, and `F wall`, where the error is in `wall`. */
function joinWords(
  word: Word,
  { line: { words }, index, labels, isValid }: RepairContext,
): Fix | undefined {
  if (index === 0 && words[1]?.text === ":" && isLabelName(word.text)) {
    return { from: word.from, to: words[1].to, insert: `${word.text}:` };
  }
  const runs = [2, 3].map((length) => words.slice(index, index + length));
  if (index > 0) runs.push([words[index - 1], word]);
  for (const run of runs.filter(({ length }) => length > 1)) {
    const insert = run.map(({ text }) => labels.has(text) ? `.${text}` : text).join("")
      .replace("..", ".");
    const gluesCommands = run.length === 2 && /^[A-Z]+$/.test(run[0].text) &&
      /^[A-Z]/.test(run[1].text);
    if (!gluesCommands && isValid(wordAt(insert, 0))) {
      return { from: run[0].from, to: run.at(-1)!.to, insert };
    }
  }
}

/** `start F` for `start: F`. */
function turnIntoLabel(
  diagnostic: Diagnostic,
  word: Word,
  context: RepairContext,
): Fix | undefined {
  const { line, index, labels } = context;
  const startsLine = index === 0 && !line.label && diagnostic.code === "autowar.unknown-command";
  const isNewName = isLabelName(word.text) && !labels.has(word.text);
  const isProse = line.words.length > 1 && !context.isValid(line.words[1]) &&
    !/^[A-Z]/.test(line.words[1].text);
  return startsLine && isNewName && !isProse
    ? { ...spanOf(word), insert: `${word.text}:` }
    : undefined;
}

/** `// note`, `# note` or `; note` for `* note`, and Russian prose that has no mark at all. */
function turnIntoComment(
  { span }: Diagnostic,
  word: Word,
  { line, index }: RepairContext,
): Fix | undefined {
  const { whole } = line;
  const restFrom = (from: number): string => whole.text.slice(from - whole.from);
  const mark = /^(?:\/\/|#|;)\s*/.exec(restFrom(span!.from));
  if (mark) {
    return { from: span!.from, to: whole.to, insert: `* ${restFrom(span!.from + mark[0].length)}` };
  }
  const rest = restFrom(word.from);
  const isProse = /^[^A-Za-z]*$/.test(rest) && /^[А-ЯЁа-яё]?[а-яё]+,?(?:\s|$)/.test(rest);
  const looksMistyped = index > 0 && index === line.words.length - 1;
  return isProse && !looksMistyped
    ? { from: word.from, to: whole.to, insert: `* ${rest}` }
    : undefined;
}
