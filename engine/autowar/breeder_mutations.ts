// The changes that the trainer tries on a program: of one command, of a run, or of a whole routine.
// A routine is the lines from one label to the next. None of them touches a locked line.
import { indicesWhere, pickWeighted, type Weighted } from "../contest/trainer/breeder.ts";
import type { Random } from "../random.ts";
import {
  goto,
  randomBlock,
  randomCommand,
  randomTest,
  repeated,
  tweak,
} from "./breeder_commands.ts";
import {
  changed,
  type CommandPosition,
  commandsOf,
  labelsOf,
  newLine,
  type ProgramLine,
  type ProgramLines,
  splice,
  unlockedPositions,
} from "./breeder_lines.ts";
import { freshLabel } from "./breeder_tidy.ts";
import type { Command } from "./commands.ts";

type Mutation = (lines: ProgramLines, random: Random) => ProgramLines;
type PositionMutation = (
  lines: ProgramLines,
  position: CommandPosition,
  random: Random,
) => ProgramLines;

/** The jump of a longer loop costs too little to be worth doubling the loop. */
const MAX_UNROLLED = 12;
const MAX_CUT = 8;

function commandAt(lines: ProgramLines, { line, at }: CommandPosition): Command {
  return lines[line].commands[at];
}

/** The first line of the routine that holds this line, and the line after its last. */
function routineAround(lines: ProgramLines, line: number): [from: number, to: number] {
  const from = lines.findLastIndex(({ label }, at) => at <= line && label !== null);
  const to = lines.findIndex(({ label }, at) => at > line && label !== null);
  return [Math.max(from, 0), to < 0 ? lines.length : to];
}

/** A mutation at one command of a free line. Where all are locked, a new line is tried. */
function atFreePlace(mutate: PositionMutation): Mutation {
  return (lines, random) => {
    const places = unlockedPositions(lines);
    return places.length > 0 ? mutate(lines, random.pick(places), random) : addLine(lines, random);
  };
}

/** Locked lines that stand together stay together, and a comment keeps its wrapped tail. */
function gapsOf(lines: ProgramLines): number[] {
  const gaps = indicesWhere(
    lines,
    ({ isLocked, commands, label }, at) =>
      (commands.length > 0 || label !== null) && !(isLocked && lines[at - 1]?.isLocked),
  );
  return [...gaps, lines.length];
}

/** Puts a routine where only a jump leads to it: after a GOTO, or else at the end. */
function withRoutine(lines: ProgramLines, routine: ProgramLine): ProgramLines {
  const isAfterGoto = (gap: number): boolean =>
    commandsOf(lines.slice(0, gap)).at(-1)?.letter === "G";
  return lines.toSpliced(gapsOf(lines).findLast(isAfterGoto) ?? lines.length, 0, routine);
}

const replace: PositionMutation = (lines, position, random) =>
  splice(lines, position, 1, randomCommand(labelsOf(lines), random));

const insert: PositionMutation = (lines, { line, at }, random) =>
  splice(lines, { line, at: at + random.below(2) }, 0, randomCommand(labelsOf(lines), random));

const remove: PositionMutation = (lines, position) => splice(lines, position, 1);

const adjust: PositionMutation = (lines, position, random) =>
  splice(lines, position, 1, tweak(commandAt(lines, position), labelsOf(lines), random));

/** Makes a command jump to one that had no label, by breaking that one's line before it. */
const jumpInside: PositionMutation = (lines, position, random) => {
  const label = freshLabel(labelsOf(lines));
  const { line, at } = random.pick(unlockedPositions(lines));
  const jumping = splice(lines, position, 1, { ...commandAt(lines, position), label });
  const { commands, comment } = jumping[line];
  const head = changed(jumping[line], { commands: commands.slice(0, at), comment: "" });
  return jumping.toSpliced(line, 1, head, { ...newLine(label, commands.slice(at)), comment });
};

/** Replaces each command of a run: those of this one's letter in its routine, or everywhere. */
function rewriteRun(
  lines: ProgramLines,
  position: CommandPosition,
  random: Random,
  rewrite: (command: Command) => Command[],
): ProgramLines {
  const { letter } = commandAt(lines, position);
  const [from, to] = random.below(4) > 0 ? routineAround(lines, position.line) : [0, lines.length];
  const isInRun = (command: Command): boolean => command.letter === letter;
  return lines.map((line, at) => {
    if (at < from || at >= to || line.isLocked || !line.commands.some(isInRun)) return line;
    const commands = line.commands.flatMap((old) => isInRun(old) ? rewrite(old) : old);
    return changed(line, { commands });
  });
}

/** A run becomes copies of one of its commands, of that one adjusted, or of another, or it goes. */
const changeRun: PositionMutation = (lines, position, random) => {
  const model = commandAt(lines, position);
  const commands = pickWeighted(random, [
    [1, [model]],
    [3, [tweak(model, labelsOf(lines), random)]],
    [1, [randomCommand(labelsOf(lines), random)]],
    [1, []],
  ]);
  return rewriteRun(lines, position, random, () => commands);
};

/** Puts the same command after each one of a run. */
const interleave: PositionMutation = (lines, position, random) => {
  const second = randomCommand(labelsOf(lines), random);
  return rewriteRun(lines, position, random, (first) => [first, second]);
};

const repeat: PositionMutation = (lines, position, random) => {
  const stretch = commandsOf(lines.slice(position.line)).slice(position.at)
    .slice(0, 1 + random.below(4));
  return splice(lines, position, 0, ...repeated(stretch, 1 + random.below(4)));
};

/** Removes a stretch of free commands. */
function cut(lines: ProgramLines, count: number, random: Random): ProgramLines {
  const places = unlockedPositions(lines);
  const first = random.below(Math.max(1, places.length - count + 1));
  return places.slice(first, first + count)
    .reduceRight((rest, place) => splice(rest, place, 1), lines);
}

const shorten: Mutation = (lines, random) => cut(lines, 2 + random.below(MAX_CUT - 1), random);

const addLine: Mutation = (lines, random) =>
  lines.toSpliced(
    random.pick(gapsOf(lines)),
    0,
    newLine(null, randomBlock(labelsOf(lines), random)),
  );

/** A robot starts at the first command, so commands above the first label are for newborns. */
const addOpening: Mutation = (lines, random) =>
  lines.toSpliced(gapsOf(lines)[0], 0, newLine(null, randomBlock(labelsOf(lines), random)));

/** Repeats the body of a loop, whose jump may cost a whole tick. */
const unroll: Mutation = (lines, random) => {
  const loops = unlockedPositions(lines).flatMap((position) => {
    const { line, at } = position;
    const { letter, label } = commandAt(lines, position);
    const top = letter === "G" ? lines.findIndex((other) => other.label === label) : -1;
    if (top < 0 || top > line) return [];
    const body = [...commandsOf(lines.slice(top, line)), ...lines[line].commands.slice(0, at)];
    return body.length <= MAX_UNROLLED ? { position, body } : [];
  });
  if (loops.length === 0) return lines;
  const { position, body } = random.pick(loops);
  return splice(lines, position, 0, ...repeated(body, 1 + random.below(3)));
};

/** A new routine, which ends by going to `next`, to any label or to its own start. */
function randomRoutine(lines: ProgramLines, next: string | null, random: Random): ProgramLine {
  const label = freshLabel(labelsOf(lines));
  const labels = [...labelsOf(lines), label];
  const exit = next !== null && random.below(2) === 0 ? next : random.pick(labels);
  return newLine(label, [...randomBlock(labels, random), goto(exit)]);
}

/** Makes a command, or its whole run, jump to a new routine. */
const branch: PositionMutation = (lines, position, random) => {
  const command = commandAt(lines, position);
  const routine = randomRoutine(lines, command.label, random);
  const jump = (old: Command): Command[] => [{ ...old, label: routine.label }];
  const jumping = random.below(2) === 0
    ? splice(lines, position, 1, ...jump(command))
    : rewriteRun(lines, position, random, jump);
  return withRoutine(jumping, routine);
};

/** Adds a test that leads to a new routine. */
const addTest: PositionMutation = (lines, position, random) => {
  const [from] = routineAround(lines, position.line);
  const routine = randomRoutine(lines, lines[from].label, random);
  return withRoutine(splice(lines, position, 0, randomTest(routine.label!, random)), routine);
};

const LARGE_MUTATIONS: readonly Mutation[] = [
  atFreePlace(changeRun),
  atFreePlace(interleave),
  addOpening,
  atFreePlace(branch),
];

/** Two large changes at once, for an idea whose halves are useless apart. */
const combine: Mutation = (lines, random) =>
  random.pick(LARGE_MUTATIONS)(random.pick(LARGE_MUTATIONS)(lines, random), random);

const MUTATIONS: Weighted<Mutation> = [
  [4, atFreePlace(replace)],
  [5, atFreePlace(insert)],
  [4, atFreePlace(remove)],
  [4, atFreePlace(adjust)],
  [1, atFreePlace(jumpInside)],
  [4, atFreePlace(changeRun)],
  [3, atFreePlace(interleave)],
  [3, atFreePlace(repeat)],
  [2, addLine],
  [3, addOpening],
  [1, unroll],
  [2, shorten],
  [8, combine],
  [2, atFreePlace(branch)],
  [2, atFreePlace(addTest)],
];

/** One random change. If that passes the cap, a stretch of commands goes to make room. */
export function mutate(lines: ProgramLines, random: Random, cap = Infinity): ProgramLines {
  const mutant = pickWeighted(random, MUTATIONS)(lines, random);
  const excess = commandsOf(mutant).length - cap;
  return excess > 0 ? cut(mutant, excess, random) : mutant;
}
