// Keeps an evolved program readable. No function here touches a locked line, and only
// `simplifications` may change how a program plays.
import { type Candidate, indicesWhere } from "../contest/trainer/breeder.ts";
import {
  changed,
  type CommandPosition,
  commandsOf,
  newLine,
  type ProgramLine,
  type ProgramLines,
  readLines,
  splice,
  unlockedPositions,
  writeLines,
} from "./breeder_lines.ts";
import { type Command, printCommand } from "./syntax.ts";

const GENERATED_LABEL = /^p\d+$/;
const COMMANDS_PER_LINE = 6;

export function freshLabel(taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(`p${number}`)) number++;
  return `p${number}`;
}

function targetsOf(lines: ProgramLines): Set<string | null> {
  return new Set(lines.flatMap(({ commands }) => commands.map(({ label }) => label)));
}

/** The labels that the breeder made and that no locked line mentions, in order. */
function editableLabels(lines: ProgramLines): string[] {
  const pinned = targetsOf(lines.filter(({ isLocked }) => isLocked));
  return lines.flatMap(({ label, isLocked }) =>
    label !== null && GENERATED_LABEL.test(label) && !isLocked && !pinned.has(label) ? label : []
  );
}

/** Gives each command the label that `targetOf` says. */
function redirected(
  line: ProgramLine,
  targetOf: (command: Command) => string | null,
): ProgramLine {
  if (line.commands.every((command) => targetOf(command) === command.label)) return line;
  const commands = line.commands.map((command) => ({ ...command, label: targetOf(command) }));
  return changed(line, { commands });
}

/** Where each label leads, among all the commands. After the last comes the first. */
function addressesOf(lines: ProgramLines): Map<string, number> {
  const total = commandsOf(lines).length;
  const addresses = new Map<string, number>();
  let address = 0;
  for (const { label, commands } of lines) {
    if (label !== null) addresses.set(label, address % total);
    address += commands.length;
  }
  return addresses;
}

/** Of several labels for one command, jumps use the author's, or else the last. */
function withoutAliases(lines: ProgramLines): ProgramLines {
  const editable = editableLabels(lines);
  const addresses = addressesOf(lines);
  const best = new Map<number | undefined, string>();
  const labels = [
    ...editable,
    ...[...addresses.keys()].filter((label) => !editable.includes(label)),
  ];
  for (const label of labels) best.set(addresses.get(label), label);
  return lines.map((line) =>
    redirected(
      line,
      ({ label }) => editable.includes(label!) ? best.get(addresses.get(label!))! : label,
    )
  );
}

/** Drops the labels to which nothing jumps, if they are the breeder's own or on a line it emptied. */
function withoutUnusedLabels(lines: ProgramLines): ProgramLines {
  const used = targetsOf(lines);
  const isUnused = ({ label, isLocked, commands, original }: ProgramLine): boolean =>
    !isLocked && !used.has(label) &&
    (GENERATED_LABEL.test(label ?? "") || (commands.length === 0 && original === null));
  return lines.map((line) => isUnused(line) ? changed(line, { label: null }) : line);
}

/** Breaks a line that the breeder has made long. */
function wrapped(line: ProgramLine): ProgramLine[] {
  if (line.original !== null || line.commands.length <= COMMANDS_PER_LINE) return [line];
  return Array.from({ length: Math.ceil(line.commands.length / COMMANDS_PER_LINE) }, (_, row) => {
    const commands = line.commands.slice(row * COMMANDS_PER_LINE, (row + 1) * COMMANDS_PER_LINE);
    return row === 0 ? changed(line, { commands }) : newLine(null, commands);
  });
}

export function tidy(lines: ProgramLines): ProgramLines {
  return withoutUnusedLabels(withoutAliases(withoutDeadCode(lines))).flatMap(wrapped);
}

/** Fills the ragged lines that breeding leaves. A label, a comment or a lock starts a new stretch. */
export function layOut(candidate: Candidate, start: string): Candidate {
  const authors = new Set(readLines({ text: start, locked: [] }).map(({ original }) => original));
  const isPlain = ({ isLocked, comment, commands, label }: ProgramLine): boolean =>
    !isLocked && comment === "" && (commands.length > 0 || label !== null);
  const stretches: ProgramLine[][] = [];
  for (const line of readLines(candidate)) {
    const last = stretches.at(-1);
    if (last && isPlain(last[0]) && isPlain(line) && line.label === null) last.push(line);
    else stretches.push([line]);
  }
  return writeLines(
    stretches.flatMap((stretch) =>
      stretch.length === 1 || stretch.every(({ original }) => authors.has(original))
        ? stretch
        : wrapped(changed(stretch[0], { commands: commandsOf(stretch) }))
    ),
  );
}

/** Only GOTO never goes on to the next command, and SEND's label is reached through HEAR. */
function withoutDeadCode(lines: ProgramLines): ProgramLines {
  const all = commandsOf(lines);
  const addresses = addressesOf(lines);
  const reached = new Set(all.length > 0 ? [0] : []);
  for (const address of reached) {
    const { letter, label } = all[address];
    if (addresses.has(label!)) reached.add(addresses.get(label!)!);
    if (letter !== "G") reached.add((address + 1) % all.length);
  }
  let address = 0;
  return lines.map((line) => {
    const commands = line.commands.filter(() => reached.has(address++));
    const isKept = line.isLocked || commands.length === line.commands.length;
    return isKept ? line : changed(line, { commands });
  });
}

/** Numbers the breeder's labels from the top down. */
function renumbered(lines: ProgramLines): ProgramLines {
  const editable = editableLabels(lines);
  const taken = [...addressesOf(lines).keys()].filter((label) => !editable.includes(label));
  const names = new Map<string | null, string>();
  for (const label of editable) names.set(label, freshLabel([...taken, ...names.values()]));
  const nameOf = ({ label }: ProgramLine | Command): string | null => names.get(label) ?? label;
  return lines.map((line) =>
    redirected(nameOf(line) === line.label ? line : changed(line, { label: nameOf(line) }), nameOf)
  );
}

/** For each letter, the label that most of its commands have. */
function usualTargets(commands: readonly Command[]): Map<string, string | null> {
  const counts = new Map<string, number>();
  const keyOf = ({ letter, label }: Command): string => `${letter}.${label ?? ""}`;
  for (const key of commands.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const usualLast = commands.toSorted((a, b) => counts.get(keyOf(a))! - counts.get(keyOf(b))!);
  return new Map(usualLast.map(({ letter, label }) => [letter, label]));
}

function withoutLabel(lines: ProgramLines, removed: string): ProgramLines {
  const usual = usualTargets(
    commandsOf(lines).filter(({ label }) => label !== removed),
  );
  return lines.map((line) =>
    redirected(line, ({ letter, label }) => label === removed ? usual.get(letter) ?? null : label)
  );
}

function withUsualTargets(line: ProgramLine): ProgramLine {
  const usual = usualTargets(line.commands);
  return redirected(line, ({ letter }) => usual.get(letter) ?? null);
}

/** Ways to make a program shorter or plainer, each built on demand. */
export function simplifications(candidate: Candidate): (() => Candidate)[] {
  const lines = readLines(candidate);
  const longLines = indicesWhere(
    lines,
    ({ commands, isLocked }) => !isLocked && commands.length > 1,
  );
  // Dropping any one of a run of equal commands gives the same text.
  const startsRun = ({ line, at }: CommandPosition): boolean =>
    at === 0 ||
    printCommand(lines[line].commands[at]) !== printCommand(lines[line].commands[at - 1]);
  return [
    () => lines,
    ...longLines.map((line) => () => splice(lines, { line, at: 0 }, Infinity)),
    ...editableLabels(lines).map((label) => () => withoutLabel(lines, label)),
    ...longLines.map((line) => () => lines.with(line, withUsualTargets(lines[line]))),
    ...unlockedPositions(lines).filter(startsRun).reverse().map((position) => () =>
      splice(lines, position, 1)
    ),
  ].map((simplify) => () => writeLines(renumbered(tidy(simplify()))));
}
