// The parser: a whole text to commands, labels, comments and diagnostics.
import { type Diagnostic, error, isError, type Span, warning } from "../../diagnostic.ts";
import { LIMITS } from "../../limits.ts";
import { oversizeError } from "../../text/size.ts";
import type { Label } from "../commands.ts";
import { type CommandNode, type ParsedCommand, readCommand } from "./command_word.ts";
import { suggestLabelName, suggestRepair } from "./repairs.ts";
import {
  invisibleError,
  isLabelName,
  quoted,
  type SourceLine,
  spanOf,
  splitSource,
  type Word,
} from "./words.ts";

/** A label's definition. The span leaves out the colon. */
export interface LabelNode extends Label {
  span: Span;
}

/** Everything parsed from a text, even one with errors, in text order. */
export interface Source {
  /** In a text without errors, these match the program's commands one for one. */
  commands: CommandNode[];
  labels: LabelNode[];
  /** Includes the wrapped tails of comments. */
  comments: Span[];
  diagnostics: Diagnostic[];
}

/** The cap on errors, and separately on warnings. */
const MAX_DIAGNOSTICS = 100;

export function readSource(text: string): Source {
  const oversize = oversizeError(text);
  if (oversize) return { commands: [], labels: [], comments: [], diagnostics: [oversize] };
  return new SourceReader(splitSource(text)).read();
}

class SourceReader {
  readonly #source: Source = { commands: [], labels: [], comments: [], diagnostics: [] };
  /** Every label of the text, because a jump may come before its label. */
  readonly #names: Set<string>;
  readonly #defined = new Set<string>();
  #errors = 0;
  #warnings = 0;

  constructor(readonly lines: SourceLine[]) {
    const names = lines.map(({ label }) => label?.text.normalize() ?? "");
    this.#names = new Set(names.filter(isLabelName));
  }

  read(): Source {
    let afterComment = false;
    for (const line of this.lines) {
      const isTail: boolean = afterComment && this.#isTail(line);
      if (isTail) this.#addTail(line);
      else this.#addLine(line);
      afterComment = isTail || line.comment !== null;
    }
    this.#checkLength();
    return this.#source;
  }

  #isTail({ whole, words }: SourceLine): boolean {
    return !/[A-Za-z:]/.test(whole.text) && !words.every((word) => this.#isValid(word));
  }

  #isValid(word: Word): boolean {
    return !this.#readWord(word).diagnostics.some(isError);
  }

  #addTail({ whole, words }: SourceLine): void {
    const [{ from }] = words;
    const span = { from, to: whole.to };
    this.#source.comments.push(span);
    // With no small letters but a label's, it may be commands typed in the Russian layout.
    const certain = words.some(({ text }) => /^[^.]*[а-яё]/.test(text));
    const fix = { from, to: from, insert: "* ", certain };
    this.#report(warning("autowar.comment-tail", {}, span, fix));
  }

  #addLine(line: SourceLine): void {
    if (line.label) this.#addLabel(line.label);
    let repairedTo = 0;
    line.words.forEach((word, index) => {
      const { node, diagnostics } = this.#readWord(word);
      if (node) this.#source.commands.push(node);
      if (word.from < repairedTo) return;
      for (const diagnostic of diagnostics) {
        const repairable = (isError(diagnostic) ? this.#errors : this.#warnings) < MAX_DIAGNOSTICS;
        const context = { line, index, labels: this.#names, isValid: this.#isValid.bind(this) };
        const reported = repairable ? suggestRepair(diagnostic, context) : diagnostic;
        repairedTo = reported.fix?.to ?? 0;
        this.#report(reported);
      }
    });
    if (line.comment) this.#source.comments.push(line.comment);
  }

  #addLabel(word: Word): void {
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
    this.#source.labels.push({ name, index: this.#source.commands.length, span });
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

  #checkLength(): void {
    const { commands, diagnostics } = this.#source;
    const limit = LIMITS.autowarCommands;
    if (commands.length > limit) {
      diagnostics.unshift(error("autowar.too-many-commands", { limit }, commands[limit].span));
    } else if (commands.length === 0 && this.#errors === 0) {
      diagnostics.push(error("autowar.no-commands", {}, { from: 0, to: 0 }));
    }
  }

  #report(diagnostic: Diagnostic): void {
    const count = isError(diagnostic) ? ++this.#errors : ++this.#warnings;
    if (count <= MAX_DIAGNOSTICS) this.#source.diagnostics.push(diagnostic);
  }
}
