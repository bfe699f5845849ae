// Guesses at what the author of a faulty word meant. A guess is offered only if it is valid.
import type { Diagnostic, Fix } from "../../diagnostic.ts";
import { COMMANDS, isLetter } from "../commands.ts";
import { isLabelName } from "./alphabet.ts";
import { nearestName } from "./nearest_name.ts";
import { quoted, type SourceLine, spanOf, type Word, wordAt } from "./words.ts";

export interface Context {
  line: SourceLine;
  /** The faulty word's place in its line. */
  index: number;
  labels: ReadonlySet<string>;
  isValid(word: Word): boolean;
}

/** The diagnostic with a fix, and `values.suggestion` to show, if there is a likely one. */
export function suggestRepair(diagnostic: Diagnostic, context: Context): Diagnostic {
  if (diagnostic.fix) return diagnostic;
  const word = context.line.words[context.index];
  const fix = joined(word, context) ?? recased(word, context) ?? retyped(word, context) ??
    respelledLabel(diagnostic, word, context) ?? madeLabel(diagnostic, word, context) ??
    madeComment(diagnostic, word, context);
  if (!fix) return diagnostic;
  return { ...diagnostic, values: { ...diagnostic.values, suggestion: quoted(fix.insert) }, fix };
}

/** `Start:` for `start:`. */
export function suggestLabelName(word: Word): Fix | undefined {
  const insert = word.text.toLowerCase().replaceAll("-", "_");
  return isLabelName(insert) ? { ...spanOf(word), insert } : undefined;
}

/** `forward.wall`, `Forward.wall` or `F.Wall` for `FORWARD.wall`, and `x=e` for `X=E`. */
function recased(word: Word, { isValid }: Context): Fix | undefined {
  const [, head, label = ""] = /^(.*?)(\.[^.\d][^.]*)?$/s.exec(word.text.slice(0, 200))!;
  const insert = head.toUpperCase() + label.toLowerCase();
  const name = /^[A-Z]*/.exec(insert)![0];
  const letter = name.charAt(0);
  const isNamed = isLetter(letter) && COMMANDS[letter].name.startsWith(name);
  return isNamed && isValid(wordAt(insert, 0)) ? { ...spanOf(word), insert } : undefined;
}

/** Habits from other languages, and what web pages and word processors do to a text. */
function retyped(word: Word, { isValid }: Context): Fix | undefined {
  const insert = word.text.replace("&lt;", "<").replace("&gt;", ">").replace(/[—‑‒]/g, "-")
    .replace(/<=(-?\d+)/, (_, limit) => `<${Number(limit) + 1}`)
    .replace(/>=(-?\d+)/, (_, limit) => `>${Number(limit) - 1}`)
    .replace(/([-+])=/, "$1").replace("=+", "=").replace(/[,;]$/, "");
  return insert && isValid(wordAt(insert, 0)) ? { ...spanOf(word), insert } : undefined;
}

function respelledLabel(fault: Diagnostic, word: Word, { labels }: Context): Fix | undefined {
  if (fault.code !== "autowar.undefined-label") return undefined;
  const { from, to } = fault.span!;
  const insert = nearestName(word.text.slice(from - word.from, to - word.from), labels);
  return insert === undefined ? undefined : { from, to, insert };
}

/** `G start` for `G.start`, `X = 5`, `start :`, and `F wall`, where the fault is in `wall`. */
function joined(word: Word, { line: { words }, index, labels, isValid }: Context): Fix | undefined {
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
function madeLabel(fault: Diagnostic, word: Word, context: Context): Fix | undefined {
  const { line, index, labels } = context;
  const startsLine = index === 0 && !line.label && fault.code === "autowar.unknown-command";
  const isNewName = isLabelName(word.text) && !labels.has(word.text);
  const isProse = line.words.length > 1 && !context.isValid(line.words[1]) &&
    !/^[A-Z]/.test(line.words[1].text);
  return startsLine && isNewName && !isProse
    ? { ...spanOf(word), insert: `${word.text}:` }
    : undefined;
}

/** `// note`, `# note` or `; note` for `* note`, and Russian prose that has no mark at all. */
function madeComment({ span }: Diagnostic, word: Word, { line, index }: Context): Fix | undefined {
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
