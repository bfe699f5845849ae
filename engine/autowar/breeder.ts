import {
  type Breeder,
  indicesWhere,
  pickWeighted,
  type Weighted,
} from "../contest/trainer/breeder.ts";
import type { Random } from "../random.ts";
import {
  changed,
  type CommandPosition,
  labelsOf,
  newLine,
  type ProgramLine,
  type ProgramLines,
  readLines,
  splice,
  unlockedPositions,
  writeLines,
} from "./breeder_lines.ts";
import { freshLabel, redirected, simplifications, tidy } from "./breeder_tidy.ts";
import { type Command, COMMANDS, type Letter, OPERATORS } from "./commands.ts";
import { RULES } from "./rules.ts";
import { autowarSyntax, printCommand, readSource } from "./syntax.ts";

type Mutation = (lines: ProgramLines, random: Random) => ProgramLines;
type PositionMutation = (
  lines: ProgramLines,
  position: CommandPosition,
  random: Random,
) => ProgramLines;

const COMMAND_PENALTY = 0.0003;
/** For each different command. A run of equal ones is nearly as easy to read as one. */
const VARIETY_PENALTY = 0.002;

function commandAt(lines: ProgramLines, { line, at }: CommandPosition): Command {
  return lines[line].commands[at];
}

/** A mutation at one command of a free line. Where all are locked, a new line is tried. */
function atFreePlace(mutate: PositionMutation): Mutation {
  return (lines, random) => {
    const places = unlockedPositions(lines);
    return places.length > 0 ? mutate(lines, random.pick(places), random) : addLine(lines, random);
  };
}

function someCommands(labels: readonly string[], random: Random): Command[] {
  return Array.from({ length: 1 + random.below(3) }, () => randomCommand(labels, random));
}

/** Locked lines that stand together stay together, and a comment keeps its wrapped tail. */
function insertLine(lines: ProgramLines, line: ProgramLine, random: Random): ProgramLines {
  const gaps = indicesWhere(
    lines,
    ({ isLocked, commands, label }, at) =>
      (commands.length > 0 || label !== null) && !(isLocked && lines[at - 1]?.isLocked),
  );
  return lines.toSpliced(random.pick([...gaps, lines.length]), 0, line);
}

const addLine: Mutation = (lines, random) =>
  insertLine(lines, newLine(null, someCommands(labelsOf(lines), random)), random);

const replace: PositionMutation = (lines, position, random) =>
  splice(lines, position, 1, randomCommand(labelsOf(lines), random));

const insert: PositionMutation = (lines, { line, at }, random) =>
  splice(lines, { line, at: at + random.below(2) }, 0, randomCommand(labelsOf(lines), random));

const remove: PositionMutation = (lines, position) => splice(lines, position, 1);

const adjust: PositionMutation = (lines, position, random) =>
  splice(lines, position, 1, tweak(commandAt(lines, position), labelsOf(lines), random));

/** Unrolls: a loop's jump costs a whole tick, so repeating its body pays. */
const repeat: PositionMutation = (lines, position, random) => {
  const run = lines[position.line].commands.slice(position.at, position.at + 1 + random.below(4));
  return splice(lines, position, 0, ...Array(1 + random.below(3)).fill(run).flat());
};

/** Makes a command jump to a new routine. */
const branch: PositionMutation = (lines, position, random) => {
  const label = freshLabel(labelsOf(lines));
  const routine = newLine(label, someCommands([...labelsOf(lines), label], random));
  return insertLine(
    splice(lines, position, 1, { ...commandAt(lines, position), label }),
    routine,
    random,
  );
};

/** Makes a command jump to one that had no label, by breaking that one's line before it. */
const jumpInside: PositionMutation = (lines, position, random) => {
  const label = freshLabel(labelsOf(lines));
  const { line, at } = random.pick(unlockedPositions(lines));
  const jumping = splice(lines, position, 1, { ...commandAt(lines, position), label });
  const { commands, comment } = jumping[line];
  const head = changed(jumping[line], { commands: commands.slice(0, at), comment: "" });
  return jumping.toSpliced(line, 1, head, { ...newLine(label, commands.slice(at)), comment });
};

/** Sends every command of this one's letter on its line where this one goes. */
const align: PositionMutation = (lines, position) => {
  const { letter, label } = commandAt(lines, position);
  const targetOf = (command: Command): string | null =>
    command.letter === letter ? label : command.label;
  return lines.with(position.line, redirected(lines[position.line], targetOf));
};

const MUTATIONS: Weighted<Mutation> = [
  [4, atFreePlace(replace)],
  [4, atFreePlace(insert)],
  [4, atFreePlace(remove)],
  [4, atFreePlace(adjust)],
  [3, atFreePlace(repeat)],
  [3, atFreePlace(branch)],
  [2, atFreePlace(jumpInside)],
  [3, atFreePlace(align)],
  [1, addLine],
];

export const autowarBreeder: Breeder = {
  syntax: autowarSyntax,
  blank: "P\n",
  budget: {
    weightingRounds: 3,
    mutantCount: 32,
    stages: [{ rounds: 4, keep: 12 }, { rounds: 12, keep: 4 }, { rounds: 32, keep: 2 }, {
      rounds: 96,
      keep: 2,
    }],
    minOpponentRounds: 2,
    pruningRounds: 160,
    pruningAttempts: 80,
    examRounds: 500,
  },
  parts: (text) =>
    indicesWhere(
      readLines({ text, locked: [] }),
      ({ commands, label }) => commands.length > 0 || label !== null,
    ),
  mutate: (candidate, random) =>
    writeLines(tidy(pickWeighted(random, MUTATIONS)(readLines(candidate), random))),
  simplifications,
  sizePenalty(text): number {
    const words = readSource(text).commands.map(({ command }) => printCommand(command));
    return COMMAND_PENALTY * words.length + VARIETY_PENALTY * new Set(words).size;
  },
};

/** Moves, turns and attacks are useful alone. The rest mostly need a second command. */
// deno-fmt-ignore
const LETTER_WEIGHTS: Weighted<Letter> = [
  [24, "F"], [16, "A"], [8, "L"], [8, "R"], [8, "G"], [6, "I"], [6, "N"], [5, "W"], [5, "P"],
  [4, "E"], [3, "M"], [2, "B"], [1, "S"], [1, "H"], [1, "T"], [1, "O"], [1, "D"], [1, "C"],
  [1, "Q"], [1, "X"],
];

/** One more than the largest operand worth trying. */
const OPERAND_RANGES: Partial<Record<Letter, number>> = {
  E: RULES.divisionEnergy,
  T: RULES.startEnergy,
  M: 4,
  N: 2,
};
const USUAL_RANGE = 8;

function randomCommand(labels: readonly string[], random: Random): Command {
  const letter = pickWeighted(random, LETTER_WEIGHTS);
  const { operand, needsLabel, units } = COMMANDS[letter];
  // A quick command with no label does nothing but take time.
  const jumps = needsLabel || units < COMMANDS.L.units || random.below(2) === 0;
  return {
    letter,
    operator: random.pick(OPERATORS[operand]) ?? null,
    operand: operand === "none" ? null : random.below(OPERAND_RANGES[letter] ?? USUAL_RANGE),
    label: jumps ? random.pick(labels) ?? null : null,
  };
}

/** The same command with its number nudged, or with another label or none. */
function tweak(command: Command, labels: readonly string[], random: Random): Command {
  const { operand } = command;
  if (typeof operand !== "number" || random.below(3) === 0) {
    return { ...command, label: random.pick([null, ...labels]) };
  }
  const nudge = 1 + random.below(1 + (Math.min(Math.abs(operand), RULES.maxEnergy) >> 2));
  return { ...command, operand: operand + random.pick([-nudge, nudge]) };
}
