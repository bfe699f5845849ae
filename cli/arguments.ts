import process from "node:process";
import { parseArgs } from "node:util";
import { isLanguage, type Language, pickLanguage } from "../platform/language.ts";
import { UsageFailure } from "./failure.ts";
import { type FlagName, FLAGS, type Flags, type ValueFlag } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

interface GivenFlag {
  name: string;
  /** As it was typed, with its dashes. */
  rawName: string;
  value?: string;
}

export interface Arguments {
  /** The command's name, then its operands. */
  words: string[];
  given: GivenFlag[];
}

/** Checks nothing, so that the language is known before the first error message. */
export function splitArguments(args: string[]): Arguments {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, flag]) => [
      name,
      { type: flag ? "string" : "boolean", ...(name === "help" && { short: "h" }) } as const,
    ]),
  );
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  return { words: positionals, given: tokens.filter((token) => token.kind === "option") };
}

export function languageOf({ given }: Arguments): Language {
  const asked = given.findLast(({ name }) => name === "lang")?.value?.toLowerCase();
  if (isLanguage(asked)) return asked;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of these.
  return pickLanguage([
    LC_ALL || LC_MESSAGES || LANG || new Intl.Collator().resolvedOptions().locale,
  ]);
}

export function readFlags(
  { given }: Arguments,
  allowed: readonly FlagName[],
  { words }: Terminal,
): Flags {
  const flags: Record<string, unknown> = {};
  for (const { name, rawName, value } of given) {
    if (!allowed.includes(name as FlagName)) throw new UsageFailure(words.unknownFlag(rawName));
    const flag: ValueFlag | null = FLAGS[name as FlagName];
    if (!flag) {
      if (value !== undefined) throw new UsageFailure(words.takesNoValue(rawName));
      flags[name] = true;
      continue;
    }
    if (value === undefined || value.startsWith("--")) {
      throw new UsageFailure(words.needsValue(rawName));
    }
    flags[name] = flag.read(value, flags[name]);
    if (flags[name] === undefined) {
      throw new UsageFailure(words.badValue(rawName, flag.expected, value));
    }
  }
  return flags;
}
