// Which command of a program is which after an edit.
import { printCommand } from "../../../engine/autowar/syntax.ts";
import { matchItems, type Places } from "../../../platform/editor/matching.ts";
import { sourceOf } from "../source.ts";

/** A bot with fewer commands can lose most of them to one small edit. */
const SMALL_BOT = 5;

/**
 * Where the commands of one text are in another. A command stays itself when its operand or label
 * changes. None is found in another bot: one with no line and few commands in common.
 */
export function matchCommands(from: string, to: string): Places {
  if (from === to) return sourceOf(to).program().commands.map((_, index) => index);
  const [oldLines, newLines] = [from, to].map(uniqueLines);
  // Programs repeat their commands, so a line that is still there tells which is which.
  const shared = new Map([...oldLines].filter(([line]) => newLines.has(line)));
  const [before, after] = [from, to].map((text) => {
    return sourceOf(text).lines.flatMap(({ text, parts }) => {
      const line = shared.get(text.trim());
      return parts.commands.map(({ command }) => ({
        letter: command.letter,
        printed: printCommand(command),
        line,
      }));
    });
  });
  const places = matchItems(
    before,
    after,
    ({ line, printed }) => `${line} ${printed}`,
    ({ letter }) => letter,
  );
  const kept = before.filter(({ printed }, index) =>
    printed === after[places[index] ?? -1]?.printed
  );
  const isAnother = before.length >= SMALL_BOT && kept.length * 2 < before.length &&
    kept.every(({ line }) => line === undefined);
  return isAnother ? places.map(() => null) : places;
}

/** The lines that a text has only once, with their indices. */
function uniqueLines(text: string): Map<string, number> {
  const indices = new Map<string, number>();
  sourceOf(text).lines.forEach((line, index) => {
    const trimmed = line.text.trim();
    indices.set(trimmed, indices.has(trimmed) ? -1 : index);
  });
  return new Map([...indices].filter(([, index]) => index >= 0));
}
