import { printCommand } from "../../engine/autowar/syntax.ts";
import { commonEnds } from "../../platform/editor/common_ends.ts";
import { sourceOf } from "./source.ts";

/** Where a command of one text is in another. Null if the edit took it away. */
export type CommandMap = (index: number) => number | null;

/** Commands before and after the edited stretch keep their identity, and so does one changed in place. */
export function commandMap(from: string, to: string): CommandMap {
  const [before, after] = [from, to].map((text) =>
    sourceOf(text).commands.map(({ command }) => printCommand(command))
  );
  const { head, tail } = commonEnds(before, after);
  const growth = after.length - before.length;

  return (index) => {
    if (index >= before.length) return null;
    if (index >= before.length - tail) return index + growth;
    return index < head || (growth === 0 && before[index][0] === after[index][0]) ? index : null;
  };
}
