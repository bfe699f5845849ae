// The parser: a whole text to commands, labels, comments and diagnostics. After an edit it reads
// only the lines that have changed, and works out spans only for the lines that are asked about.
import { type Diagnostic, error, isError, type Span, warning } from "../../diagnostic.ts";
import { LIMITS } from "../../limits.ts";
import { positionAt, type TextLine } from "../../text/lines.ts";
import { oversizeError } from "../../text/size.ts";
import type { Label, Program } from "../commands.ts";
import { type CommandNode, type ParsedCommand, readCommand } from "./command_word.ts";
import { suggestLabelName, suggestRepair } from "./repairs.ts";
import {
  invisibleError,
  isLabelName,
  quoted,
  type SourceLine,
  sourceLines,
  spanOf,
  splitLine,
  type Word,
} from "./words.ts";

/** A label's definition. The span leaves out the colon. */
export interface LabelNode extends Label {
  span: Span;
}

/** What a text or some of its lines hold, in text order. */
export interface SourceParts {
  /** In a whole text without errors, these match the program's commands one for one. */
  commands: CommandNode[];
  labels: LabelNode[];
  /** Includes the wrapped tails of comments. */
  comments: Span[];
}

/** What a line holds. Its spans are those that it had when it was read, starting at `from`. */
interface LineParts {
  from: number;
  label: Omit<LabelNode, "index"> | null;
  commands: CommandNode[];
  comment: Span | null;
}

interface ParsedLine extends TextLine {
  parts: LineParts;
  /** How many commands come before it. */
  index: number;
  /** It has no diagnostic, so another text may take its parts as they are. */
  isClean: boolean;
}

/** Everything parsed from a text, even one with errors. */
export class Source implements SourceParts {
  #whole: SourceParts | undefined;

  constructor(readonly lines: readonly ParsedLine[], readonly diagnostics: Diagnostic[]) {}

  get commands(): CommandNode[] {
    return this.#all().commands;
  }

  get labels(): LabelNode[] {
    return this.#all().labels;
  }

  get comments(): Span[] {
    return this.#all().comments;
  }

  /** The parts of the lines that a span touches. */
  around({ from, to }: Span): SourceParts {
    if (this.lines.length === 0) return partsOf([]);
    const [first, last] = [from, to].map((offset) => positionAt(this.lines, offset).line);
    return partsOf(this.lines.slice(first - 1, last));
  }

  program(): Program {
    const program: Program = { commands: [], labels: [] };
    for (const { parts, index } of this.lines) {
      if (parts.label) program.labels.push({ name: parts.label.name, index });
      for (const { command } of parts.commands) program.commands.push(command);
    }
    return program;
  }

  #all(): SourceParts {
    return this.#whole ??= partsOf(this.lines);
  }
}

function partsOf(lines: readonly ParsedLine[]): SourceParts {
  const all: SourceParts = { commands: [], labels: [], comments: [] };
  for (const { from, index, parts } of lines) {
    const by = from - parts.from;
    const move = (span: Span): Span => ({ from: span.from + by, to: span.to + by });
    if (parts.label) {
      all.labels.push({ name: parts.label.name, index, span: move(parts.label.span) });
    }
    if (parts.comment) all.comments.push(move(parts.comment));
    for (const { command, span, name, operator, operand, label } of parts.commands) {
      all.commands.push({
        command,
        span: move(span),
        name: move(name),
        operator: operator && move(operator),
        operand: operand && move(operand),
        label: label && move(label),
      });
    }
  }
  return all;
}

/** The cap on errors, and separately on warnings. */
const MAX_DIAGNOSTICS = 100;

/** `similar` may be any other text's source. It saves work and does not change the result. */
export function readSource(text: string, similar?: Source): Source {
  const oversize = oversizeError(text);
  if (oversize) return new Source([], [oversize]);
  return new SourceReader().read(sourceLines(text), similar?.lines ?? []);
}

class SourceReader {
  readonly #diagnostics: Diagnostic[] = [];
  /** Every label of the text, because a jump may come before its label. */
  readonly #names = new Set<string>();
  readonly #defined = new Set<string>();
  #errors = 0;
  #warnings = 0;

  read(lines: TextLine[], earlier: readonly ParsedLine[]): Source {
    const skimmed = lines.map((line, row) => {
      // An edit leaves a line as far from the text's start as it was, or as far from its end.
      const same = [earlier[row], earlier[row + earlier.length - lines.length]]
        .find((other) => other?.isClean && other.text === line.text);
      return this.#skim(line, same?.parts);
    });
    let count = 0;
    let afterComment = false;
    const parsed = lines.map((line, row): ParsedLine => {
      const [index, reports] = [count, this.#errors + this.#warnings];
      const seen = skimmed[row];
      const parts = "words" in seen
        ? this.#readLine(seen, afterComment)
        : this.#reuse(seen) ?? this.#readLine(splitLine(line), afterComment);
      count += parts.commands.length;
      afterComment = parts.comment !== null;
      const isClean = reports === this.#errors + this.#warnings;
      return { text: line.text, from: line.from, parts, index, isClean };
    });
    const source = new Source(parsed, this.#diagnostics);
    this.#checkLength(count, source);
    return source;
  }

  /** Notes a line's label. Returns its known parts, or else its words. */
  #skim(line: TextLine, known: LineParts | undefined): LineParts | SourceLine {
    if (known) {
      if (known.label) this.#names.add(known.label.name);
      return known;
    }
    const split = splitLine(line);
    const name = split.label?.text.normalize() ?? "";
    if (isLabelName(name)) this.#names.add(name);
    return split;
  }

  /** Null if changes to other lines' labels have given this one an error. */
  #reuse(parts: LineParts): LineParts | null {
    const { label, commands } = parts;
    if (label && this.#defined.has(label.name)) return null;
    if (commands.some(({ command }) => command.label && !this.#names.has(command.label))) {
      return null;
    }
    if (label) this.#defined.add(label.name);
    return parts;
  }

  #isTail({ whole, words }: SourceLine): boolean {
    return !/[A-Za-z:]/.test(whole.text) && !words.every((word) => this.#isValid(word));
  }

  #isValid(word: Word): boolean {
    return !this.#readWord(word).diagnostics.some(isError);
  }

  #readTail({ whole, words }: SourceLine): LineParts {
    const [{ from }] = words;
    const span = { from, to: whole.to };
    // With no small letters but a label's, it may be commands typed in the Russian layout.
    const certain = words.some(({ text }) => /^[^.]*[а-яё]/.test(text));
    const fix = { from, to: from, insert: "* ", certain };
    this.#report(warning("autowar.comment-tail", {}, span, fix));
    return { from: whole.from, label: null, commands: [], comment: span };
  }

  #readLine(line: SourceLine, afterComment: boolean): LineParts {
    if (afterComment && this.#isTail(line)) return this.#readTail(line);
    const label = (line.label && this.#readLabel(line.label)) ?? null;
    const commands: CommandNode[] = [];
    let repairedTo = 0;
    line.words.forEach((word, index) => {
      const { node, diagnostics } = this.#readWord(word);
      if (node) commands.push(node);
      if (word.from < repairedTo) return;
      for (const diagnostic of diagnostics) {
        const repairable = (isError(diagnostic) ? this.#errors : this.#warnings) < MAX_DIAGNOSTICS;
        const context = { line, index, labels: this.#names, isValid: this.#isValid.bind(this) };
        const reported = repairable ? suggestRepair(diagnostic, context) : diagnostic;
        repairedTo = reported.fix?.to ?? 0;
        this.#report(reported);
      }
    });
    return { from: line.whole.from, label, commands, comment: line.comment };
  }

  #readLabel(word: Word): LineParts["label"] | undefined {
    const name = word.text.normalize();
    const span = spanOf(word);
    const invisible = invisibleError(word);
    if (invisible) return this.#report(invisible);
    if (!isLabelName(name)) {
      const values = { label: quoted(name) };
      const withColon = { from: span.from, to: span.to + 1 };
      return this.#report(error("autowar.bad-label", values, withColon, suggestLabelName(word)));
    }
    if (this.#defined.has(name)) {
      return this.#report(error("autowar.repeated-label", { label: quoted(name) }, span));
    }
    this.#defined.add(name);
    return { name, span };
  }

  #readWord(word: Word): ParsedCommand {
    if (word.text.endsWith(":")) {
      const label = quoted(word.text.slice(0, -1));
      const fix = { from: word.from, to: word.from, insert: "\n" };
      const misplaced = error("autowar.misplaced-label", { label }, spanOf(word), fix);
      return { node: null, diagnostics: [misplaced] };
    }
    const invisible = invisibleError(word);
    if (invisible) return { node: null, diagnostics: [invisible] };
    const parsed = readCommand(word);
    const { node, diagnostics } = parsed;
    const label = node?.command.label;
    if (!label || this.#names.has(label) || diagnostics.some(isError)) return parsed;
    diagnostics.push(error("autowar.undefined-label", { label: quoted(label) }, node.label!));
    return parsed;
  }

  #checkLength(count: number, source: Source): void {
    const { diagnostics } = source;
    const limit = LIMITS.autowarCommands;
    if (count > limit) {
      diagnostics.unshift(
        error("autowar.too-many-commands", { limit }, source.commands[limit].span),
      );
    } else if (count === 0 && this.#errors === 0) {
      diagnostics.push(error("autowar.no-commands", {}, { from: 0, to: 0 }));
    }
  }

  #report(diagnostic: Diagnostic): undefined {
    const count = isError(diagnostic) ? ++this.#errors : ++this.#warnings;
    if (count <= MAX_DIAGNOSTICS) this.#diagnostics.push(diagnostic);
  }
}
