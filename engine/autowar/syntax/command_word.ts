// Parses one word, such as `E<20.start`, as a command.
import { type Diagnostic, error, type Span, warning } from "../../diagnostic.ts";
import {
  type Command,
  COMMANDS,
  isLetter,
  isVariable,
  type Letter,
  type Operator,
  OPERATORS,
} from "../commands.ts";
import { CAPITAL, LABEL, latinise, MINUS, quoted, spanOf, type Word, wordAt } from "./words.ts";

/** A command, with the spans of the whole and of each part. */
export interface CommandNode {
  command: Command;
  span: Span;
  name: Span;
  operator: Span | null;
  operand: Span | null;
  label: Span | null;
}

export interface ParsedCommand {
  /** Null if the word does not even begin as a command. */
  node: CommandNode | null;
  diagnostics: Diagnostic[];
}

interface Parts {
  name: Word;
  operator: Word | null;
  operand: Word | null;
  label: Word | null;
  /** What follows the last part that made sense. */
  rest: Word;
}

const PARTS = new RegExp(
  `^(${CAPITAL}+)\\.*(?:([=+<>]|${MINUS})\\.*(${MINUS}?\\d+|${CAPITAL}+)?|(\\d+))?\\.*(${LABEL})?\\.*`,
  "d",
);
const ANY_MINUS = new RegExp(MINUS);

/** Reads one word as a command. The caller checks that its label exists. */
export function readCommand(word: Word): ParsedCommand {
  const parts = splitParts(word);
  const letter = latinise(word.text[0]);
  if (!parts || !isLetter(letter)) {
    const unknown = error("autowar.unknown-command", { word: quoted(word.text) }, spanOf(word));
    return { node: null, diagnostics: [unknown] };
  }
  const node: CommandNode = {
    command: commandOf(letter, parts),
    span: spanOf(word),
    name: spanOf(parts.name),
    operator: parts.operator && spanOf(parts.operator),
    operand: parts.operand && spanOf(parts.operand),
    label: parts.label && spanOf(parts.label),
  };
  const problem = firstError(letter, parts, word);
  return { node, diagnostics: problem ? [problem] : spellingWarnings(parts) };
}

function splitParts(word: Word): Parts | null {
  const match = PARTS.exec(word.text);
  if (!match) return null;
  const part = (group: number): Word | null =>
    match[group] ? wordAt(match[group], word.from + match.indices![group]![0]) : null;
  return {
    name: part(1)!,
    operator: part(2),
    operand: part(3) ?? part(4),
    label: part(5),
    rest: wordAt(word.text.slice(match[0].length), word.from + match[0].length),
  };
}

function commandOf(letter: Letter, { operator, operand, label }: Parts): Command {
  const bareNumberCompares = OPERATORS[COMMANDS[letter].operand].length > 0;
  const variable = operand && latinise(operand.text[0]);
  return {
    letter,
    operator: operator ? operatorOf(operator) : bareNumberCompares ? "<" : null,
    operand: isVariable(variable) ? variable : operand && numberOf(operand) | 0,
    label: label && label.text.normalize(),
  };
}

function operatorOf({ text }: Word): Operator {
  return text.replace(ANY_MINUS, "-") as Operator;
}

/** NaN for a word of capitals. */
function numberOf({ text }: Word): number {
  return Number(text.replace(ANY_MINUS, "-"));
}

function firstError(letter: Letter, parts: Parts, word: Word): Diagnostic | undefined {
  const { name, needsLabel } = COMMANDS[letter];
  if (parts.rest.text) {
    const values = { word: quoted(word.text), rest: quoted(parts.rest.text) };
    return error("autowar.unexpected-text", values, spanOf(parts.rest));
  }
  const labelMissing = needsLabel && !parts.label;
  return shapeError(letter, parts, word) ??
    (parts.operand ? operandError(parts.operand) : undefined) ??
    (labelMissing ? error("autowar.missing-label", { name, letter }, spanOf(word)) : undefined);
}

function shapeError(letter: Letter, parts: Parts, word: Word): Diagnostic | undefined {
  const { name, operand: kind } = COMMANDS[letter];
  const { operator, operand } = parts;
  if (kind === "none") {
    if (!operator && !operand) return undefined;
    const span = { from: (operator ?? operand)!.from, to: (operand ?? operator)!.to };
    return error("autowar.takes-no-operand", { name }, span, { ...span, insert: "" });
  }
  if (operator && !OPERATORS[kind].includes(operatorOf(operator))) {
    const code = kind === "comparison" ? "autowar.only-compares" : "autowar.takes-no-operator";
    return error(code, { name, letter, operator: operator.text }, spanOf(operator));
  }
  if (operand || kind === "optional-number") return undefined;
  const code = kind === "number" ? "autowar.missing-number" : "autowar.missing-operand";
  return error(code, { name, letter }, spanOf(word));
}

function operandError(operand: Word): Diagnostic | undefined {
  const values = { operand: quoted(operand.text) };
  const number = numberOf(operand);
  if (Number.isNaN(number)) {
    const known = isVariable(latinise(operand.text[0]));
    return known ? undefined : error("autowar.unknown-operand", values, spanOf(operand));
  }
  return number === (number | 0)
    ? undefined
    : error("autowar.number-too-large", values, spanOf(operand));
}

function spellingWarnings({ name, operand }: Parts): Diagnostic[] {
  const spelled = operand && Number.isNaN(numberOf(operand)) ? [name, operand] : [name];
  return spelled.flatMap(spellingWarning);
}

function spellingWarning(word: Word): Diagnostic[] {
  const span = spanOf(word);
  const latin = latinise(word.text);
  const { name } = COMMANDS[latin[0] as Letter];
  const values = { word: quoted(word.text), name };
  if (!name.startsWith(latin)) {
    return [warning("autowar.misleading-word", values, span, { ...span, insert: name })];
  }
  if (latin === word.text) return [];
  return [
    warning("autowar.russian-letter", values, span, { ...span, insert: latin, certain: true }),
  ];
}
