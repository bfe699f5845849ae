import { CONDITION_FLAGS, type FlagName, type Flags } from "./flags.ts";
import type { cliHelp } from "./help_strings.ts";
import type { Terminal } from "./terminal.ts";

export interface Invocation {
  operands: string[];
  flags: Flags;
  terminal: Terminal;
  /** The command's own script, which its worker threads run too. */
  entry: URL;
}

export interface Command {
  operands: string;
  flags: readonly FlagName[];
  /** Commands load when they are called, so that each starts with only what it needs. */
  load(): Promise<{ default(invocation: Invocation): Promise<void> }>;
}

export type CommandName = keyof typeof cliHelp["en"]["commands"];

export const COMMON_FLAGS: readonly FlagName[] = ["lang", "help", "version"];

const BATTLE_FLAGS = ["game", ...CONDITION_FLAGS] as const;
const CONTEST_FLAGS = [...BATTLE_FLAGS, "rounds", "cap", "jobs", "json"] as const;

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  run: { operands: "FILE…", flags: ["jobs"], load: () => import("./commands/run.ts") },
  check: { operands: "BOT…", flags: ["game"], load: () => import("./commands/check.ts") },
  link: {
    operands: "--base URL BOT…",
    flags: ["base", "strip", "author", ...BATTLE_FLAGS],
    load: () => import("./commands/link.ts"),
  },
  match: {
    operands: "BOT BOT [BOT BOT]",
    flags: [...CONTEST_FLAGS, "until-sure", "base"],
    load: () => import("./commands/match.ts"),
  },
  profile: {
    operands: "BOT [OPPONENT…]",
    flags: [...BATTLE_FLAGS, "rounds", "json", "base"],
    load: () => import("./commands/profile.ts"),
  },
  tournament: {
    operands: "BOT…",
    flags: [...CONTEST_FLAGS, "csv", "group"],
    load: () => import("./commands/tournament.ts"),
  },
  hills: {
    operands: "[HILL [BOT…]]",
    flags: ["jobs", "json"],
    load: () => import("./commands/hills.ts"),
  },
  grade: {
    operands: "LEVEL BOT…",
    flags: ["any-level", "json", "csv"],
    load: () => import("./commands/grade.ts"),
  },
  train: {
    operands: "[BOT…]",
    flags: [
      ...CONTEST_FLAGS,
      "hill",
      "group",
      "generations",
      "against",
      "self-play",
      "lock",
      "out",
    ],
    load: () => import("./commands/train.ts"),
  },
  serve: { operands: "", flags: ["port"], load: () => import("./commands/serve.ts") },
};

export function isCommandName(name: string): name is CommandName {
  return Object.hasOwn(COMMANDS, name);
}
