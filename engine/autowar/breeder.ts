import {
  type Breeder,
  indicesWhere,
  pickWeighted,
  type Weighted,
} from "../contest/trainer/breeder.ts";
import type { Random } from "../random.ts";
import { randomCommand, tweak } from "./breeder_commands.ts";
import {
  changed,
  type CommandPosition as Place,
  labelsOf,
  newLine,
  type ProgramLine as Line,
  type ProgramLines as Lines,
  readLines,
  splice,
  unlockedPositions as freePlaces,
  writeLines,
} from "./breeder_lines.ts";
import { freshLabel, redirected, simplifications, tidy } from "./breeder_tidy.ts";
import { autowarSyntax, type Command, printCommand, readSource } from "./syntax.ts";

type Mutation = (lines: Lines, random: Random) => Lines;
type PlaceMutation = (lines: Lines, place: Place, random: Random) => Lines;

const COMMAND_UPKEEP = 0.0003;
/** For each different command. A run of equal ones is nearly as easy to read as one. */
const VARIETY_UPKEEP = 0.002;

function commandAt(lines: Lines, { line, at }: Place): Command {
  return lines[line].commands[at];
}

/** A mutation at one command of a free line. Where all are locked, a new line is tried. */
function atFreePlace(mutate: PlaceMutation): Mutation {
  return (lines, random) => {
    const places = freePlaces(lines);
    return places.length > 0 ? mutate(lines, random.pick(places), random) : addLine(lines, random);
  };
}

function someCommands(labels: readonly string[], random: Random): Command[] {
  return Array.from({ length: 1 + random.below(3) }, () => randomCommand(labels, random));
}

/** Locked lines that stand together stay together, and a comment keeps its wrapped tail. */
function insertLine(lines: Lines, line: Line, random: Random): Lines {
  const gaps = indicesWhere(
    lines,
    ({ isLocked, commands, label }, at) =>
      (commands.length > 0 || label !== null) && !(isLocked && lines[at - 1]?.isLocked),
  );
  return lines.toSpliced(random.pick([...gaps, lines.length]), 0, line);
}

const addLine: Mutation = (lines, random) =>
  insertLine(lines, newLine(null, someCommands(labelsOf(lines), random)), random);

const replace: PlaceMutation = (lines, place, random) =>
  splice(lines, place, 1, randomCommand(labelsOf(lines), random));

const insert: PlaceMutation = (lines, { line, at }, random) =>
  splice(lines, { line, at: at + random.below(2) }, 0, randomCommand(labelsOf(lines), random));

const remove: PlaceMutation = (lines, place) => splice(lines, place, 1);

const adjust: PlaceMutation = (lines, place, random) =>
  splice(lines, place, 1, tweak(commandAt(lines, place), labelsOf(lines), random));

/** Unrolls: a loop's jump costs a whole tick, so repeating its body pays. */
const repeat: PlaceMutation = (lines, place, random) => {
  const run = lines[place.line].commands.slice(place.at, place.at + 1 + random.below(4));
  return splice(lines, place, 0, ...Array(1 + random.below(3)).fill(run).flat());
};

/** Makes a command jump to a new routine. */
const branch: PlaceMutation = (lines, place, random) => {
  const label = freshLabel(labelsOf(lines));
  const routine = newLine(label, someCommands([...labelsOf(lines), label], random));
  return insertLine(
    splice(lines, place, 1, { ...commandAt(lines, place), label }),
    routine,
    random,
  );
};

/** Makes a command jump to one that had no label, by breaking that one's line before it. */
const jumpInside: PlaceMutation = (lines, place, random) => {
  const label = freshLabel(labelsOf(lines));
  const { line, at } = random.pick(freePlaces(lines));
  const jumping = splice(lines, place, 1, { ...commandAt(lines, place), label });
  const { commands, comment } = jumping[line];
  const head = changed(jumping[line], { commands: commands.slice(0, at), comment: "" });
  return jumping.toSpliced(line, 1, head, { ...newLine(label, commands.slice(at)), comment });
};

/** Sends every command of this one's letter on its line where this one goes. */
const align: PlaceMutation = (lines, place) => {
  const { letter, label } = commandAt(lines, place);
  const targetOf = (command: Command): string | null =>
    command.letter === letter ? label : command.label;
  return lines.with(place.line, redirected(lines[place.line], targetOf));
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
  regime: {
    scoutRounds: 3,
    brood: 32,
    heats: [{ rounds: 4, through: 12 }, { rounds: 12, through: 4 }, { rounds: 32, through: 2 }, {
      rounds: 96,
      through: 2,
    }],
    stint: 2,
    trialRounds: 160,
    trials: 80,
    examRounds: 500,
  },
  parts: (text) =>
    indicesWhere(
      readLines({ text, locked: [] }),
      ({ commands, label }) => commands.length > 0 || label !== null,
    ),
  mutate: (specimen, random) =>
    writeLines(tidy(pickWeighted(random, MUTATIONS)(readLines(specimen), random))),
  simplifications,
  upkeep(text): number {
    const words = readSource(text).commands.map(({ command }) => printCommand(command));
    return COMMAND_UPKEEP * words.length + VARIETY_UPKEEP * new Set(words).size;
  },
};
