import process from "node:process";
import manifest from "../package.json" with { type: "json" };
import { type Arguments, languageOf, readFlags, splitArguments } from "./arguments.ts";
import { COMMANDS, COMMON_FLAGS, isCommandName } from "./command.ts";
import { EXIT, Failure, UsageFailure } from "./failure.ts";
import { commandHelp, generalHelp, PROGRAM_NAME } from "./help.ts";
import { Terminal } from "./terminal.ts";

export async function dispatch(args: string[], entry: URL): Promise<void> {
  const split = splitArguments(args);
  const terminal = new Terminal(languageOf(split));
  try {
    await invoke(split, terminal, entry);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    if (failure.message) terminal.say(failure.message);
    if (failure instanceof UsageFailure) {
      const command = [PROGRAM_NAME, ...split.words.slice(0, 1).filter(isCommandName)];
      terminal.say(terminal.words.seeHelp(command.join(" ")));
    }
    process.exitCode = failure.exitCode;
  } finally {
    terminal.clearProgress();
  }
}

async function invoke(args: Arguments, terminal: Terminal, entry: URL): Promise<void> {
  const asksHelp = args.words[0] === "help";
  const [name, ...operands] = args.words.slice(asksHelp ? 1 : 0);
  if (name !== undefined && !isCommandName(name)) {
    throw new UsageFailure(terminal.words.unknownCommand(name));
  }
  const flags = readFlags(args, [...(name ? COMMANDS[name].flags : []), ...COMMON_FLAGS], terminal);
  if (flags.version) return terminal.print(manifest.version);
  if (name === undefined) {
    if (!asksHelp && !flags.help) process.exitCode = EXIT.badUsage;
    return terminal.write(generalHelp(terminal.lang));
  }
  if (asksHelp || flags.help) return terminal.write(commandHelp(name, terminal.lang));
  const command = await COMMANDS[name].load();
  await command.default({ operands, flags, terminal, entry });
}
