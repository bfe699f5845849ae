// Ways to make a program shorter or plainer, at some risk to how it plays.
import { indicesWhere, type Specimen } from "../contest/trainer/breeder.ts";
import {
  freePlaces,
  type Line,
  type Lines,
  type Place,
  readLines,
  splice,
  writeLines,
} from "./breeder_lines.ts";
import { looseLabels, redirected, renumbered, tidy, withoutDeadCode } from "./breeder_tidy.ts";
import { type Command, printCommand } from "./syntax.ts";

/** For each letter, the label that most of its commands have. */
function usualTargets(commands: readonly Command[]): Map<string, string | null> {
  const counts = new Map<string, number>();
  const keyOf = ({ letter, label }: Command): string => `${letter}.${label ?? ""}`;
  for (const key of commands.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const usualLast = commands.toSorted((a, b) => counts.get(keyOf(a))! - counts.get(keyOf(b))!);
  return new Map(usualLast.map(({ letter, label }) => [letter, label]));
}

function withoutLabel(lines: Lines, retired: string): Lines {
  const usual = usualTargets(
    lines.flatMap(({ commands }) => commands).filter(({ label }) => label !== retired),
  );
  return lines.map((line) =>
    redirected(line, ({ letter, label }) => label === retired ? usual.get(letter) ?? null : label)
  );
}

function withUsualTargets(line: Line): Line {
  const usual = usualTargets(line.commands);
  return redirected(line, ({ letter }) => usual.get(letter) ?? null);
}

export function simplifications(specimen: Specimen): (() => Specimen)[] {
  const lines = readLines(specimen);
  const crowded = indicesWhere(lines, ({ commands, isLocked }) => !isLocked && commands.length > 1);
  // Dropping any one of a run of equal commands gives the same text.
  const startsRun = ({ line, at }: Place): boolean =>
    at === 0 ||
    printCommand(lines[line].commands[at]) !== printCommand(lines[line].commands[at - 1]);
  return [
    () => lines,
    ...crowded.map((line) => () => splice(lines, { line, at: 0 }, Infinity)),
    ...looseLabels(lines).map((label) => () => withoutLabel(lines, label)),
    ...crowded.map((line) => () => lines.with(line, withUsualTargets(lines[line]))),
    ...freePlaces(lines).filter(startsRun).reverse().map((place) => () => splice(lines, place, 1)),
  ].map((simplify) => () => writeLines(renumbered(tidy(withoutDeadCode(simplify())))));
}
