import type { Language } from "../content/language.ts";
import { cliHelp } from "../content/strings/cli_help.ts";
import { type CommandName, COMMANDS, COMMON_FLAGS } from "./command.ts";
import { type FlagName, FLAGS } from "./flags.ts";
import { alignColumns } from "./table.ts";

export const PROGRAM_NAME = "poligon";

export function generalHelp(language: Language): string {
  const words = cliHelp[language];
  return paragraphs(
    words.intro,
    `${words.usage} ${PROGRAM_NAME} COMMAND [--help]`,
    list(words.commandsTitle, Object.entries(words.commands)),
    flagList(COMMON_FLAGS, language),
    words.bots,
    words.exitCodes,
  );
}

export function commandHelp(name: CommandName, language: Language): string {
  const words = cliHelp[language];
  const { operands, flags } = COMMANDS[name];
  return paragraphs(
    `${words.usage} ${PROGRAM_NAME} ${name} ${operands}`,
    `${words.commands[name]}.`,
    flagList([...flags, ...COMMON_FLAGS], language),
    ...(operands.includes("BOT") ? [words.bots] : []),
  );
}

function flagList(names: readonly FlagName[], language: Language): string {
  const words = cliHelp[language];
  return list(
    words.flagsTitle,
    names.map((name) => [`--${name} ${FLAGS[name]?.placeholder ?? ""}`, words.flags[name]]),
  );
}

function list(title: string, rows: string[][]): string {
  return [title, ...alignColumns(rows, [0, 1])].join("\n  ");
}

function paragraphs(...texts: string[]): string {
  return `${texts.join("\n\n")}\n`;
}
