import { printCommand } from "../../engine/autowar/syntax.ts";
import { sourceOf } from "./source.ts";

/** Where a command of one text is in another. Null if the edit took it away. */
export type CommandMap = (index: number) => number | null;

/** Commands before and after the edited stretch keep their identity, and so does one changed in place. */
export function commandMap(from: string, to: string): CommandMap {
  const [before, after] = [from, to].map((text) =>
    sourceOf(text).commands.map(({ command }) => printCommand(command))
  );
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const growth = after.length - before.length;

  return (index) => {
    if (index >= before.length) return null;
    if (index >= before.length - tail) return index + growth;
    return index < head || (growth === 0 && before[index][0] === after[index][0]) ? index : null;
  };
}
