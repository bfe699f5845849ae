// Quick fixes for a word with an error. A fix is offered only if its result is valid.
import type { Diagnostic, Fix } from "../../diagnostic.ts";
import { COMMANDS, isLetter } from "../commands.ts";
import { isLabelName, quoted, type SourceLine, spanOf, type Word, wordAt } from "./words.ts";

export interface RepairContext {
  line: SourceLine;
  /** The word's index in its line. */
  index: number;
  labels: ReadonlySet<string>;
  isValid(word: Word): boolean;
}

/** The diagnostic with a fix, and `values.suggestion` to show, if there is a likely one. */
export function suggestRepair(diagnostic: Diagnostic, context: RepairContext): Diagnostic {
  if (diagnostic.fix) return diagnostic;
  const word = context.line.words[context.index];
  const fix = joinWords(word, context) ?? fixCase(word, context) ?? fixPunctuation(word, context) ??
    fixLabelSpelling(diagnostic, word, context) ?? turnIntoLabel(diagnostic, word, context) ??
    turnIntoComment(diagnostic, word, context);
  if (!fix) return diagnostic;
  return { ...diagnostic, values: { ...diagnostic.values, suggestion: quoted(fix.insert) }, fix };
}

/** `Start:` for `start:`. */
export function suggestLabelName(word: Word): Fix | undefined {
  const insert = word.text.toLowerCase().replaceAll("-", "_");
  return isLabelName(insert) ? { ...spanOf(word), insert } : undefined;
}

/** `forward.wall`, `Forward.wall` or `F.Wall` for `FORWARD.wall`, and `x=e` for `X=E`. */
function fixCase(word: Word, { isValid }: RepairContext): Fix | undefined {
  const [, head, label = ""] = /^(.*?)(\.[^.\d][^.]*)?$/s.exec(word.text.slice(0, 200))!;
  const insert = head.toUpperCase() + label.toLowerCase();
  const name = /^[A-Z]*/.exec(insert)![0];
  const letter = name.charAt(0);
  const isNamed = isLetter(letter) && COMMANDS[letter].name.startsWith(name);
  return isNamed && isValid(wordAt(insert, 0)) ? { ...spanOf(word), insert } : undefined;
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
  const insert = nearestName(word.text.slice(from - word.from, to - word.from), labels);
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

/** Names longer than this get no suggestion, and only so many are tried, to keep parsing linear. */
const MAX_NAME_LENGTH = 32;
const MAX_CANDIDATES = 500;

/** The name with the smallest edit distance, if one is close enough. */
function nearestName(typed: string, names: Iterable<string>): string | undefined {
  if (typed.length > MAX_NAME_LENGTH) return undefined;
  let best: string | undefined;
  let bound = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  let tried = 0;
  for (const name of names) {
    if (Math.abs(name.length - typed.length) >= bound) continue;
    if (++tried > MAX_CANDIDATES) break;
    const distance = editDistance(typed, name);
    if (distance < bound) [best, bound] = [name, distance];
  }
  return best;
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? rows[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, replaced, swapped);
    }
  }
  return rows[a.length][b.length];
}
