import { structuredPatch } from "diff";

export interface ChangedLine {
  /** Added, removed, unchanged, or a gap of unchanged lines. */
  sign: "+" | "−" | " " | "⋯";
  text: string;
}

/** Comparing takes time quadratic in the changes, so past this many the texts count as unrelated. */
const MAX_CHANGES = 600;

/** The lines that differ, with a little of what surrounds them. */
export function changedLines(before: string, after: string): ChangedLine[] {
  const [old, fresh] = [before, after].map((text) => `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`);
  const patch = structuredPatch("", "", old, fresh, "", "", {
    context: 2,
    maxEditLength: MAX_CHANGES,
  });
  if (!patch) return [...signed("−", old), ...signed("+", fresh)];
  return patch.hunks.flatMap(({ lines }) => [
    { sign: "⋯", text: "" } as const,
    ...lines.map((line): ChangedLine => ({
      sign: line[0] === "+" ? "+" : line[0] === "-" ? "−" : " ",
      text: line.slice(1),
    })),
  ]).slice(1);
}

function signed(sign: ChangedLine["sign"], text: string): ChangedLine[] {
  return text.trimEnd().split("\n").map((line) => ({ sign, text: line }));
}
