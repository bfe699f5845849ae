// What keeps an evolved program readable. Nothing here changes how it plays, or touches a locked line.
import { changed, type Line, type Lines, newLine } from "./breeder_lines.ts";
import type { Command } from "./syntax.ts";

const OWN_LABEL = /^p\d+$/;
const COMMANDS_A_LINE = 6;

export function freshLabel(taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(`p${number}`)) number++;
  return `p${number}`;
}

function targetsOf(lines: Lines): Set<string | null> {
  return new Set(lines.flatMap(({ commands }) => commands.map(({ label }) => label)));
}

/** The labels that the breeder made and that no locked line mentions, in order. */
export function looseLabels(lines: Lines): string[] {
  const pinned = targetsOf(lines.filter(({ isLocked }) => isLocked));
  return lines.flatMap(({ label, isLocked }) =>
    label !== null && OWN_LABEL.test(label) && !isLocked && !pinned.has(label) ? label : []
  );
}

/** Gives each command the label that `targetOf` says. */
export function redirected(line: Line, targetOf: (command: Command) => string | null): Line {
  if (line.commands.every((command) => targetOf(command) === command.label)) return line;
  const commands = line.commands.map((command) => ({ ...command, label: targetOf(command) }));
  return changed(line, { commands });
}

/** Where each label leads, among all the commands. After the last comes the first. */
function addressesOf(lines: Lines): Map<string, number> {
  const total = lines.flatMap(({ commands }) => commands).length;
  const addresses = new Map<string, number>();
  let address = 0;
  for (const { label, commands } of lines) {
    if (label !== null) addresses.set(label, address % total);
    address += commands.length;
  }
  return addresses;
}

/** Of several labels for one command, jumps use the author's, or else the last. */
function withoutAliases(lines: Lines): Lines {
  const loose = looseLabels(lines);
  const addresses = addressesOf(lines);
  const best = new Map<number | undefined, string>();
  const labels = [...loose, ...[...addresses.keys()].filter((label) => !loose.includes(label))];
  for (const label of labels) best.set(addresses.get(label), label);
  return lines.map((line) =>
    redirected(
      line,
      ({ label }) => loose.includes(label!) ? best.get(addresses.get(label!))! : label,
    )
  );
}

/** Drops the labels to which nothing jumps, if they are the breeder's own or on a line it emptied. */
function withoutIdleLabels(lines: Lines): Lines {
  const used = targetsOf(lines);
  const isIdle = ({ label, isLocked, commands, original }: Line): boolean =>
    !isLocked && !used.has(label) &&
    (OWN_LABEL.test(label ?? "") || (commands.length === 0 && original === null));
  return lines.map((line) => isIdle(line) ? changed(line, { label: null }) : line);
}

/** Breaks a line that the breeder has made long. */
function wrapped(line: Line): Line[] {
  if (line.original !== null || line.commands.length <= COMMANDS_A_LINE) return [line];
  return Array.from({ length: Math.ceil(line.commands.length / COMMANDS_A_LINE) }, (_, row) => {
    const commands = line.commands.slice(row * COMMANDS_A_LINE, (row + 1) * COMMANDS_A_LINE);
    return row === 0 ? changed(line, { commands }) : newLine(null, commands);
  });
}

export function tidy(lines: Lines): Lines {
  return withoutIdleLabels(withoutAliases(lines)).flatMap(wrapped);
}

/** Only GOTO never goes on to the next command, and SEND's label is reached through HEAR. */
export function withoutDeadCode(lines: Lines): Lines {
  const all = lines.flatMap(({ commands }) => commands);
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
export function renumbered(lines: Lines): Lines {
  const loose = looseLabels(lines);
  const taken = [...addressesOf(lines).keys()].filter((label) => !loose.includes(label));
  const names = new Map<string | null, string>();
  for (const label of loose) names.set(label, freshLabel([...taken, ...names.values()]));
  const nameOf = ({ label }: Line | Command): string | null => names.get(label) ?? label;
  return lines.map((line) =>
    redirected(nameOf(line) === line.label ? line : changed(line, { label: nameOf(line) }), nameOf)
  );
}
